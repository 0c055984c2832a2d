// Seeded scenes, checked against answers that are worked out the slow and obvious way.
#include "harness/bodies.hpp"

namespace collision_oracles {
using namespace engine;
using namespace harness;

Transform anyPose(Random& random, float reach) {
    const auto factor = [&] {
        return random.range(0.6F, 1.5F) * (random.chance(0.3F) ? -1.0F : 1.0F);
    };
    return {{random.range(-reach, reach), random.range(-reach, reach)},
            random.range(-7, 7),
            {factor(), factor()}};
}

// A red star, box or circle with a collider, under up to two parents.
GameObject& addAnyShape(World& world, Random& random) {
    GameObject* object = nullptr;
    for (int depth = random.integer(1, 3); depth > 0; --depth) {
        GameObject& child = world.scene().instantiate();
        child.transform() = anyPose(random, 30);
        child.setParent(std::exchange(object, &child));
    }
    if (random.chance(0.3F)) {
        object->addComponent<Circle>({.radius = 50, .fill = "red"});
    } else {
        object->addComponent<Polygon>(
            {.points = random.chance(0.5F) ? shapes::star(5, 70, 25) : shapes::rectangle(110, 40),
             .fill = "red"});
    }
    object->addComponent<Collider>();
    return *object;
}

struct Hover : Component {
    bool isOver = false;
    void onMouseEnter() override { isOver = true; }
    void onMouseExit() override { isOver = false; }
};

// Curves are drawn as short lines, so close to an edge either answer will do.
bool isNearEdge(Vector2 point, const Mark& mark) {
    Outline outline;
    for (const platform::Point& corner : mark.points) {
        outline.push_back({corner.x, corner.y});
    }
    return (closestOnOutline(outline, point) - point).magnitude() < 1.5F;
}

TEST_CASE("drawing and colliders and raycasts and the mouse agree under any parents and camera") {
    int hits = 0;
    for (std::uint64_t seed = 1; seed <= 60; ++seed) {
        Random random(seed);
        World world;
        Camera& camera = world.spawn<Camera>();
        camera.transform() = {.position = {random.range(-30, 30), 10},
                              .rotation = random.range(-3, 3)};
        camera.zoom = random.range(0.5F, 2);
        GameObject& object = addAnyShape(world, random);
        const Hover& hover = object.addComponent<Hover>();
        const Mark drawn = world.nextPicture().onlyFill("red");
        for (int probe = 0; probe < 15; ++probe) {
            const Vector2 point{random.range(280, 520), random.range(180, 420)};
            if (isNearEdge(point, drawn)) {
                continue;
            }
            INFO("seed " << seed << " at " << point);
            const bool isDrawnThere = isInside({point.x, point.y}, drawn);
            hits += isDrawnThere ? 1 : 0;
            GameObject& speck = world.scene().instantiate(world.scene().screenToWorld(point));
            speck.addComponent<Collider>({.radius = 0.05F});
            const Ears& ears = listenTo(speck.addComponent<RigidBody>());
            CHECK(object.getComponent<Collider>()->overlaps(*speck.getComponent<Collider>()) ==
                  isDrawnThere);
            world.step();
            CHECK((ears.enters == 1) == isDrawnThere);
            speck.destroy();
            world.send({.type = platform::Event::Type::MouseMoved, .position = {point.x, point.y}});
            world.step();
            CHECK(hover.isOver == isDrawnThere);
            CHECK((world.scene().raycast(point).get() == &object) == isDrawnThere);
        }
    }
    CHECK(hits > 80);
}

TEST_CASE("a body under a scaled parent is pushed in the world") {
    World world;
    GameObject& parent = world.scene().instantiate({100, 0});
    parent.transform().scale = {-2, 2};
    const RigidBody& body = addBody(world, {}, {}, {1, 1});
    body.gameObject().setParent(&parent);
    addWall(world, {98.5F, 0});
    world.step();
    CHECK(body.gameObject().worldPosition() == near({100.5F, 0}));
}

}  // namespace collision_oracles
