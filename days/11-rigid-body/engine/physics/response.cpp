#include "engine/physics/response.hpp"

#include <algorithm>

#include "engine/time/time.hpp"

namespace engine {

float pushApart(Contact& contact) {
    const float depth = std::max(-contact.gap(), 0.0F);
    contact.addShift(contact.normal * depth);
    return depth;
}

void stopApproach(Contact& contact) {
    const float leavingSpeed = -std::max(contact.gap(), 0.0F) / Time::fixedDeltaTime;
    const float missing = leavingSpeed - contact.velocity().dot(contact.normal);
    if (missing > 0) {
        contact.addVelocity(contact.normal * missing);
    }
}

}  // namespace engine
