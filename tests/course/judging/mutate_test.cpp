#include <algorithm>

#include "course/base/text.hpp"
#include "course/judging/tiny_course.hpp"
#include "course/mutate/mutants.hpp"
#include "harness/catch.hpp"

namespace course::mutate_test {

std::vector<std::string> mutantNames(const std::string& source) {
    std::mt19937 random(1);
    std::vector<std::string> names;
    for (const Mutant& mutant : mutantsOf("f.cpp", source, findFunctions(source).at(0), random)) {
        names.push_back(mutant.name);
    }
    return names;
}

TEST_CASE("operators and signs are mutated, but not templates or pointers") {
    CHECK(mutantNames("int f(int* p) {\n    return static_cast<int>(*p) * -p[i] != a;\n}") ==
          std::vector<std::string>{"f: return static_cast<int>(*p) / -p[i] != a;",
                                   "f: return static_cast<int>(*p) * p[i] != a;",
                                   "f: return static_cast<int>(*p) * -p[i] == a;"});
}

TEST_CASE("statements and early returns are dropped, but never the last return") {
    CHECK(mutantNames("int f() {\n    if (a) {\n        return b;\n    }\n    g({c, d});\n"
                      "    return e;\n}") ==
          std::vector<std::string>{"f: without return b;", "f: without g({c, d});"});
}

TEST_CASE("mutate lists what a lesson misses, and leaves out what is judged equivalent") {
    const TinyCourse tiny;
    const ProcessResult weak = tiny.run({"mutate", "2"});
    INFO(weak.output << weak.errors);
    CHECK(weak.exitCode == 1);
    CHECK(contains(weak.output,
                   "days/02-boxes/engine/box.cpp:8 (|| to &&)\n"
                   "perimeter: if (width < 0 && height < 0) {\n"));
    CHECK_FALSE(contains(weak.output, "area:"));
    CHECK_FALSE(contains(weak.output, "stubbed"));

    tiny.write("tests/mutants/02.txt",
               weak.output.substr(0, weak.output.find("day02:")) + "  Why.\n");
    const ProcessResult judged = tiny.run({"mutate", "2"});
    CHECK(judged.exitCode == 0);
    CHECK(contains(judged.output, "adjusted 100.0%"));
    CHECK_FALSE(contains(judged.output, "raw 100.0%"));
}

TEST_CASE("a mutant that does not compile is not counted") {
    const TinyCourse tiny;
    tiny.writeAll("days/02-boxes",
                  TinyCourse::withArea("return (std::string(width * height, 'x') + \"\").size();"));
    const ProcessResult result = tiny.run({"mutate", "2"});
    INFO(result.output << result.errors);
    // One subtracts strings, and the other drops the declaration of `total`.
    CHECK(contains(result.output, "; 2 more did not compile"));
}

TEST_CASE("every lesson notices each of its functions left as a stub", "[.slow]") {
    const ProcessResult result = runProcess({realCourse().root() / "course", "mutate", "--stubs"});
    INFO(result.output << result.errors);
    CHECK(result.succeeded());
}

}  // namespace course::mutate_test
