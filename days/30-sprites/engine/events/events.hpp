#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <typeindex>
#include <utility>

#include "engine/core/component.hpp"

namespace engine {

// A receipt from `Events::listen`. Keep it only if you will want to stop early.
struct Subscription {
    std::type_index type = typeid(void);
    std::uint64_t id = 0;  // no listener has 0
};

// News for whoever cares, from someone who need not know who does. An event is any struct:
//
//     events().listen<EnemyDied>(*this, [this](const EnemyDied& died) { score += died.points; });
//     events().fire(EnemyDied{.points = 50});
class Events {
public:
    static constexpr int deepestNesting = 100;  // of events fired by handlers

    // Calls `handler` for each T that is fired while `owner` is running. It ends with its owner.
    template <typename T>
    Subscription listen(Component& owner, std::function<void(const T&)> handler) {
        return subscribe(typeid(T), owner, [typed = std::move(handler)](const void* event) {
            typed(*static_cast<const T*>(event));
        });
    }

    // The handler is not called again, even by a `fire` that is under way. It is safe for a handler
    // to stop itself, and for a subscription to be empty or to have ended already.
    void stopListening(const Subscription& subscription);

    // Runs the handlers now, oldest first. Those added meanwhile wait for the next event.
    template <typename T>
    void fire(const T& event) {
        const Nesting nesting(depth_);
        dispatch(typeid(T), &event);
    }

    // Including those that have ended since the last `prune`.
    std::size_t listenerCount() const;

    // For the engine, between events: frees the listeners that were stopped or whose owner is gone.
    void prune();

private:
    // The type is in the map's key, so here an event is just an address.
    using Handler = std::function<void(const void*)>;

    struct Listener {
        std::uint64_t id = 0;
        Ref<Component> owner{};
        Handler handler{};
        bool isStopped = false;
    };

    // Counts one more `fire` for as long as it lives, and throws past `deepestNesting`.
    class Nesting {
    public:
        explicit Nesting(int& depth);
        ~Nesting() { --depth_; }

    private:
        int& depth_;
    };

    // Adds a listener after the others of its type, with an id higher than any before.
    Subscription subscribe(std::type_index type, Component& owner, Handler handler);

    // Does the work of `fire`.
    void dispatch(std::type_index type, const void* event);

    // Unlike a vector, a deque that grows does not move the handler that is running.
    std::map<std::type_index, std::deque<Listener>> listeners_{};
    std::uint64_t lastId_ = 0;
    int depth_ = 0;
};

}  // namespace engine
