#include "harness/bodies.hpp"

namespace lesson18 {
using namespace engine;
using namespace harness;

GameObject& posed(World& world, const Transform& transform, GameObject* parent = nullptr) {
    GameObject& object = world.scene().instantiate();
    object.transform() = transform;
    object.setParent(parent);
    return object;
}

struct Alarm {};
struct Sleeper : Probe, Receiver<Alarm> {
    int alarms = 0;
    void receive(const Alarm& /*alarm*/) override { ++alarms; }
};

TEST_CASE("a child is carried by every ancestor", "[day18][points:2][fn:GameObject::worldMatrix]") {
    World world;
    GameObject& sun = posed(world, {.position = {100, 50}, .rotation = pi / 2});
    GameObject& planet = posed(world, {.position = {30, 0}, .scale = {2, 3}}, &sun);
    const GameObject& moon = posed(world, {.position = {5, 1}}, &planet);
    CHECK(moon.worldPosition() == near({97, 90}));
    CHECK(moon.worldMatrix().apply({1, 0}) == near({97, 92}));
    sun.transform().position.x += 10;
    CHECK(moon.worldPosition() == near({107, 90}));
}

TEST_CASE("a child is drawn with its parent and in its layer",
          "[day18][points:1][fn:GameObject::moveUnder]") {
    World world;
    world.spawn<Camera>();
    GameObject& panel = posed(world, {.position = {100, 50}, .scale = {2, 2}});
    panel.layer = "ui";
    GameObject& row = posed(world, {.position = {0, 5}}, &panel);
    posed(world, {.position = {10, 0}}, &row)
        .addComponent<Polygon>({.points = shapes::rectangle(2, 2)});
    CHECK(centerOf(world.nextPicture().only(Mark::Kind::Fill)) == near({120, 60}));
    panel.transform().position.y = 0;
    CHECK(centerOf(world.nextPicture().only(Mark::Kind::Fill)) == near({120, 10}));
}

TEST_CASE("a child belongs to one parent at a time",
          "[day18][points:2][fn:GameObject::moveUnder]") {
    World world;
    GameObject& first = posed(world, {});
    GameObject& second = posed(world, {.position = {9, 9}});
    GameObject& elder = posed(world, {}, &second);
    GameObject& child = posed(world, {.position = {3, 4}}, &first);
    child.setParent(&second);
    CHECK(child.parent() == &second);
    CHECK(first.children().empty());
    CHECK(second.children() == std::vector<GameObject*>{&elder, &child});
    CHECK(child.transform().position == near({3, 4}));
    child.setParent(nullptr);
    CHECK(child.parent() == nullptr);
    CHECK(second.children().size() == 1);
}

TEST_CASE("a matrix can be taken apart again", "[day18][points:2][fn:Transform::fromMatrix]") {
    for (const Vector2 scale : {Vector2{3, 5}, Vector2{2, -4}}) {
        const Transform parts = Transform::fromMatrix(Transform{{7, -9}, 2.5F, scale}.matrix());
        CHECK(parts.position == near({7, -9}));
        CHECK(parts.rotation == about(2.5));
        CHECK(parts.scale == near(scale));
    }
}

TEST_CASE("leaving a mirrored parent can keep the world pose",
          "[day18][points:2][fn:GameObject::moveUnder][fn:Transform::fromMatrix]") {
    World world;
    GameObject& mirror = posed(world, {.position = {100, 0}, .scale = {-1, 1}});
    GameObject& child = posed(world, {.position = {10, 0}}, &mirror);
    child.setParent(nullptr, Keep::WorldPose);
    CHECK(child.worldMatrix().apply({5, 0}) == near({85, 0}));
    CHECK(child.worldMatrix().apply({0, 5}) == near({90, 5}));
}

TEST_CASE("joining a parent can keep the world pose",
          "[day18][points:1][fn:GameObject::moveUnder]") {
    World world;
    GameObject& arm = posed(world, {{5, 6}, 0.3F});
    GameObject& hand = posed(world, {{40, 10}, 1, {2, 2}}, &arm);
    GameObject& ball = posed(world, {{70, 20}, 0.4F});
    const Vector2 spot = ball.worldMatrix().apply({3, 4});
    ball.setParent(&hand, Keep::WorldPose);
    CHECK(ball.parent() == &hand);
    CHECK(ball.worldMatrix().apply({3, 4}) == near(spot));
    INFO("under a shear the position is still exact; under scale 0 nothing can be done");
    ball.setParent(&posed(world, {{1, 2}, 0.9F, {4, 1}}), Keep::WorldPose);
    CHECK(ball.worldPosition() == near({70, 20}));
    const Vector2 local = ball.transform().position;
    ball.setParent(&posed(world, {.scale = {0, 1}}), Keep::WorldPose);
    CHECK(ball.transform().position == near(local));
}

TEST_CASE("a broadcast reaches the whole family once", "[day18][points:2][fn:GameObject::family]") {
    World world;
    GameObject& stranger = posed(world, {});
    GameObject& root = posed(world, {}, &stranger);
    GameObject& child = posed(world, {}, &root);
    GameObject& grandchild = posed(world, {}, &child);
    GameObject& last = posed(world, {}, &grandchild);
    CHECK(root.family() == std::vector<GameObject*>{&root, &child, &grandchild, &last});
    const Sleeper& second = posed(world, {}, &root).addComponent<Sleeper>();
    for (GameObject* object : {&stranger, &root, &last}) {
        object->addComponent<Sleeper>();
    }
    CHECK(root.broadcastMessage(Alarm{}) == 3);
    CHECK(second.alarms == 1);
}

TEST_CASE("children go with their parent", "[day18][points:1][fn:GameObject::moveUnder]") {
    World world;
    GameObject& root = posed(world, {});
    GameObject& parent = posed(world, {}, &root);
    const Ref<GameObject> grandchild = posed(world, {}, &posed(world, {}, &parent));
    world.step();
    parent.destroy();
    const Ref<GameObject> latecomer = posed(world, {}, &parent);
    world.step();
    CHECK_FALSE(grandchild);
    CHECK_FALSE(latecomer);
    CHECK(root.children().empty());
}

TEST_CASE("children rest while their parent is inactive",
          "[day18][points:1][fn:GameObject::moveUnder]") {
    World world;
    GameObject& parent = posed(world, {});
    GameObject& child = posed(world, {}, &parent);
    GameObject& hidden = posed(world, {}, &parent);
    hidden.setActive(false);
    parent.setActive(false);
    CHECK_FALSE(child.isActive());
    CHECK_FALSE(posed(world, {}, &child).isActive());
    parent.setActive(true);
    CHECK(child.isActive());
    CHECK_FALSE(hidden.isActive());
}

TEST_CASE("a loop of parents is refused", "[day18][points:1][fn:GameObject::moveUnder]") {
    World world;
    GameObject& root = posed(world, {});
    GameObject& grandchild = posed(world, {}, &posed(world, {}, &root));
    CHECK(mentions(errorFrom([&] { root.setParent(&root); }), "its own ancestor"));
    CHECK(mentions(errorFrom([&] { root.setParent(&grandchild); }), "its own ancestor"));
    CHECK(root.parent() == nullptr);
    World other;
    CHECK(mentions(errorFrom([&] { root.setParent(&posed(other, {})); }), "different scenes"));
}

TEST_CASE("nesting stops at its stated limit", "[day18][points:1][fn:GameObject::moveUnder]") {
    World world;
    GameObject& root = posed(world, {});
    GameObject* last = &root;
    for (int depth = 1; depth < GameObject::deepestNesting; ++depth) {
        last = &posed(world, {}, last);
    }
    CHECK(mentions(errorFrom([&] { posed(world, {}, last); }), "1000 deep"));
    CHECK(mentions(errorFrom([&] { root.setParent(&posed(world, {})); }), "1000 deep"));
}

TEST_CASE("a body under a parent is pushed in the world",
          "[day18][points:1][fn:GameObject::moveUnder]") {
    for (const float mirror : {1.0F, -1.0F}) {
        World world;
        GameObject& body = posed(world, {}, &posed(world, {{100, 0}, 0, {mirror, 1}}));
        body.addComponent<Collider>({.points = shapes::rectangle(2, 2)});
        body.addComponent<RigidBody>();
        posed(world, {{98.5F, 0}}).addComponent<Collider>({.points = shapes::rectangle(2, 2)});
        world.wait(0.5F);
        CHECK(body.transform().position == near({0.5F * mirror, 0}, 0.1F));
    }
}

TEST_CASE("a camera under a parent sees from where it is in the world", "[day18]") {
    World world;
    GameObject& eye = world.scene().instantiate({5, 0});
    eye.addComponent<Camera>();
    eye.setParent(&world.scene().instantiate({100, 50}));
    world.step();
    CHECK(world.scene().view().center == near({105, 50}));
}

TEST_CASE("a destroyed object cannot be given a parent", "[day18]") {
    World world;
    GameObject& parent = world.scene().instantiate();
    GameObject& doomed = world.scene().instantiate();
    doomed.destroy();
    doomed.setParent(&parent);
    CHECK(parent.children().empty());
}

TEST_CASE("a body that stands on its own parent is carried only once", "[day18]") {
    World world;
    const Collider& ferry = addFloor(world);
    const RigidBody& rider = addBody(world, {0, -51}, {.gravity = {0, 500}});
    rider.gameObject().setParent(&ferry.gameObject());
    keepMoving(ferry, {60, 0});
    world.step(10);
    CHECK(rider.gameObject().worldPosition() == near({10, -1}, skin));
}

TEST_CASE("a child is drawn where its parent is now and not where it was", "[day18]") {
    World world({.fps = 240});
    GameObject& parent = world.scene().instantiate();
    world.spawn<Circle>(CircleOptions{.radius = 5, .fill = "red"}).gameObject().setParent(&parent);
    world.step();
    parent.transform().position = {100, 50};
    CHECK(centerOf(world.nextPicture().onlyFill("red")) == near({100, 50}, 0.1F));
}

}  // namespace lesson18
