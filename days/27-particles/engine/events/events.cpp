#include "engine/events/events.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>

namespace engine {

Subscription Events::subscribe(std::type_index type, Component& owner, Handler handler) {
    listeners_[type].push_back({.id = ++lastId_, .owner = owner, .handler = std::move(handler)});
    return {.type = type, .id = lastId_};
}

void Events::stopListening(const Subscription& subscription) {
    std::deque<Listener>& list = listeners_[subscription.type];
    // Ids only grow, so the list is sorted by them.
    const auto found = std::partition_point(
        list.begin(), list.end(), [&](const Listener& each) { return each.id < subscription.id; });
    if (found != list.end() && found->id == subscription.id) {
        found->isStopped = true;
    }
}

void Events::dispatch(std::type_index type, const void* event) {
    const std::deque<Listener>& list = listeners_[type];
    const std::size_t count = list.size();
    for (std::size_t index = 0; index < count; ++index) {
        const Listener& listener = list[index];
        if (!listener.isStopped && listener.owner && listener.owner->isRunning()) {
            listener.handler(event);
        }
    }
}

void Events::prune() {
    for (auto& [type, list] : listeners_) {
        std::erase_if(list, [](const Listener& each) { return each.isStopped || !each.owner; });
    }
}

std::size_t Events::listenerCount() const {
    std::size_t count = 0;
    for (const auto& [type, list] : listeners_) {
        count += list.size();
    }
    return count;
}

Events::Nesting::Nesting(int& depth) : depth_(depth) {
    if (depth_ == deepestNesting) {
        throw std::logic_error("events are nested " + std::to_string(deepestNesting) +
                               " deep: does a handler fire the event that it handles?");
    }
    ++depth_;
}

}  // namespace engine
