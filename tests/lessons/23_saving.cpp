#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <fstream>

#include "harness/world.hpp"
#include "platform/files.hpp"

namespace lesson23 {
using namespace engine;
using namespace harness;
using Path = std::filesystem::path;

struct Folder : platform::TemporaryFolder {
    Path save = path() / "save.json";

    Path write(const std::string& name, const std::string& bytes) const {
        std::ofstream(path() / name, std::ios::binary) << bytes;
        return path() / name;
    }
    std::string read(const std::string& name) const {
        return platform::readFile(path() / name, 1 << 20);
    }
    long fileCount() const {
        return std::distance(std::filesystem::directory_iterator(path()), {});
    }
};

// While this lives no file can grow past 1,000 bytes, and a write that tries calls the handler.
struct SmallDisk {
    explicit SmallDisk(void (*handler)(int)) : oldHandler(std::signal(SIGXFSZ, handler)) {
        getrlimit(RLIMIT_FSIZE, &oldLimit);
        const rlimit small{.rlim_cur = 1000, .rlim_max = oldLimit.rlim_max};
        setrlimit(RLIMIT_FSIZE, &small);
    }
    ~SmallDisk() {
        setrlimit(RLIMIT_FSIZE, &oldLimit);
        std::signal(SIGXFSZ, oldHandler);
    }

    void (*oldHandler)(int);
    rlimit oldLimit{};
};

const Values smallSave{{{"best", 120}}};
const Values largeSave{{{"best", 500}, {"diary", std::string(3000, 'x')}}};

struct Crate : GameObject {
    std::int64_t weight;

