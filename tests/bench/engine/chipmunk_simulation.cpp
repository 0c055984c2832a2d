#include <chipmunk/chipmunk.h>

#include <cmath>

#include "bench/engine/simulation.hpp"

namespace bench {
namespace {

cpVect toChipmunk(Vector2 vector) {
    return cpv(vector.x, vector.y);
}

Vector2 fromChipmunk(cpVect vector) {
    return {static_cast<float>(vector.x), static_cast<float>(vector.y)};
}

class ChipmunkSimulation : public Simulation {
public:
    explicit ChipmunkSimulation(const Layout& layout) : layout_(layout) {
        cpSpaceSetGravity(space_.get(), cpv(0, layout.gravity));
        if (!layout.isSolid) {
            // Its manual advises this for many moving things of one size.
            cpSpaceUseSpatialHash(space_.get(), 24, static_cast<int>(layout.bodies.size()) * 10);
        }
        listen();
        for (const Thing& thing : layout.scenery) {
            addShape(cpSpaceGetStaticBody(space_.get()), thing.outline, thing.position);
        }
        for (const Thing& thing : layout.bodies) {
            cpBody* body = bodies_.emplace_back(cpBodyNew(1, INFINITY), cpBodyFree).get();
            cpBodySetPosition(body, toChipmunk(thing.position));
            cpBodySetVelocity(body, toChipmunk(thing.velocity));
            cpBodySetAngularVelocity(body, thing.spin);
            addShape(cpSpaceAddBody(space_.get(), body), thing.outline, {});
        }
    }

    void step() override {
        if (layout_.arena > 0) {
            for (const auto& body : bodies_) {
                cpBodySetVelocity(body.get(),
                                  toChipmunk(turnedBack(fromChipmunk(cpBodyGetPosition(body.get())),
                                                        fromChipmunk(cpBodyGetVelocity(body.get())),
                                                        layout_.arena)));
            }
        }
        cpSpaceStep(space_.get(), 1.0 / 60);
    }

    long pairCount() override { return pairs_; }

    std::vector<Vector2> positions() override {
        std::vector<Vector2> all;
        all.reserve(bodies_.size());
        for (const auto& body : bodies_) {
            all.push_back(fromChipmunk(cpBodyGetPosition(body.get())));
        }
        return all;
    }

private:
    template <typename T>
    using Owned = std::unique_ptr<T, void (*)(T*)>;

    void listen() {
        cpCollisionHandler& handler = *cpSpaceAddCollisionHandler(space_.get(), 0, 0);
        handler.userData = &pairs_;
        handler.beginFunc = [](cpArbiter* /*arbiter*/, cpSpace* /*space*/, void* pairs) -> cpBool {
            ++*static_cast<long*>(pairs);
            return cpTrue;
        };
        handler.separateFunc = [](cpArbiter* /*arbiter*/, cpSpace* /*space*/, void* pairs) {
            --*static_cast<long*>(pairs);
        };
    }

    void addShape(cpBody* body, const std::vector<Vector2>& outline, Vector2 offset) {
        std::vector<cpVect> corners;
        corners.reserve(outline.size());
        for (const Vector2& corner : outline) {
            corners.push_back(toChipmunk(corner + offset));
        }
        cpShape* shape = cpPolyShapeNew(body, static_cast<int>(corners.size()), corners.data(),
                                        cpTransformIdentity, 0);
        shapes_.emplace_back(shape, cpShapeFree);
        cpShapeSetSensor(shape, layout_.isSolid ? cpFalse : cpTrue);
        cpShapeSetFriction(shape, std::sqrt(layout_.friction));  // it multiplies the two
        cpSpaceAddShape(space_.get(), shape);
    }

    const Layout& layout_;
    long pairs_ = 0;
    std::vector<Owned<cpBody>> bodies_{};
    std::vector<Owned<cpShape>> shapes_{};
    Owned<cpSpace> space_{cpSpaceNew(), cpSpaceFree};  // last, as it must be freed first
};

}  // namespace

std::unique_ptr<Simulation> simulateInChipmunk(const Layout& layout) {
    return std::make_unique<ChipmunkSimulation>(layout);
}

}  // namespace bench
