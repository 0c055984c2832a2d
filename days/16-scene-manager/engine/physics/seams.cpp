#include "engine/physics/seams.hpp"

#include <algorithm>
#include <span>

namespace engine {

void leaveTheWayItCame(Contact& contact, Shape& probe) {
    probe = *contact.firstShape;
    probe.moveBy(-contact.relative(&RigidBody::motion));
    const Separation before = shapeSeparation(probe, *contact.secondShape);
    if (before.gap > -skin && before.normal.dot(contact.normal) < 0.7F) {
        contact.normal = before.normal;
        contact.startGap = gapAlong(*contact.firstShape, *contact.secondShape, contact.normal);
    }
}

bool joinSurface(Contact& contact, const Contact& surface, const RigidBody& body) {
    const Vector2 outwards = surface.normalFor(body);
    const Vector2 normal = &body == contact.firstBody ? outwards : -outwards;
    const float gap = gapAlong(*contact.firstShape, *contact.secondShape, normal);
    if (surface.startGap - gap >= lowestStep) {
        return false;
    }
    contact.normal = normal;
    contact.startGap = gap;
    return true;
}

void closeSeams(RigidBody& body) {
    // A body in a dense crowd has hundreds of contacts, and trying every pair would take too long.
    constexpr std::size_t mostSurfaces = 16;
    const auto surfaces =
        std::span(body.contacts).first(std::min(body.contacts.size(), mostSurfaces));
    for (Contact* contact : body.contacts) {
        // Bodies that rest on each other stay as they are, but a lift may come level with a floor.
        if (contact->isSettled && contact->firstBody != nullptr && contact->secondBody != nullptr) {
            continue;
        }
        for (const Contact* surface : surfaces) {
            const bool differs = surface->normalFor(body).dot(contact->normalFor(body)) < 0.9F;
            if (differs && surface->startGap < skin && joinSurface(*contact, *surface, body)) {
                break;
            }
        }
    }
}

}  // namespace engine