    explicit Crate(const Values& properties)
        : GameObject("Crate"), weight(properties.integer("weight", 5)) {
        transform() = {.position = {1, 1}, .rotation = 0.5F, .scale = {2, 3}};
    }
};

PrefabFactory prefabs() {
    PrefabFactory factory;
    factory.add<GameObject>("Marker");
    factory.add("Crate",
                {.make = [](const Values& given) { return std::make_unique<Crate>(given); },
                 .propertyNames = {"weight"}});
    return factory;
}

std::vector<Ref<GameObject>> load(World& world, const std::string& text) {
    const Folder folder;
    return loadSceneFile(world.scene(), prefabs(), folder.write("level.json", text));
}

std::string sceneWith(const std::string& objects) {
    return R"({"version": 1, "objects": [)" + objects + "]}";
}

TEST_CASE("replacing a file leaves the new bytes and nothing else",
          "[day23][points:1][fn:replaceFile]") {
    const Folder folder;
    replaceFile(folder.save, "a long first version");
    replaceFile(folder.save, "second");
    REQUIRE(folder.fileCount() == 1);
    CHECK(folder.read("save.json") == "second");
}

TEST_CASE("saved values come back exactly in the next run", "[day23][points:1][fn:replaceFile]") {
    const Values stored{{{"best", std::int64_t{11111111111111111}},
                         {"name", "Zoë \"Z\"\n"},
                         {"volume", 0.1},
                         {"whole", 3.0},
                         {"won", true}}};
    World world;
    CHECK(world.scene().saveFile().load().byName.empty());
    CHECK(world.scene().saveFile().store(stored));
    world.relaunch();
    const Values loaded = world.scene().saveFile().load();
    CHECK(loaded.integer("best") == 11111111111111111);
    CHECK(loaded.byName == stored.byName);
}

TEST_CASE("a game that is killed while saving keeps its old save",
          "[day23][points:2][fn:replaceFile]") {
    const Folder folder;
    SaveFile(folder.save).store(smallSave);
    const pid_t game = fork();
    REQUIRE(game >= 0);
    if (game == 0) {
        const SmallDisk disk([](int /*signal*/) { std::raise(SIGKILL); });
        SaveFile(folder.save).store(largeSave);
        _exit(0);
    }
    int status = 0;
    waitpid(game, &status, 0);
    INFO("the game was killed 1,000 bytes into a save; write somewhere else first, then rename");
    CHECK(WIFSIGNALED(status));
    CHECK(SaveFile(folder.save).load().integer("best") == 120);

    INFO("what the killed game left behind should not get in the way of the next save");
    SaveFile(folder.save).store(largeSave);
    CHECK(SaveFile(folder.save).load().integer("best") == 500);
}

TEST_CASE("a full disk is reported and leaves the old save", "[day23][points:2][fn:replaceFile]") {
    const Folder folder;
    SaveFile file(folder.save);
    file.store(smallSave);
    bool isStored = true;
    const std::string warning = warningsFrom([&] {
        const SmallDisk disk(SIG_IGN);
        isStored = file.store(largeSave);
    });
    INFO("when the write fails, remove the half-written file and let the error go on up");
    CHECK_FALSE(isStored);
    CHECK(mentions(warning, "save.json: not saved"));
    CHECK(file.load().integer("best") == 120);
    CHECK(folder.fileCount() == 1);
}

TEST_CASE("each file that is kept aside gets the first free number",
          "[day23][points:1][fn:keepAside]") {
    const Folder folder;
    folder.write("save.json.damaged-3", "third");
    for (const std::string number : {"1", "2", "4"}) {
        const std::string name = "save.json.damaged-" + number;
        REQUIRE(keepAside(folder.write("save.json", number)) == folder.path() / name);
        CHECK(folder.read(name) == number);
        CHECK_FALSE(std::filesystem::exists(folder.save));
    }
    CHECK(folder.read("save.json.damaged-3") == "third");
}

TEST_CASE("a damaged save is kept aside and reported", "[day23][points:1][fn:keepAside]") {
    const Folder folder;
    SaveFile file(folder.write("save.json", R"({"version": 1, "values": {"best": 12)"));
    CHECK(mentions(warningsFrom([&] { CHECK(file.load().byName.empty()); }), "damaged"));
    REQUIRE(mentions(file.problem(), "save.json.damaged-1"));
    CHECK(mentions(folder.read("save.json.damaged-1"), "\"best\": 12"));

    INFO("even a game that stores without loading first should not overwrite one");
    folder.write("save.json", "scribble");
    warningsFrom([&] { CHECK(file.store(smallSave)); });
    CHECK(folder.read("save.json.damaged-2") == "scribble");
}

TEST_CASE("a save from a newer game is left where it is", "[day23]") {
    const Folder folder;
    const std::string newer = R"({"version": 2, "slots": []})";
    SaveFile file(folder.write("save.json", newer));
    warningsFrom([&] {
        CHECK(file.load().byName.empty());
        CHECK(mentions(file.problem(), "not loaded"));
        CHECK_FALSE(file.store(smallSave));
    });
    CHECK(mentions(file.problem(), "version 2"));
    CHECK(folder.read("save.json") == newer);
}

TEST_CASE("a value is read only as the kind that it is", "[day23]") {
    const Values values{
        {{"three", 3}, {"four", 4.0}, {"half", 0.5}, {"name", "Ada"}, {"on", true}}};
    CHECK(values.number("three") == 3);
    CHECK(values.integer("four") == 4);
    CHECK(values.number("half") == 0.5);
    CHECK(values.text("name") == "Ada");
    CHECK(values.flag("on"));
    CHECK(values.integer("missing", 7) == 7);
    CHECK(errorFrom([&] { values.integer("half"); }) == "\"half\" must be a whole number");
    CHECK(errorFrom([&] { values.number("name"); }) == "\"name\" must be a number");
}

TEST_CASE("an entry names and places its object", "[day23][points:2][fn:makeObject]") {
    const auto object = makeObject(prefabs(), {.prefab = "Crate",
                                               .name = "Ann",
                                               .x = 30,
                                               .y = -40,
                                               .degrees = 90,
                                               .scaleX = 5,
                                               .scaleY = -7});
    CHECK(object->name == "Ann");
    CHECK(object->transform().position == near({30, -40}));
    INFO("the prefab comes turned by 0.5 and scaled by (2, 3); the entry adds to that");
    CHECK(object->transform().rotation == about(0.5 + pi / 2));
    CHECK(object->transform().scale == near({10, -21}));
}

TEST_CASE("a prefab gets its properties and keeps its own name",
          "[day23][points:1][fn:makeObject]") {
    const auto object = makeObject(prefabs(), {.prefab = "Crate", .properties = {{"weight", 9}}});
    REQUIRE(object->name == "Crate");
    CHECK(dynamic_cast<Crate&>(*object).weight == 9);
}

TEST_CASE("an unknown prefab or property is an error that lists the known ones",
          "[day23][points:1][fn:makeObject]") {
    CHECK(mentions(errorFrom([] { makeObject(prefabs(), {.prefab = "crate"}); }), "Marker, Crate"));
    const formats::SceneEntry misspelt{.prefab = "Crate",
                                       .properties = {{"weight", 1}, {"wieght", 9}}};
    const std::string error = errorFrom([&] { makeObject(prefabs(), misspelt); });
    CHECK(mentions(error, "wieght"));
    CHECK(mentions(error, "weight"));
}

TEST_CASE("a scene file fills a scene in order with children under their parents",
          "[day23][points:2][fn:spawnEntries]") {
    World world;
    const auto objects = load(world, "\xEF\xBB\xBF" + sceneWith(R"(
        {"prefab": "Crate"},
        {"prefab": "Marker", "name": "shelf", "x": 100, "children": [
            {"prefab": "Marker", "x": 10, "y": 5}, {"prefab": "Crate"}]},
        {"prefab": "Marker"})") + "\r\n");
    REQUIRE(objects.size() == 5);
    CHECK(world.scene().objectCount() == 5);
    CHECK(world.scene().find("shelf") == objects[1]);
    CHECK(objects[2]->worldPosition() == near({110, 5}));
    CHECK(objects[3]->parent() == objects[1].get());
    CHECK(objects[4]->parent() == nullptr);
}

TEST_CASE("a mistake in a scene file is located and adds nothing",
          "[day23][points:2][fn:spawnEntries]") {
    World world;
    const std::string text = sceneWith(R"({"prefab": "Marker"}, {"prefab": "Marker", "children": [
        {"prefab": "Crate", "properties": {"weight": "heavy"}}]})");
    CHECK(mentions(errorFrom([&] { load(world, text); }),
                   "level.json: object 2.1: \"weight\" must be a whole number"));
    INFO("make every object before adding the first");
    CHECK(world.scene().objectCount() == 0);
}

