#include <algorithm>
#include <map>

#include "harness/world.hpp"

namespace lesson06 {
using namespace engine;
using namespace harness;

// Makes another of itself when it starts, until there have been enough.
struct Chain : Component {
    Chain(int& counter, bool sameObject) : started(counter), staysOnObject(sameObject) {}

    void start() override {
        if (++started < 20) {
            GameObject& next = staysOnObject ? gameObject() : scene().instantiate();
            next.addComponent<Chain>(started, staysOnObject);
        }
    }

    int& started;
    bool staysOnObject;
};

TEST_CASE("an object made during a frame starts in the next",
          "[day06][points:2][fn:Scene::admitNewcomers]") {
    World world;
    std::vector<Probe*> lasers;
    Probe& gun = world.spawn<Probe>();
    gun.whenUpdated = [&] { lasers.push_back(&world.spawn<Probe>()); };
    world.step(40);
    CHECK(gun.starts == 1);
    REQUIRE(lasers.size() == 40);
    CHECK(lasers.front()->starts == 1);
    CHECK(lasers.front()->updates == 39);
    INFO("the newest has not had its start yet, so it must not have had an update");
    CHECK(lasers.back()->updates == 0);
}

TEST_CASE("a component added later starts once before its first update",
          "[day06][points:2][fn:GameObject::admitNewComponents][fn:Scene::admitNewcomers]") {
    Log log;
    World world;
    const Probe& old = world.spawn<Probe>();
    world.step();
    for (const std::string name : {"a", "b"}) {
        Probe& late = old.gameObject().addComponent<Probe>();
        late.whenStarted = [&log, name] { log.push_back("start " + name); };
        late.whenUpdated = [&log, name] { log.push_back("update " + name); };
    }
    world.step(2);
    CHECK(log == Log{"start a", "start b", "update a", "update b", "update a", "update b"});
    CHECK(old.starts == 1);
}

TEST_CASE("an object made by a start starts in the same frame",
          "[day06][points:1][fn:Scene::admitNewcomers]") {
    World world;
    int started = 0;
    world.spawn<Chain>(started, false);
    world.step();
    CHECK(started == 20);
}

TEST_CASE("a component added by a start starts in the same frame",
          "[day06][points:1][fn:GameObject::admitNewComponents]") {
    World world;
    int started = 0;
    world.spawn<Chain>(started, true);
    world.step();
    CHECK(started == 20);
}

TEST_CASE("new prefabs are drawn over older objects in the order made",
          "[day06][points:1][fn:Scene::admitNewcomers]") {
    struct Dot : GameObject {
        explicit Dot(Color color) {
            addComponent<Polygon>({.points = shapes::triangle(5), .fill = color});
        }
    };
    World world;
    world.scene().instantiate<Dot>({}, "red");
    world.step();
    world.scene().instantiate<Dot>({}, "green");
    world.scene().instantiate<Dot>({}, "blue");
    CHECK(world.nextPicture().fillColors() == std::vector<Color>{"red", "green", "blue"});
}

TEST_CASE("random values are spread evenly from 0 up to 1", "[day06][points:1][fn:Random::value]") {
    Random random(7);
    std::map<int, int> tenths;
    for (int draw = 0; draw < 5000; ++draw) {
        ++tenths[static_cast<int>(std::floor(random.value() * 10.0))];
    }
    CHECK(tenths.size() == 10);
    for (int tenth = 0; tenth < 10; ++tenth) {
        INFO("of 5000 values, about 500 should fall in tenth number " << tenth);
        CHECK(tenths[tenth] == about(500, 110));
    }
}

TEST_CASE("even the largest random bits give a value below 1",
          "[day06][points:1][fn:Random::value]") {
    Random random(0x31628AF67B2131AB);  // its first 64 bits are all ones
    const float value = random.value();
    CHECK(value > 0.99F);
    INFO("a float keeps only 24 bits, so dividing more than that can round up to 1");
    CHECK(value < 1);
}

TEST_CASE("a random range fills its interval", "[day06][points:1][fn:Random::range]") {
    Random random(7);
    std::vector<float> values(2000);
    std::generate(values.begin(), values.end(), [&] { return random.range(-3, 8); });
    std::sort(values.begin(), values.end());
    CHECK(values.front() == about(-2.95, 0.05));
    CHECK(values[1000] == about(2.5, 0.6));
    CHECK(values.back() == about(7.95, 0.05));
}

TEST_CASE("a random integer includes both ends as often as the rest",
          "[day06][points:2][fn:Random::integer]") {
    Random random(7);
    std::map<int, int> counts;
    for (int draw = 0; draw < 3000; ++draw) {
        ++counts[random.integer(-2, 3)];
    }
    CHECK(counts.size() == 6);
    for (int face = -2; face <= 3; ++face) {
        INFO("of 3000 throws from -2 to 3, about 500 should be " << face);
        CHECK(counts[face] == about(500, 110));
    }
    CHECK(random.integer(4, 4) == 4);
}

TEST_CASE("a chance comes true that share of the time", "[day06][points:1][fn:Random::chance]") {
    Random random(7);
    const auto hitsIn2000 = [&](float probability) {
        int hits = 0;
        for (int draw = 0; draw < 2000; ++draw) {
            hits += random.chance(probability) ? 1 : 0;
        }
        return hits;
    };
    CHECK(hitsIn2000(0.25F) == about(500, 100));
    CHECK(hitsIn2000(0) == 0);
    CHECK(hitsIn2000(1) == 2000);
    INFO("a chance of 0 should fail even when the value is exactly 0");
    CHECK_FALSE(Random(0x61C8864680B583EB).chance(0));  // its first 64 bits are all zeros
}

TEST_CASE("the same seed gives the same game", "[day06][points:1][fn:Random::value]") {
    const auto firstValue = [](std::uint64_t seed) {
        World world({.seed = seed});
        return world.spawn<Probe>().random().value();
    };
    CHECK(firstValue(5) == firstValue(5));
    CHECK(firstValue(5) != firstValue(6));
}

TEST_CASE("the random bits are those of SplitMix64 on every machine", "[day06]") {
    Random random(0);
    CHECK(random.nextBits() == 0xE220A8397B1DCDAF);
    CHECK(random.nextBits() == 0x6E789E6AA1B965F4);
}

}  // namespace lesson06
