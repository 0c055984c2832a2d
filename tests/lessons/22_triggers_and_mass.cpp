#include "harness/bodies.hpp"

namespace lesson22 {
using namespace engine;
using namespace harness;

constexpr Vector2 gravity{0, 900};
constexpr Vector2 crateSize{20, 20};

struct Kind {
    const char* name;
    bool isTrigger;
    bool hasBody;
};
constexpr Kind coin{"coin", true, false};
constexpr Kind sensor{"sensor", true, true};
constexpr Kind character{"character", false, true};
constexpr std::array<Kind, 4> kinds{coin, Kind{"floor", false, false}, sensor, character};

struct Witness : Ears {
    Collider* collider = nullptr;
    Log triggers{};

    void onTriggerEnter(const Collision& /*collision*/) override { triggers.emplace_back("enter"); }
    void onTriggerStay(const Collision& /*collision*/) override { triggers.emplace_back("stay"); }
    void onTriggerExit(const Collision& /*collision*/) override { triggers.emplace_back("exit"); }
};

Witness& addKind(World& world, const Kind& kind, Vector2 position) {
    Collider& collider = addWall(world, position);
    collider.isTrigger = kind.isTrigger;
    if (kind.hasBody) {
        collider.gameObject().addComponent<RigidBody>();
    }
    Witness& witness = collider.gameObject().addComponent<Witness>();
    witness.collider = &collider;
    return witness;
}

// Overlaps every kind with every kind, each pair in a place of its own.
void checkPairings(bool areIgnored, bool doLayersCollide) {
    GameProperties properties{.collisionLayers = CollisionLayers({"left", "right"})};
    properties.collisionLayers.setCollision("left", "right", doLayersCollide);
    World world(play<Scene>(properties));
    std::vector<std::pair<Witness*, Witness*>> pairs;
    for (std::size_t index = 0; index < 16; ++index) {
        Witness& left = addKind(world, kinds[index / 4], {0, 10.0F * index});
        Witness& right = addKind(world, kinds[index % 4], {1, 10.0F * index});
        left.collider->layer = "left";
        right.collider->layer = "right";
        left.collider->ignoreCollision(*right.collider, areIgnored);
        pairs.emplace_back(&left, &right);
    }
    world.step();
    for (std::size_t index = 0; index < 16; ++index) {
        const Kind& a = kinds[index / 4];
        const Kind& b = kinds[index % 4];
        INFO("a " << a.name << " and a " << b.name << (areIgnored ? ", ignored" : "")
                  << (doLayersCollide ? "" : ", on layers that do not collide"));
        const bool meet = (a.hasBody || b.hasBody) && !areIgnored && doLayersCollide;
        const bool areSolid = meet && !a.isTrigger && !b.isTrigger;
        for (const Witness* each : {pairs[index].first, pairs[index].second}) {
            CHECK(each->enters == (areSolid ? 1 : 0));
            CHECK(each->triggers == (meet && !areSolid ? Log{"enter"} : Log{}));
        }
        CHECK((placeOf(*pairs[index].first).x != 0) == (areSolid && a.hasBody));
        CHECK((placeOf(*pairs[index].second).x != 1) == (areSolid && b.hasBody));
    }
}

TEST_CASE("every pairing of coin and floor and sensor and character follows the rules",
          "[day22][points:3][fn:interactionOf]") {
    checkPairings(false, true);
    checkPairings(false, false);
}

TEST_CASE("no pairing interacts while it is ignored",
          "[day22][points:1][fn:interactionOf][fn:Collider::ignoreCollision]") {
    checkPairings(true, true);
    checkPairings(true, false);
}

TEST_CASE("either of two colliders can begin or end their ignoring",
          "[day22][points:2][fn:Collider::ignoreCollision]") {
    World world;
    Collider& a = addWall(world, {});
    Collider& b = addWall(world, {});
    Collider& c = addWall(world, {});
    a.ignoreCollision(c);
    a.ignoreCollision(b);
    CHECK(a.ignores(b));
    CHECK(b.ignores(a));
    CHECK_FALSE(b.ignores(c));
    b.ignoreCollision(a, false);
    CHECK_FALSE(a.ignores(b));
    CHECK(a.ignores(c));
    a.ignoreCollision(c);
    a.ignoreCollision(c, false);
    CHECK_FALSE(a.ignores(c));
}

TEST_CASE("a trigger reports Enter then Stay then Exit and slows nothing",
          "[day22][points:1][fn:interactionOf]") {
    World world;
    const Witness& gold = addKind(world, coin, {0, 0});
    const RigidBody& runner = addBody(world, {-2.5F, 0}, {.velocity = {90, 0}});
    INFO("two colliders on one object never meet");
    runner.gameObject().addComponent<Collider>(
        {.radius = 0.1F, .offset = {0, 5}, .isTrigger = true});
    runner.gameObject().addComponent<Collider>(
        {.radius = 0.1F, .offset = {0, 5}, .isTrigger = true});
    const Witness& heard = runner.gameObject().addComponent<Witness>();
    world.step(4);
    CHECK(gold.triggers == Log{"enter", "stay", "exit"});
    CHECK(heard.triggers == gold.triggers);
    CHECK(placeOf(runner) == near({3.5F, 0}));
}

TEST_CASE("a floor that becomes a trigger ends one kind of touch and begins the other",
          "[day22][points:1][fn:interactionOf]") {
    World world;
    Collider& floor = addFloor(world);
    const Witness& hero = addKind(world, character, {0, -1});
    hero.gameObject().getComponent<RigidBody>()->gravity = gravity;
    world.step();
    floor.isTrigger = true;
    world.step();
    CHECK(hero.exits == 1);
    CHECK(hero.triggers == Log{"enter"});
}

TEST_CASE("a swept body sets off a trigger that it passes in one step",
          "[day22][points:1][fn:interactionOf]") {
    World world;
    const Witness& gold = addKind(world, coin, {50, 0});
    const RigidBody& bullet = addBody(world, {}, {.velocity = {6000, 0}, .isSwept = true});
    world.step(2);
    CHECK(gold.triggers == Log{"enter", "exit"});
    CHECK(placeOf(bullet) == near({200, 0}));
}

TEST_CASE("the lighter body takes the greater share", "[day22][points:2][fn:shareByMass]") {
    const RigidBody light({.mass = 2});
    const RigidBody heavy({.mass = 6});
    CHECK(shareByMass(&light, &heavy) == about(0.75));
    CHECK(shareByMass(&heavy, &light) == about(0.25));
    CHECK(shareByMass(&heavy, nullptr) == about(1));
    CHECK(shareByMass(nullptr, &light) == about(0));
}

TEST_CASE("a collision keeps momentum", "[day22][points:1][fn:shareByMass]") {
    World world;
    const RigidBody& truck = addBody(world, {-21, 0}, {.velocity = {100, 0}, .mass = 3}, crateSize);
    const RigidBody& cart = addBody(world, {0, 0}, {}, crateSize);
    world.step(3);
    CHECK(truck.velocity == near({75, 0}));
    CHECK(cart.velocity == near({75, 0}));
}

TEST_CASE("support spreads from the ground through the far side of each body",
          "[day22][points:2][fn:extendSupports]") {
    std::array<RigidBody, 5> bodies;
    auto& [bottom, middle, top, beside, leaning] = bodies;
    Contact floor{.firstBody = &bottom, .normal = {0, -1}, .isSupport = true};
    Contact lower{.firstBody = &bottom, .secondBody = &middle, .normal = {0.6F, 0.8F}};
    Contact upper{.firstBody = &top, .secondBody = &middle, .normal = {0, -1}};
    Contact side{.firstBody = &beside, .secondBody = &bottom, .normal = {1, 0}};
    Contact steep{.firstBody = &leaning, .secondBody = &bottom, .normal = {0.714F, -0.7F}};
    Contact ceiling{.firstBody = &top, .normal = {0, 1}, .isSupport = true};
    bottom.contacts = {&side, &floor, &steep, &lower};
    middle.contacts = {&upper, &lower};
    top.contacts = {&upper, &ceiling};
    std::vector<Support> supports{{&floor, &bottom}};
    extendSupports(supports);
    REQUIRE(supports.size() == 3);
    CHECK((supports[1].contact == &lower && supports[1].body == &middle));
    CHECK((supports[2].contact == &upper && supports[2].body == &top));
    CHECK(upper.isSupport);
}

void checkStack(float seconds) {
    World world({.fps = 10});
    addFloor(world);
    std::vector<const RigidBody*> stack(20);
    for (std::size_t level = 0; level < stack.size(); ++level) {
        stack[level] = &addBody(world, {level % 3 * 1.0F, -11 - 21.0F * level},
                                {.gravity = gravity, .friction = 0.5F}, crateSize);
    }
    world.wait(seconds);
    for (std::size_t level = 0; level < stack.size(); ++level) {
        INFO("looking at box " << level << ", counting up from 0");
        CHECK(placeOf(*stack[level]) == near({level % 3 * 1.0F, -10 - 20.0F * level}, 0.05F));
        CHECK(stack[level]->velocity == near({0, 0}, 0.05F));
        CHECK(stack[level]->isGrounded());
    }
}

TEST_CASE("a stack of twenty boxes lands and stands still",
          "[day22][points:2][fn:extendSupports]") {
    checkStack(0.7F);
}

TEST_CASE("a stack of twenty boxes stands still for a minute", "[day22][.slow]") {
    checkStack(60);
}

TEST_CASE("a crate a hundred times heavier does not crush a light one",
          "[day22][points:2][fn:extendSupports]") {
    World world;
    addWall(world, {0, 2}, {200, 4});
    const RigidBody& light = addBody(world, {0, -10}, {.gravity = gravity}, crateSize);
    const RigidBody& heavy = addBody(
        world, {0, -60}, {.velocity = {0, 500}, .gravity = gravity, .mass = 100}, crateSize);
    CHECK_FALSE(world.waitUntil(
        [&] { return placeOf(light).y > -9.9F || placeOf(heavy).y > -29.9F; }, 0.5F));
    CHECK(placeOf(heavy) == near({0, -30}, 0.05F));
}

TEST_CASE("a lift carries a whole stack", "[day22]") {
    World world;
    const Collider& lift = addWall(world, {0, 5}, {60, 10});
    addBody(world, {0, -10}, {.gravity = gravity}, crateSize);
    const RigidBody& top = addBody(world, {0, -30}, {.gravity = gravity}, crateSize);
    world.step(5);
    keepMoving(lift, {60, 120});
    world.wait(0.5F);
    CHECK(placeOf(top) == near({30, 30}, skin));
}

TEST_CASE("a mass of zero is an error that names its object", "[day22]") {
    World world;
    addBody(world, {}, {.mass = 0}).gameObject().name = "Ghost";
    CHECK(mentions(errorFrom([&] { world.step(); }), "Ghost"));
}

TEST_CASE("a trigger needs a true overlap and gives the way out of it", "[day22]") {
    struct Bell : Component {
        std::vector<Vector2> normals{};
        void onTriggerEnter(const Collision& collision) override {
            normals.push_back(collision.normal);
        }
    };
    World world;
    addKind(world, coin, {0, 0});
    Bell& bell = addBody(world, {0, 2}).gameObject().addComponent<Bell>();
    world.step();
    CHECK(bell.normals.empty());
    bell.transform().position.y = 1.9F;
    world.step();
    checkPoints(bell.normals, {{0, 1}});
}

TEST_CASE("a trigger of several pieces is touched if any one piece is", "[day22]") {
    World world;
    const Witness& pool = addKind(world, coin, {0, 0});
    pool.collider->setPoints({{0, 0}, {10, 5}, {0, 10}, {4, 5}});
    const RigidBody& swimmer = addBody(world, {});
    for (const float y : {3.0F, 7.0F, 4.2F, 5.8F}) {
        swimmer.transform().position = {3, y};
        world.step();
    }
    CHECK(pool.triggers == Log{"enter", "stay", "stay", "stay"});
}

TEST_CASE("a light body against a wall stops a heavy one in a single step", "[day22]") {
    World world;
    addWall(world, {21, 0}, crateSize);
    const RigidBody& light = addBody(world, {0, 0}, {.velocity = {120, 0}}, crateSize);
    const RigidBody& heavy =
        addBody(world, {-20, 0}, {.velocity = {120, 0}, .mass = 1000}, crateSize);
    world.step();
    CHECK(placeOf(light) == near({1, 0}));
    CHECK(placeOf(heavy) == near({-19, 0}));
    CHECK(heavy.velocity == near({0, 0}));
}

TEST_CASE("a ball bounces off a light crate that the floor holds up",
          "[day22][fn:extendSupports]") {
    World world;
    addFloor(world);
    addBody(world, {0, -10}, {.gravity = gravity}, crateSize);
    const RigidBody& ball =
        addBody(world, {0, -32}, {.velocity = {0, 300}, .bounce = 1}, crateSize);
    world.step();
    CHECK(ball.velocity.y < -250);
}

TEST_CASE("a light body that rebounds from a wall does not fling a heavy one", "[day22]") {
    World world;
    addWall(world, {21, 0}, crateSize);
    const RigidBody& light = addBody(world, {0, 0}, {.velocity = {120, 0}, .bounce = 1}, crateSize);
    const RigidBody& heavy =
        addBody(world, {-20, 0}, {.velocity = {120, 0}, .mass = 10}, crateSize);
    world.step();
    const float energy =
        light.velocity.dot(light.velocity) + 10 * heavy.velocity.dot(heavy.velocity);
    CHECK(energy <= 11 * 120 * 120);
}

}  // namespace lesson22
