#include <cmath>

#include "formats/save.hpp"
#include "formats/scene.hpp"
#include "harness/catch.hpp"
#include "harness/marks.hpp"

namespace scene_and_save_test {

void checkRefused(const std::string& scene, const std::string& words) {
    const std::string error = harness::errorFrom([&] { formats::parseScene(scene); });
    INFO(scene.substr(0, 100) << " gave: " << error);
    CHECK(harness::mentions(error, words));
}

void checkSecondRefused(const std::string& object, const std::string& words) {
    checkRefused(R"({"version": 1, "objects": [{"prefab": "A"}, )" + object + "]}",
                 "object 2: " + words);
}

TEST_CASE("a scene file needs a known version and a list of objects", "[formats]") {
    checkRefused("", "not valid JSON");
    checkRefused("{\"version\": 1,\n\"objects\": [}", "line 2");
    checkRefused(R"({"objects": []})", "\"version\" is missing");
    checkRefused(R"({"version": 2, "things": []})", "it is version 2");
    checkRefused(R"({"version": 1})", "\"objects\" is missing");
    checkRefused(R"({"version": 1, "objects": {}})", "must be a list");
    checkRefused(std::string(100'000, '['), "levels of nesting");
}

TEST_CASE("nothing in a scene's object is ignored", "[formats]") {
    checkSecondRefused("7", "it must be a table");
    checkSecondRefused("{}", "\"prefab\" is missing");
    checkSecondRefused(R"({"prefab": 3})", "\"prefab\" must be text");
    checkSecondRefused(R"({"prefab": "A", "X": 1})",
                       "there is no key \"X\"; the choices are: prefab");
    checkSecondRefused(R"({"prefab": "A", "x": 1, "x": 2})", "\"x\" is given twice");
    checkSecondRefused(R"({"prefab": "A", "x": "1,5"})", "\"x\" must be a number");
    checkSecondRefused(R"({"prefab": "A", "y": 1e99})", "\"y\" must be a number");
    checkSecondRefused(R"({"prefab": "A", "children": 1})", "\"children\" must be a list");
    checkSecondRefused(R"({"prefab": "A", "properties": [1]})", "\"properties\" must be a table");
    checkSecondRefused(R"({"prefab": "A", "properties": {"a": []}})",
                       "\"a\" must be a number, some");
    checkSecondRefused(R"({"prefab": "A", "properties": {"a": 1, "a": 2}})",
                       "\"a\" is given twice");
}

TEST_CASE("a save keeps extreme numbers and refuses what it cannot keep", "[formats]") {
    const formats::ValueMap extremes{
        {"least", INT64_MIN}, {"most", INT64_MAX}, {"huge", 1e300}, {"tiny", 5e-324}, {"", ""}};
    CHECK(formats::parseSave(formats::printSave(extremes)) == extremes);
    CHECK_THROWS_AS(formats::printSave({{"speed", std::nan("")}}), formats::FormatError);
    CHECK_THROWS_AS(formats::printSave({{"name", "Zo\xEB"}}), formats::FormatError);
}

}  // namespace scene_and_save_test
