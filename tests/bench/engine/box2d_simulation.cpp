#include <box2d/box2d.h>

#include <set>

#include "bench/engine/simulation.hpp"
#include "engine/physics/convex_pieces.hpp"

namespace bench {
namespace {

// Box2D is tuned for things of about a metre. A power of two keeps the conversion exact.
constexpr float pixelsPerMetre = 32;

b2Vec2 toMetres(Vector2 vector) {
    return {vector.x / pixelsPerMetre, vector.y / pixelsPerMetre};
}

Vector2 toPixels(b2Vec2 vector) {
    return {vector.x * pixelsPerMetre, vector.y * pixelsPerMetre};
}

class Box2dSimulation : public Simulation, b2ContactListener {
public:
    explicit Box2dSimulation(const Layout& layout)
        : layout_(layout), world_(toMetres({0, layout.gravity})) {
        world_.SetAllowSleeping(false);
        world_.SetContinuousPhysics(false);
        world_.SetContactListener(this);
        // Scenery is cheapest as many fixtures on one body.
        const b2BodyDef definition;
        b2Body& ground = *world_.CreateBody(&definition);
        for (const Thing& thing : layout.scenery) {
            addFixtures(ground, thing.outline, thing.position);
        }
        for (const Thing& thing : layout.bodies) {
            bodies_.push_back(spawn(thing));
        }
    }

    void step() override {
        for (int count = 0; count < layout_.churn;
             ++count, oldest_ = (oldest_ + 1) % bodies_.size()) {
            world_.DestroyBody(bodies_[oldest_]);
            bodies_[oldest_] = spawn(layout_.bodies[oldest_]);
        }
        if (layout_.arena > 0) {
            for (b2Body* body : bodies_) {
                body->SetLinearVelocity(
                    toMetres(turnedBack(toPixels(body->GetPosition()),
                                        toPixels(body->GetLinearVelocity()), layout_.arena)));
            }
        }
        world_.Step(1.0F / 60, layout_.isSolid ? 8 : 1, layout_.isSolid ? 3 : 1);
    }

    long pairCount() override {
        // It tests contacts before it moves bodies, so a step of no time brings them up to date.
        world_.Step(0, 0, 0);
        std::set<std::pair<const void*, const void*>> pairs;
        const auto thingOf = [](const b2Fixture* fixture) -> const void* {
            const b2Body* body = fixture->GetBody();
            return body->GetType() == b2_staticBody ? static_cast<const void*>(fixture) : body;
        };
        for (const b2Contact* contact = world_.GetContactList(); contact != nullptr;
             contact = contact->GetNext()) {
            if (contact->IsTouching()) {
                pairs.insert(std::minmax(
                    {thingOf(contact->GetFixtureA()), thingOf(contact->GetFixtureB())}));
            }
        }
        return static_cast<long>(pairs.size());
    }

    std::vector<Vector2> positions() override {
        std::vector<Vector2> all;
        all.reserve(bodies_.size());
        for (const b2Body* body : bodies_) {
            all.push_back(toPixels(body->GetPosition()));
        }
        return all;
    }

private:
    void BeginContact(b2Contact* /*contact*/) override { ++fixturesTouching_; }
    void EndContact(b2Contact* /*contact*/) override { --fixturesTouching_; }

    b2Body* spawn(const Thing& thing) {
        b2BodyDef definition;
        definition.type = b2_dynamicBody;
        definition.position = toMetres(thing.position);
        definition.linearVelocity = toMetres(thing.velocity);
        definition.angularVelocity = thing.spin;
        definition.fixedRotation = layout_.isSolid;
        b2Body* body = world_.CreateBody(&definition);
        addFixtures(*body, thing.outline, {});
        // With no density it would have no mass either. Ours all weigh 1, too.
        const b2MassData mass{.mass = 1, .center = {0, 0}, .I = 0};
        body->SetMassData(&mass);
        return body;
    }

    void addFixtures(b2Body& body, const engine::Outline& outline, Vector2 offset) {
        for (const engine::Outline& piece : engine::convexPieces(outline, "a Box2D body")) {
            std::array<b2Vec2, b2_maxPolygonVertices> corners{};
            for (std::size_t index = 0; index < piece.size(); ++index) {
                corners.at(index) = toMetres(piece[index] + offset);
            }
            b2PolygonShape shape;
            shape.Set(corners.data(), static_cast<int>(piece.size()));
            if (!layout_.isSolid) {
                shape.m_radius = 0;  // or else it is a little larger than ours
            }
            b2FixtureDef fixture;
            fixture.shape = &shape;
            fixture.friction = layout_.friction;
            fixture.isSensor = !layout_.isSolid;
            body.CreateFixture(&fixture);
        }
    }

    const Layout& layout_;
    long fixturesTouching_ = 0;
    b2World world_;
    std::vector<b2Body*> bodies_{};
    std::size_t oldest_ = 0;
};

}  // namespace

std::unique_ptr<Simulation> simulateInBox2d(const Layout& layout) {
    return std::make_unique<Box2dSimulation>(layout);
}

}  // namespace bench
