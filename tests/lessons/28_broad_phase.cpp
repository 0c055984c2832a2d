#include <algorithm>
#include <set>

#include "harness/bodies.hpp"

namespace lesson28 {
using namespace engine;
using namespace harness;
using Boxes = std::vector<Bounds>;
using Pairs = std::vector<std::pair<std::uint32_t, std::uint32_t>>;

// Whole numbers, so that many boxes exactly touch.
Boxes scattered(int count, int width, Vector2 corner = {}) {
    Random random(count);
    const auto upTo = [&](int most) { return static_cast<float>(random.integer(0, most)); };
    Boxes boxes(count);
    for (Bounds& box : boxes) {
        box.min = corner + Vector2{upTo(width), upTo(width)};
        box.max = box.min + Vector2{upTo(9), upTo(9)};
    }
    return boxes;
}

Boxes withGiants() {
    Boxes boxes = scattered(100, 120, {-60, -60});
    boxes.push_back({{-1e30F, -1e30F}, {1e30F, 1e30F}});
    boxes.push_back({{-5000, 3}, {5000, 4}});
    boxes.push_back({{20, -5000}, {21, 5000}});
    boxes.push_back({{0.001F, 0.001F}, {0.002F, 0.002F}});
    return boxes;
}

BroadPhase builtFrom(const Boxes& boxes) {
    BroadPhase broadPhase;
    broadPhase.build(boxes);
    return broadPhase;
}

void checkPairs(const Boxes& boxes) {
    Pairs expected;
    for (std::uint32_t a = 0; a < boxes.size(); ++a) {
        for (std::uint32_t b = a + 1; b < boxes.size(); ++b) {
            if (boxes[a].meets(boxes[b])) {
                expected.emplace_back(a, b);
            }
        }
    }
    Pairs found;
    std::size_t others = 0;
    builtFrom(boxes).forEachPair([&](std::uint32_t a, std::uint32_t b) {
        if (boxes.at(a).meets(boxes.at(b))) {
            found.emplace_back(std::min(a, b), std::max(a, b));
        } else {
            ++others;
        }
    });
    std::sort(found.begin(), found.end());
    INFO(expected.size() << " pairs meet, and each should be visited once: there were "
                         << found.size() << " such visits");
    CHECK((found == expected));
    INFO("few other pairs should be visited: at most four for each box");
    CHECK(others <= 4 * boxes.size());
}

void checkNear(const Boxes& boxes, const Boxes& queries) {
    const BroadPhase broadPhase = builtFrom(boxes);
    std::size_t mistakes = 0;
    std::size_t others = 0;
    for (const Bounds& query : queries) {
        std::vector<int> visits(boxes.size());
        broadPhase.forEachNear(query, [&](std::uint32_t index) { ++visits.at(index); });
        for (std::size_t index = 0; index < boxes.size(); ++index) {
            mistakes += query.meets(boxes[index]) && visits[index] != 1 ? 1 : 0;
            others += query.meets(boxes[index]) ? 0 : visits[index];
        }
    }
    INFO("each box that meets the query should be visited exactly once, and few others at all");
    CHECK(mistakes == 0);
    CHECK(others <= 20 * queries.size());
}

TEST_CASE("the broad phase finds every pair once and few others",
          "[day28][points:3][fn:BroadPhase::forEachPair]") {
    checkPairs(scattered(200, 130));
    checkPairs({});
    checkPairs(scattered(3, 2));
}

TEST_CASE("the broad phase copes with huge and tiny boxes together",
          "[day28][points:1][fn:BroadPhase::forEachPair]") {
    checkPairs(withGiants());
}

TEST_CASE("the broad phase copes with far places and one spot and one column",
          "[day28][points:1][fn:BroadPhase::forEachPair]") {
    checkPairs(scattered(100, 100, {-3e6F, 8e6F}));
    checkPairs(scattered(40, 0));
    Boxes column(100);
    for (std::size_t index = 0; index < column.size(); ++index) {
        column[index] = {{0, 10.0F * index}, {10, 10.0F * index + 10}};
    }
    checkPairs(column);
}

TEST_CASE("a query finds every box that it meets once and few others",
          "[day28][points:2][fn:BroadPhase::forEachNear]") {
    checkNear(scattered(200, 100), scattered(60, 100));
    checkNear({}, scattered(2, 10));
}

TEST_CASE("a query finds long boxes that begin far to its left",
          "[day28][points:1][fn:BroadPhase::forEachNear]") {
    checkNear(withGiants(), withGiants());
}

TEST_CASE("an object with a draw radius is skipped only while it is out of sight",
          "[day28][points:2][fn:Scene::canSee]") {
    World world;
    Probe& probe = world.spawn<Probe>();
    probe.gameObject().drawRadius = 10;
    const auto isDrawn = [&](const Transform& pose) {
        bool wasDrawn = false;
        probe.transform() = pose;
        probe.whenDrawn = [&](Canvas& /*canvas*/) { wasDrawn = true; };
        world.step();
        return wasDrawn;
    };
    for (const auto& [edge, out] : {std::pair(Vector2{0, 300}, Vector2::left()),
                                    {{800, 300}, Vector2::right()},
                                    {{400, 0}, Vector2::up()},
                                    {{400, 600}, Vector2::down()}}) {
        CHECK(isDrawn({edge + out * 9}));
        CHECK_FALSE(isDrawn({edge + out * 21}));
        CHECK(isDrawn({edge + out * 49, 0, {-5, 5}}));
        CHECK(isDrawn({edge + out * 49, pi / 2, {5, -5}}));
    }
    world.spawn<Camera>().transform().position = {5000, 0};
    CHECK(isDrawn({{5000, 0}}));
    CHECK_FALSE(isDrawn({{400, 300}}));
    INFO("UI does not go through the camera");
    probe.gameObject().layer = "ui";
    CHECK(isDrawn({{400, 300}}));
}

TEST_CASE("a sheared object is drawn while any of it is in sight",
          "[day28][points:1][fn:Scene::canSee]") {
    World world;
    GameObject& parent = world.scene().instantiate({-38, 300});
    parent.transform().scale = {4, 1};
    GameObject& child = world.spawn<Circle>(CircleOptions{.radius = 10}).gameObject();
    child.drawRadius = 10;
    child.transform().rotation = pi / 4;
    child.setParent(&parent);
    INFO("its axes are only 2.9 long, but it reaches 4 radii across");
    CHECK(world.nextPicture().fillColors().size() == 1);
    parent.transform().position.x = -100;
    CHECK(world.nextPicture().fillColors().empty());
}

TEST_CASE("a static collider stops bodies until it is disabled or destroyed", "[day28]") {
    World world;
    const auto addShelf = [&](float y) -> Collider& {
        return world.scene().instantiate({0, y}).addComponent<Collider>(
            {.points = boxAt({}, {40, 10}), .isStatic = true});
    };
    Collider& upper = addShelf(10);
    const RigidBody& body = addBody(world, {}, {.gravity = {0, 900}}, {10, 10});
    world.step(5);
    CHECK(placeOf(body) == near({0, 0}, skin));
    const Collider& lower = addShelf(30);
    upper.enabled = false;
    world.step(20);
    CHECK(placeOf(body) == near({0, 20}, skin));
    lower.gameObject().destroy();
    world.step(20);
    CHECK(placeOf(body).y > 40);
}

TEST_CASE("F1 shows colliders and counts over any game", "[day28]") {
    World world;
    addWall(world, {100, 100}, {40, 20});
    addBody(world, {100, 89.5F});
    CHECK_FALSE(world.nextPicture().shows("frame"));
    world.play("tap F1");
    CHECK(world.picture().numberAfter("objects") == 2);
    CHECK(world.picture().numberAfter("touching") == 1);
    CHECK(boxOf(world.picture().all(Mark::Kind::Stroke).at(0)).width == about(40));
    world.play("tap F1");
    CHECK_FALSE(world.picture().shows("frame"));
}

TEST_CASE("the overlay draws circles and contacts and families through the camera", "[day28]") {
    World world;
    world.scene().instantiate({100, 100}).addComponent<Camera>({.zoom = 2});
    addWall(world, {100, 100}, {40, 20});
    addBody(world, {100, 89.5F});
    GameObject& sensor = world.scene().instantiate({60, 0});
    sensor.addComponent<Collider>({.radius = 10, .isTrigger = true});
    sensor.setParent(&world.scene().instantiate({100, 50}));
    world.scene().instantiate({9000, 0}).addComponent<Collider>({.radius = 10, .isTrigger = true});
    world.play("tap F1");
    const auto onlyStroke = [&](Color color) {
        Picture picture = world.picture();
        std::erase_if(picture.marks, [&](const Mark& mark) { return mark.color != color; });
        return picture.only(Mark::Kind::Stroke);
    };
    CHECK(centerOf(onlyStroke("yellow")) == near({520, 200}));
    CHECK(boxOf(onlyStroke("yellow")).width == about(40));
    CHECK(centerOf(onlyStroke("cyan")) == near({460, 200}));
    CHECK(centerOf(onlyStroke("red")) == near({400, 280}, 2));
    CHECK(boxOf(onlyStroke("red")).height == about(24));
    const Mark panel = world.picture().only(Mark::Kind::Fill);
    for (const Mark& line : world.picture().all(Mark::Kind::Text)) {
        CHECK((isInside(line.points[0], panel) && isInside(line.points[2], panel)));
        CHECK(line.color == Color("white"));
    }
}

TEST_CASE("the overlay counts every scene", "[day28]") {
    World world;
    addWall(world, {100, 100});
    addBody(world, {100, 98.5F}).gameObject().setParent(&world.scene().instantiate());
    world.context().scenes.loadAdditive<Scene>();
    world.play("tap F1");
    const Picture picture = world.picture();
    CHECK(picture.numberAfter("objects") == 3);
    CHECK(picture.numberAfter("touching") == 1);
    CHECK(picture.only(Mark::Kind::Fill).color.red < 40);
    CHECK(std::ranges::count(picture.marks, Color("cyan"), &Mark::color) == 1);
}

TEST_CASE("the overlay marks a contact in the middle of what the two share", "[day28]") {
    World world;
    addWall(world, {100, 100}, {20, 40});
    addBody(world, {110.5F, 90}, {}, {2, 10});
    world.play("tap F1");
    Picture picture = world.picture();
    std::erase_if(picture.marks, [](const Mark& mark) { return mark.color != Color("red"); });
    CHECK(centerOf(picture.only(Mark::Kind::Stroke)) == near({110, 90}, 0.5F));
}

// None of the ways in which the day saves work may change what happens.

// Logs Enter and Exit as "+3 7" and "-3 7". It has no Stay, which lets the engine take short cuts.
struct Diarist : Component {
    Log* log = nullptr;
    void onTriggerEnter(const Collision& hit) override {
        log->push_back("+" + gameObject().name + " " + hit.other.name);
    }
    void onTriggerExit(const Collision& hit) override {
        log->push_back("-" + gameObject().name + " " + hit.other.name);
    }
};

Collider& addAnyTrigger(World& world, Random& random, Vector2 center, float spread,
                        bool hasGiants) {
    GameObject& object = world.scene().instantiate(
        center + Vector2{random.range(-spread, spread), random.range(-spread, spread)});
    const float size = hasGiants ? std::pow(10.0F, random.range(-1, 3)) : random.range(4, 12);
    const bool hasBody = random.chance(0.7F);
    Collider::Options options{.isTrigger = true, .isStatic = !hasBody && random.chance(0.5F)};
    if (random.chance(0.2F)) {
        options.radius = size;
    } else {
        options.points = random.chance(0.2F) ? shapes::star(4, size, size / 3)
                                             : shapes::regularPolygon(random.integer(3, 8), size);
    }
    const float scale = random.range(0.5F, 1.5F);
    object.transform().scale = {scale, random.chance(0.8F) ? scale : 1};
    if (hasBody) {
        object.addComponent<RigidBody>(
            {.velocity = {random.range(-200, 200), random.range(-200, 200)},
             .angularVelocity = random.range(-3, 3)});
    }
    return object.addComponent<Collider>(options);
}

// The events that trying every pair, oldest first, would send now.
Log naiveEvents(const std::vector<Collider*>& colliders, std::set<std::pair<int, int>>& touching) {
    Log log;
    std::vector<Bounds> boxes;
    boxes.reserve(colliders.size());
    for (const Collider* collider : colliders) {
        boxes.push_back(collider->bounds());
    }
    for (int a = 0; a < std::ssize(colliders); ++a) {
        for (int b = a + 1; b < std::ssize(colliders); ++b) {
            const bool hasBody = colliders[a]->gameObject().rigidBody != nullptr ||
                                 colliders[b]->gameObject().rigidBody != nullptr;
            const bool doTouch =
                hasBody && boxes[a].meets(boxes[b]) && colliders[a]->overlaps(*colliders[b]);
            if (doTouch ? touching.emplace(a, b).second : touching.erase({a, b}) > 0) {
                const std::string sign = doTouch ? "+" : "-";
                log.push_back(sign + std::to_string(a) + " " + std::to_string(b));
                log.push_back(sign + std::to_string(b) + " " + std::to_string(a));
            }
        }
    }
    return log;
}

void checkAgainstNaiveSearch(Vector2 center, float spread, bool hasGiants) {
    World world;
    Random random(7);
    Log log;
    std::vector<Collider*> colliders(spread > 0 ? 40 : 15);
    for (std::size_t index = 0; index < colliders.size(); ++index) {
        colliders[index] = &addAnyTrigger(world, random, center, spread, hasGiants);
        colliders[index]->gameObject().name = std::to_string(index);
        colliders[index]->gameObject().addComponent<Diarist>().log = &log;
    }
    std::set<std::pair<int, int>> touching;
    std::size_t events = 0;
    for (int step = 0; step < 10; ++step) {
        log.clear();
        world.step();
        INFO("step " << step << " around " << center << " with a spread of " << spread);
        events += log.size();
        CHECK((log == naiveEvents(colliders, touching)));
    }
    CHECK(events > 20);
}

TEST_CASE("the broad phase fires the events of the naive search in the same order", "[day28]") {
    checkAgainstNaiveSearch({0, 0}, 45, false);
    checkAgainstNaiveSearch({0, 0}, 200, true);
    checkAgainstNaiveSearch({-1e6F, 1e6F}, 45, false);
    checkAgainstNaiveSearch({5, 5}, 0, false);
}

TEST_CASE("a ring lies just outside the furthest corner and just inside the nearest side",
          "[day28]") {
    const std::vector<Shape> plank{{boxAt({}, {0.8F, 0.6F})}};
    CHECK((ringOf(plank).outer > 0.5F && ringOf(plank).outer < 0.52F));
    CHECK((ringOf(plank).inner < 0.3F && ringOf(plank).inner > 0.28F));
}

TEST_CASE("two moving triggers stay in touch for whichever listens and part when one changes",
          "[day28]") {
    struct Stayer : Ears {
        void onTriggerStay(const Collision& collision) override { normal = collision.normal; }
        void onTriggerExit(const Collision& /*collision*/) override { ++exits; }
    };
    World world;
    Stayer& stayer = addBody(world, {}, {}, {20, 20}).gameObject().addComponent<Stayer>();
    stayer.gameObject().getComponent<Collider>()->isTrigger = true;
    const RigidBody& other = addBody(world, {5, 0}, {}, {20, 20});
    const Ref<Collider> collider = other.gameObject().getComponent<Collider>();
    collider->isTrigger = true;
    world.step(3);
    other.transform().position = {0, 5};
    world.step();
    CHECK(stayer.normal == near({0, -1}));
    other.transform().position = {100, 0};
    world.step();
    CHECK(stayer.exits == 1);
    collider->offset = {-105, 0};
    world.step(2);
    CHECK(stayer.normal == near({1, 0}));
}

TEST_CASE("a collider that stays on one spot still follows every other change", "[day28]") {
    using Change = std::function<void(Collider&)>;
    const auto turn = [](Collider& bar) { bar.transform().rotation = 2; };
    const auto widen = [](Collider& bar) { bar.transform().scale = {2, 1}; };
    const auto thicken = [](Collider& bar) { bar.transform().scale = {1, 9}; };
    const auto shift = [](Collider& bar) { bar.offset = {0, 9}; };
    const auto adopt = [](Collider& bar) {
        bar.gameObject().setParent(&bar.scene().instantiate({0, 9}));
    };
    for (const auto& [change, speck] :
         std::vector<std::pair<Change, Vector2>>{{turn, {-4, 8}},
                                                 {widen, {18, 0}},
                                                 {thicken, {0, 8}},
                                                 {shift, {0, 9}},
                                                 {adopt, {0, 9.5F}}}) {
        World world;
        Collider& bar = addWall(world, {}, {20, 2});
        const Ears& ears = listenTo(addBody(world, speck));
        world.step(2);
        change(bar);
        world.step();
        CHECK(ears.enters == 1);
        INFO("and it follows the change back");
        bar.transform() = {};
        bar.offset = {};
        bar.gameObject().setParent(nullptr);
        ears.transform().position = speck;
        world.step();
        CHECK(ears.exits == 1);
    }
}

TEST_CASE("static colliders may come and go but cannot have a body", "[day28]") {
    World world;
    const auto addStatic = [&](float x) -> GameObject& {
        return world.scene()
            .instantiate({x, 0})
            .addComponent<Collider>({.radius = 5, .isStatic = true})
            .gameObject();
    };
    GameObject& first = addStatic(0);
    addWall(world, {0, 90}).gameObject().name = "Wall";
    world.step();
    addStatic(50);
    world.step();
    first.destroy();
    world.scene().find("Wall")->destroy();
    const Ears& ears = listenTo(addBody(world, {0, 90}));
    world.step();
    ears.transform().position = {};
    world.step();
    CHECK(placeOf(ears) == near({0, 0}));
    CHECK(world.scene().physics().statics().size() == 1);
    CHECK(world.scene().physics().movable().size() == 1);
    addStatic(200).addComponent<RigidBody>();
    CHECK(mentions(errorFrom([&] { world.step(); }), "cannot be static"));
}

TEST_CASE("nobody is left out of a very long list of components or of pairs", "[day28]") {
    struct Counter : Component {
        int* count = nullptr;
        void update() override { ++*count; }
        void onTriggerEnter(const Collision& /*collision*/) override { ++*count; }
    };
    World world;
    int updates = 0;
    GameObject& crowd = world.scene().instantiate();
    for (int index = 0; index < 8300; ++index) {
        crowd.addComponent<Counter>().count = &updates;
    }
    int calls = 0;
    for (int index = 0; index < 130; ++index) {
        GameObject& ghost = world.scene().instantiate();
        ghost.addComponent<Collider>({.points = boxAt({}), .isTrigger = true});
        ghost.addComponent<RigidBody>();
        ghost.addComponent<Counter>().count = &calls;
    }
    world.step();
    CHECK(updates == 8300);
    CHECK(calls == 130 + 130 * 129);
}

TEST_CASE("a body that grows on one side meets what it then reaches", "[day28]") {
    for (const float side : {-1.0F, 1.0F}) {
        World world;
        const Ears& grower = listenTo(addBody(world, {}));
        addBody(world, {30 * side, 0});
        world.step(2);
        grower.gameObject().getComponent<Collider>()->setPoints(boxAt({15 * side, 0}, {32, 2}));
        world.step();
        CHECK(grower.enters == 1);
    }
}

TEST_CASE("a moving trigger is found under a parent and is named at NaN", "[day28]") {
    struct Bell : Component {
        int rings = 0;
        void onTriggerEnter(const Collision& /*collision*/) override { ++rings; }
    };
    World world;
    addWall(world, {100, 0});
    GameObject& sensor = addBody(world, {}).gameObject();
    sensor.name = "Sensor";
    sensor.getComponent<Collider>()->isTrigger = true;
    const Bell& bell = sensor.addComponent<Bell>();
    world.step(2);
    sensor.setParent(&world.scene().instantiate({100, 0}));
    world.step();
    CHECK(bell.rings == 1);
    sensor.setParent(nullptr);
    world.step();
    sensor.transform() = {{100, 0}, std::nanf("")};
    CHECK(mentions(warningsFrom([&] { world.step(); }), "Sensor"));
    CHECK(bell.rings == 1);
}

TEST_CASE("a static collider is met once however often others have been added", "[day28]") {
    World world;
    for (const float x : {0.0F, 50.0F}) {
        world.scene().instantiate({x, 0}).addComponent<Collider>({.radius = 5, .isStatic = true});
        world.step();
    }
    const Ears& ears = listenTo(addBody(world, {0, 5}));
    world.step();
    CHECK(ears.enters == 1);
}

}  // namespace lesson28
