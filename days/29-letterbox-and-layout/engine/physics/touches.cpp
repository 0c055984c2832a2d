#include "engine/physics/touches.hpp"

#include <algorithm>
#include <iterator>

#include "engine/core/game_object.hpp"
#include "engine/core/prefetch.hpp"
#include "engine/physics/seams.hpp"
#include "engine/physics/sweep.hpp"

namespace engine {

std::span<Contact> Touches::find(std::span<const Pair> pairs) {
    std::erase_if(touches_, [](const Touch& touch) { return !touch.hasEntered; });
    previous_.swap(touches_);
    touches_.clear();
    contacts_.clear();
    // Both lists are in order, so one walk matches them up. Those left over are due an Exit.
    auto old = previous_.begin();
    for (const Pair& pair : pairs) {
        prefetchAfter<Pair>(pair, pairs);
        for (; old != previous_.end() && old->key < pair.key; ++old) {
            touches_.push_back(*old);
        }
        if (old != previous_.end() && old->key == pair.key && old->isTrigger != pair.isTrigger) {
            touches_.push_back(*old++);
        }
        const bool isOld = old != previous_.end() && old->key == pair.key;
        measure(touches_.emplace_back(isOld ? *old++ : Touch{pair}));
    }
    touches_.insert(touches_.end(), old, previous_.end());
    return contacts_;
}

void Touches::measure(Touch& touch) {
    if (isSettledByRings(touch)) {
        return;
    }
    const Vector2 oldNormal = touch.normal;
    // The broad phase has compared these two boxes already, unless there are several pieces.
    const bool isOnePair =
        touch.first->placedShapes().size() == 1 && touch.second->placedShapes().size() == 1;
    for (const Shape& first : touch.first->placedShapes()) {
        const Bounds reach = isOnePair ? first.bounds : reachOf(first, touch).grown(skin);
        for (const Shape& second : touch.second->placedShapes()) {
            if (!isOnePair && !reach.meets(second.bounds)) {
                continue;
            }
            if (!touch.isTrigger) {
                measureSolid(touch, first, second, oldNormal);
            } else if (measureTrigger(touch, first, second)) {
                return;
            }
        }
    }
}

void Touches::measureSolid(const Touch& touch, const Shape& first, const Shape& second,
                           Vector2 oldNormal) {
    const Separation found = shapeSeparation(first, second);
    const bool isTouching = found.gap < (touch.hasEntered ? skin : 0);
    // Two bodies whose paths met in this step may be pushed back into each other, as when a stack
    // lands. The solver has to know of them now, or the news would climb the stack one box a step.
    const bool areBodies = touch.first->body != nullptr && touch.second->body != nullptr;
    if (!isTouching &&
        !(areBodies && reachOf(first, touch).grown(-skin / 100).meets(second.bounds))) {
        return;
    }
    Contact& contact = contacts_.emplace_back();
    contact.first = touch.first;
    contact.second = touch.second;
    contact.firstBody = touch.first->body;
    contact.secondBody = touch.second->body;
    contact.firstShape = &first;
    contact.secondShape = &second;
    contact.normal = found.normal;
    contact.startGap = found.gap;
    contact.isSettled = found.normal.dot(oldNormal) > 0.9F;
    contact.isTouching = isTouching;
    contact.touchIndex = touches_.size() - 1;
    if (!contact.isSettled && found.gap < -lowestStep) {
        leaveTheWayItCame(contact, probe_);
    }
}

bool Touches::measureTrigger(Touch& touch, const Shape& first, const Shape& second) {
    // Most near misses show a gap on the line between their middles, which saves trying each axis.
    if (!touch.hasEntered && !isSwept(touch) &&
        gapAlong(first, second, (first.bounds.center() - second.bounds.center()).normalized()) >
            skin / 100) {
        return false;
    }
    Separation found = first.bounds.meets(second.bounds) ? shapeSeparation(first, second)
                                                         : Separation{touch.normal};
    if (found.gap >= 0 && !touch.hasEntered && isSwept(touch) &&
        firstHit(first, relativeMotion(touch), second, probe_)) {
        found = shapeSeparation(probe_, second);
    }
    touch.isTouching = found.gap < 0;  // nothing pushes these apart, so they need no skin
    touch.normal = found.normal;
    return touch.isTouching;
}

bool Touches::isSettledByRings(Touch& touch) {
    // An event needs the true normal, so only an overlap that nobody will hear of can be skipped.
    touch.isTouching =
        touch.hasEntered && touch.first->ring.cutsInto(touch.second->ring) &&
        ((touch.first->gameObject().callbacks | touch.second->gameObject().callbacks) &
         overrides::Stay) == 0;
    return touch.isTouching;
}

void Touches::announce() {
    for (const Contact& contact : contacts_) {
        if (contact.isTouching) {
            touches_[contact.touchIndex].isTouching = true;
            touches_[contact.touchIndex].normal = contact.normal;
        }
    }
    for (Touch& touch : touches_) {
        prefetchAfter<Touch>(touch, touches_);
        send(touch);
    }
}

void Touches::dropRemoved() {
    const auto isOver = [](const Touch& touch) {
        return touch.first->isRemoved() || touch.second->isRemoved();
    };
    // The handlers may remove more, so the list is put right before any of them runs.
    previous_.clear();
    std::copy_if(touches_.begin(), touches_.end(), std::back_inserter(previous_), isOver);
    std::erase_if(touches_, isOver);
    for (Touch& touch : previous_) {
        send(touch);
    }
}

void Touches::forEach(const std::function<void(const Pair&, Vector2 normal)>& visit) const {
    for (const Touch& touch : touches_) {
        if (touch.hasEntered) {
            visit(touch, touch.normal);
        }
    }
}

void Touches::send(Touch& touch) {
    // An earlier handler may have destroyed one of the two: a laser is spent on its first hit.
    const bool isTouching = std::exchange(touch.isTouching, false) && touch.first->isRunning() &&
                            touch.second->isRunning();
    const bool wasTouching = std::exchange(touch.hasEntered, isTouching);
    if (!isTouching && !wasTouching) {
        return;
    }
    auto callback = !wasTouching ? &Component::onCollisionEnter
                    : isTouching ? &Component::onCollisionStay
                                 : &Component::onCollisionExit;
    if (touch.isTrigger) {
        callback = !wasTouching ? &Component::onTriggerEnter
                   : isTouching ? &Component::onTriggerStay
                                : &Component::onTriggerExit;
    }
    const auto tell = [&](Collider& mine, Collider& theirs, Vector2 normal) {
        if (wasTouching && isTouching && (mine.gameObject().callbacks & overrides::Stay) == 0) {
            return;
        }
        const Collision collision{theirs.gameObject(), normal, mine, theirs};
        mine.gameObject().notify([&](Component& component) { (component.*callback)(collision); });
    };
    tell(*touch.first, *touch.second, touch.normal);
    tell(*touch.second, *touch.first, -touch.normal);
}

}  // namespace engine
