#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "course/base/files.hpp"

namespace course {

// A complete engine with its games: a day, `final`, or the learner's `work`.
struct Stage {
    enum class Kind { Day, Final, Work };

    Kind kind = Kind::Day;
    int day = 0;         // for `final`, one more than the last day; for `work`, 0
    std::string name{};  // "day09", "final" or "work"
    fs::path folder{};   // absolute

    bool isDay() const { return kind == Kind::Day; }
    bool isFinal() const { return kind == Kind::Final; }
    bool isWork() const { return kind == Kind::Work; }
    fs::path engineFolder() const { return folder / "engine"; }
    fs::path gameFolder(const std::string& game) const { return folder / "games" / game; }

    // The names of its games: the main one first, as its meson.build has them.
    std::vector<std::string> games() const;
    bool hasGame(const std::string& game) const;

    // Throws an Error that lists the choices unless it has this game.
    void requireGame(const std::string& game) const;
};

// A checkout of the course, as its folders describe it.
class Course {
public:
    // What is built goes into `buildFolder`, by default `build/` in the root.
    explicit Course(const fs::path& root, const fs::path& buildFolder = {});

    // The one that `./course` was run from: DAYBREAK_ROOT, and DAYBREAK_BUILD if it is set.
    static Course current();

    const fs::path& root() const { return root_; }
    const fs::path& buildFolder() const { return buildFolder_; }

    // Whether it is a published edition, which stops short of `final`.
    bool isEdition() const { return !fs::exists(root_ / "final"); }

    // The days that have an engine, in order.
    const std::vector<Stage>& days() const { return days_; }

    // The days, then `final` if it is here.
    std::vector<Stage> stages() const;

    // The learner's stage, whether or not it exists yet.
    Stage work() const;

    // These read what a user typed: `9`, `09` or `day09`, and for a stage also `final` or `work`.
    // They throw an Error that lists the choices.
    Stage stage(std::string_view name) const;
    Stage day(std::string_view name) const;
    Stage day(int number) const;

    // One stage, or all from A to B for `A-B`, such as `5-9` or `30-final`.
    std::vector<Stage> range(std::string_view text) const;

    // The stage before this one; nothing for the first day and for `work`.
    std::optional<Stage> before(const Stage& stage) const;

    // The newest stage, up to and including that day, which has the game.
    std::optional<Stage> latestAppearance(const std::string& game, int day) const;

    // Every game that has appeared up to and including that day, sorted.
    std::vector<std::string> gamesThrough(int day) const;

    // The path as it should be shown: relative to the root, if it is inside.
    std::string display(const fs::path& path) const;

private:
    std::optional<Stage> findDay(std::string_view name) const;
    std::string dayChoices() const;

    fs::path root_;
    fs::path buildFolder_;
    std::vector<Stage> days_;
};

// The number in `9`, `09` or `day09`, whether or not there is such a day.
std::optional<int> parseDayNumber(std::string_view name);

}  // namespace course
