#include "course/check/pictures.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "course/judge/digest.hpp"

namespace course {
namespace {

using nlohmann::json;

json picturesDrawnBy(const TestProgram& program, const LessonTest& test) {
    const fs::path file = program.folder->path() / "pictures.json";
    fs::remove(file);
    program.run({test}, {.findPlaces = false, .pictureFile = file});
    return fs::exists(file) ? json::parse(readFile(file)) : json::array();
}

json referencePictures(const Judge& judge, const Submission& reference,
                       const std::vector<TestFile>& files) {
    const TestProgram program = judge.build(reference, files);
    json pictures = json::object();
    for (const LessonTest& test : testsIn(files)) {
        pictures[test.name] = picturesDrawnBy(program, test);
    }
    return {{"version", 1}, {"tests", pictures}};
}

std::string pictureFileName(int day) {
    return fmt::format("{:02}.json", day);
}

// The file that holds them for the whole lesson, if this edition has them or can make them.
fs::path expectedPicturesFile(const Course& course, const Judge& judge, int day) {
    if (course.days().empty() || day > course.days().back().day) {
        return course.root() / "tests/pictures" / pictureFileName(day);
    }
    const std::vector<TestFile> files = lessonTests(course, day, day);
    const Submission reference{readSources(course.day(day).folder, gamesTestedBy(files))};
    Digest key;
    key.add(judge.compiler().toolchain().identity).add(reference.sources);
    for (const TestFile& file : files) {
        key.add(file.source);
    }
    const Cache cache(course.buildFolder() / "judge/objects");
    return cache.get(key.hex(), [&](const fs::path& folder) {
        writeFile(folder / "pictures", referencePictures(judge, reference, files).dump());
    }) / "pictures";
}

// Rounding differs between correct solutions, so numbers need only be close.
bool looksSame(const json& a, const json& b) {
    if (a.is_number() && b.is_number()) {
        return std::abs(a.get<double>() - b.get<double>()) < 0.1;
    }
    if (a.is_structured() && a.type() == b.type()) {
        return std::equal(a.begin(), a.end(), b.begin(), b.end(), looksSame);
    }
    return a == b;
}

}  // namespace

void writeExpectedPictures(const Course& course, int day, const fs::path& folder) {
    writeFile(folder / pictureFileName(day),
              readFile(expectedPicturesFile(course, Judge(course), day)));
}

std::optional<PicturePair> savePictures(const Course& course, const Judge& judge,
                                        const TestProgram& program, const LessonTest& test) {
    const json actual = picturesDrawnBy(program, test);
    const fs::path file =
        actual.empty() ? fs::path() : expectedPicturesFile(course, judge, test.lesson);
    if (!fs::exists(file)) {
        return std::nullopt;
    }
    const json expected = json::parse(readFile(file)).at("tests").value(test.name, json::array());
    const auto [ours, theirs] =
        std::mismatch(expected.begin(), expected.end(), actual.begin(), actual.end(), looksSame);
    if (ours == expected.end() || theirs == actual.end()) {
        return std::nullopt;
    }
    const fs::path folder = course.buildFolder() / "pictures";
    fs::create_directories(folder);
    const PicturePair pair{folder / "expected.png", folder / "actual.png"};
    runChecked({builtFile(course, Build::Debug, "shared/course/check/draw-marks"), pair.expected,
                pair.actual},
               {.input = json::array({*ours, *theirs}).dump()});
    return pair;
}

}  // namespace course