TEST_CASE("typing adds characters and Backspace takes them off",
          "[day23][points:1][fn:afterTyping]") {
    CHECK(afterTyping("A", "da", 8) == "Ada");
    CHECK(afterTyping("Ada", "\b\bnn", 8) == "Ann");
    CHECK(afterTyping("A", "\b\b\bB", 8) == "B");
}

TEST_CASE("typing counts characters and not bytes", "[day23][points:2][fn:afterTyping]") {
    INFO("in UTF-8, ë is two bytes and ★ is three");
    CHECK(afterTyping("Zoë", "\b", 8) == "Zo");
    CHECK(afterTyping("ë", "★abc", 3) == "ë★a");
    CHECK(afterTyping("abc", "d\b★", 3) == "ab★");
}

TEST_CASE("typed text keeps its order and lasts one frame", "[day23]") {
    World world;
    world.play("type é; press Backspace; repeat Backspace; type xy");
    CHECK(world.context().input.typedText() == "é\b\bxy");
    world.step();
    CHECK(world.context().input.typedText().empty());
}

TEST_CASE("only a press of Backspace is typed as one", "[day23]") {
    World world;
    world.play("press Left; press Backspace; release Backspace");
    CHECK(world.context().input.typedText() == "\b");
}

}  // namespace lesson23
