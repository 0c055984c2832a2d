#pragma once

#include <functional>
#include <span>
#include <vector>

#include "engine/physics/contact.hpp"

namespace engine {

// Two colliders that may be touching. The first is the one that started first.
struct Pair {
    std::uint64_t key = 0;  // pairs are always handled in this order, so a game replays exactly
    Collider* first = nullptr;
    Collider* second = nullptr;
    bool isTrigger = false;
};

// Remembers who touches whom from step to step, and tells them.
class Touches {
public:
    // Finds this step's touches and contacts among these pairs, which are in order.
    std::span<Contact> find(std::span<const Pair> pairs);

    // Sends Enter, Stay or Exit to both objects of each touch.
    void announce();

    // Ends the touches of colliders that were removed, while those can still be reached.
    void dropRemoved();

    // For the debug overlay.
    void forEach(const std::function<void(const Pair&, Vector2 normal)>& visit) const;

private:
    struct Touch : Pair {
        Vector2 normal{};
        bool isTouching = false;
        bool hasEntered = false;
    };

    void measure(Touch& touch);
    void measureSolid(const Touch& touch, const Shape& first, const Shape& second,
                      Vector2 oldNormal);
    bool measureTrigger(Touch& touch, const Shape& first, const Shape& second);
    static bool isSettledByRings(Touch& touch);
    static void send(Touch& touch);

    std::vector<Touch> touches_{};
    std::vector<Touch> previous_{};
    std::vector<Contact> contacts_{};
    Shape probe_{};
};

}  // namespace engine
