#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>

#include "course/authoring/checks/checks.hpp"
#include "course/authoring/tables.hpp"
#include "course/base/text.hpp"
#include "course/lessons/lesson.hpp"
#include "course/source/text_form.hpp"

namespace course {
namespace {

constexpr std::size_t fewestHints = 3;
constexpr std::size_t fewestQuestions = 3;
constexpr std::array requiredSections{
    "The idea", "What changed",   "Your task", "Run it",
    "Hints",    "Check yourself", "Explore",   "In Unity and Godot"};

// The lines of `text` that `other` lacks, each on a line of its own after the label.
std::string linesOnlyIn(const std::string& text, const std::string& other, const char* label) {
    const std::vector<std::string> others = splitLines(other);
    std::string lines;
    for (const std::string& line : splitLines(text)) {
        if (std::ranges::find(others, line) == others.end()) {
            lines += fmt::format("\n  {} {}", label, line);
        }
    }
    return lines;
}

Problems unlessCurrent(const std::string& saved, const std::string& current,
                       const std::string& problem) {
    if (plainText(saved) == current) {
        return {};
    }
    return {problem + linesOnlyIn(saved, current, "it says ") +
            linesOnlyIn(current, saved, "in fact ")};
}

// The name by which GitHub lets a link point at a heading.
std::string anchorOf(const std::string& heading) {
    std::string anchor;
    for (const unsigned char byte : toLower(trim(heading))) {
        if (std::isalnum(byte) != 0 || byte == '-' || byte == '_' || byte == ' ' || byte >= 0x80) {
            anchor += byte == ' ' ? '-' : static_cast<char>(byte);
        }
    }
    return anchor;
}

bool hasAnchor(const fs::path& file, const std::string& anchor) {
    return std::ranges::any_of(splitLines(plainText(readFile(file))), [&](const std::string& line) {
        return line.starts_with('#') && anchorOf(line.substr(line.find(' ') + 1)) == anchor;
    });
}

bool leadsSomewhere(const fs::path& from, const std::string& link) {
    const std::vector<std::string> parts = split(replaceAll(link, "%20", " "), '#');
    const fs::path target = parts[0].empty() ? from : from.parent_path() / parts[0];
    return fs::exists(target) &&
           (parts.size() == 1 || target.extension() != ".md" || hasAnchor(target, parts[1]));
}

}  // namespace

Problems checkReadme(const Course& course, const Stage& day) {
    const Lesson lesson = readLesson(course, day.day);
    Problems problems = checkLinks(course, lesson.readme());
    const auto require = [&](bool holds, const std::string& what) {
        if (!holds) {
            problems.push_back(fmt::format("{} needs {}", course.display(lesson.readme()), what));
        }
    };
    const std::string opening = lesson.section("");
    require(opening.starts_with(fmt::format("# Day {}: ", day.day)),
            fmt::format("to begin \"# Day {}: Its title\"", day.day));
    require(contains(opening, "](screenshot.png)"), "screenshot.png under its title");
    for (const char* heading : requiredSections) {
        require(!trim(lesson.section(heading)).empty(),
                fmt::format("a section \"## {}\"", heading));
    }
    require(lesson.hints.size() >= fewestHints, "three hints, each a <details> with a <summary>");
    require(foldedBlocks(lesson.section("Check yourself")).size() >= fewestQuestions,
            "three questions under \"Check yourself\", each a <details> with a <summary>");
    return problems;
}

Problems checkChangesTable(const Course& course, const Stage& day) {
    const fs::path readme = day.folder / "README.md";
    return unlessCurrent(
        readFile(readme), currentReadme(course, day),
        fmt::format("{}: \"What changed\" is not the real diff. If the edit is a fix, make it on "
                    "the earliest day and ./course carry it; otherwise ./course refresh {}",
                    course.display(readme), day.day));
}

Problems checkTopics(const Course& course) {
    const std::string topics = readFile(course.root() / "TOPICS.md");
    const std::string current = currentTopics(course, topics);
    Problems problems =
        unlessCurrent(topics, current, "TOPICS.md is out of date; ./course refresh --quick");
    for (const int day : lessonDays(course)) {
        if (!contains(current, fmt::format("\n| {} | [", day))) {
            problems.push_back(fmt::format(
                "TOPICS.md has no \"## Days A to B:\" heading that covers day {}", day));
        }
    }
    return problems;
}

Problems checkLinks(const Course& course, const fs::path& file) {
    Problems problems;
    for (const std::string& link : linkTargets(readFile(file))) {
        if (!contains(link, ":") && !leadsSomewhere(file, link)) {
            problems.push_back(
                fmt::format("{} links to {}, which is not there", course.display(file), link));
        }
    }
    return problems;
}

Problems checkManualLinks(const Course& course) {
    std::vector<fs::path> files{fs::directory_iterator(course.root()), fs::directory_iterator()};
    for (const fs::path& file : listFiles(course.root() / "docs")) {
        files.push_back(course.root() / "docs" / file);
    }
    Problems problems;
    for (const fs::path& file : files) {
        if (file.extension() == ".md") {
            std::ranges::move(checkLinks(course, file), std::back_inserter(problems));
        }
    }
    return problems;
}

}  // namespace course
