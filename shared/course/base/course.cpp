#include "course/base/course.hpp"

#include <algorithm>
#include <set>

#include "course/base/error.hpp"
#include "course/base/process.hpp"
#include "course/base/text.hpp"

namespace course {

std::vector<std::string> Stage::games() const {
    std::vector<std::string> names = listFolders(folder / "games");
    const fs::path buildFile = folder / "meson.build";
    const std::string listing = fs::exists(buildFile) ? readFile(buildFile) : "";
    const std::size_t start = listing.find("games = [");
    std::stable_sort(names.begin(), names.end(), [&](const auto& a, const auto& b) {
        return listing.find("'" + a + "'", start) < listing.find("'" + b + "'", start);
    });
    return names;
}

bool Stage::hasGame(const std::string& game) const {
    const std::vector<std::string> names = listFolders(folder / "games");
    return std::find(names.begin(), names.end(), game) != names.end();
}

void Stage::requireGame(const std::string& game) const {
    if (!hasGame(game)) {
        throw Error("{} has no game '{}'; choose from {}", name, game, join(games(), ", "));
    }
}

Course::Course(const fs::path& root, const fs::path& buildFolder)
    : root_(fs::canonical(root)),
      buildFolder_(buildFolder.empty() ? root_ / "build" : fs::absolute(buildFolder)) {
    for (const std::string& name : listFolders(root_ / "days")) {
        const fs::path folder = root_ / "days" / name;
        const std::optional<int> number = parseInteger(split(name, '-').front());
        if (number && fs::is_directory(folder / "engine")) {
            days_.push_back({Stage::Kind::Day, *number, fmt::format("day{:02}", *number), folder});
        }
    }
}

Course Course::current() {
    return Course(environmentVariable("DAYBREAK_ROOT").value_or(DAYBREAK_SOURCE),
                  environmentVariable("DAYBREAK_BUILD").value_or(""));
}

std::vector<Stage> Course::stages() const {
    std::vector<Stage> all = days_;
    if (fs::is_directory(root_ / "final/engine")) {
        const int number = days_.empty() ? 1 : days_.back().day + 1;
        all.push_back({Stage::Kind::Final, number, "final", root_ / "final"});
    }
    return all;
}

Stage Course::work() const {
    return {Stage::Kind::Work, 0, "work", root_ / "work"};
}

Stage Course::stage(std::string_view name) const {
    if (name == "work") {
        return work();
    }
    const std::vector<Stage> all = stages();
    const bool hasFinal = !all.empty() && all.back().isFinal();
    if (name == "final" && hasFinal) {
        return all.back();
    }
    if (const std::optional<Stage> found = findDay(name)) {
        return *found;
    }
    // Only a published edition lacks `final`.
    const bool isLater = name == "final" || parseDayNumber(name) > static_cast<int>(days_.size());
    if (!hasFinal && isLater) {
        throw Error("'{}' is not in this edition; choose {} or work", name, dayChoices());
    }
    throw Error("there is no stage '{}'; choose {}{} or work", name, dayChoices(),
                hasFinal ? ", final" : "");
}

Stage Course::day(std::string_view name) const {
    if (const std::optional<Stage> found = findDay(name)) {
        return *found;
    }
    if (isEdition() && parseDayNumber(name) > static_cast<int>(days_.size())) {
        throw Error("day '{}' is not in this edition; choose {}", name, dayChoices());
    }
    throw Error("there is no day '{}'; choose {}", name, dayChoices());
}

Stage Course::day(int number) const {
    return day(std::to_string(number));
}

std::vector<Stage> Course::range(std::string_view text) const {
    const std::vector<std::string> ends = split(text, '-');
    if (ends.size() != 2 || ends[0].empty() || ends[1].empty()) {
        return {stage(text)};
    }
    const Stage first = day(ends[0]);
    const Stage last = stage(ends[1]);
    if (last.day < first.day) {
        throw Error("'{}' is not a range; write the earlier day first, as in 5-9", text);
    }
    std::vector<Stage> chosen = stages();
    std::erase_if(chosen,
                  [&](const Stage& each) { return each.day < first.day || each.day > last.day; });
    return chosen;
}

std::optional<Stage> Course::before(const Stage& stage) const {
    std::optional<Stage> previous;
    for (const Stage& each : days_) {
        if (each.day < stage.day) {
            previous = each;
        }
    }
    return previous;
}

std::optional<Stage> Course::latestAppearance(const std::string& game, int day) const {
    std::optional<Stage> latest;
    for (const Stage& each : stages()) {
        if (each.day <= day && fs::is_directory(each.gameFolder(game))) {
            latest = each;
        }
    }
    return latest;
}

std::vector<std::string> Course::gamesThrough(int day) const {
    std::set<std::string> names;
    for (const Stage& each : stages()) {
        if (each.day <= day) {
            const std::vector<std::string> games = listFolders(each.folder / "games");
            names.insert(games.begin(), games.end());
        }
    }
    return {names.begin(), names.end()};
}

std::string Course::display(const fs::path& path) const {
    const fs::path relative = path.lexically_relative(root_);
    return (relative.empty() || *relative.begin() == ".." ? path : relative).string();
}

std::optional<Stage> Course::findDay(std::string_view name) const {
    const std::optional<int> number = parseDayNumber(name);
    for (const Stage& each : days_) {
        if (each.day == number) {
            return each;
        }
    }
    return std::nullopt;
}

std::string Course::dayChoices() const {
    return days_.empty() ? "a day" : fmt::format("{} to {}", days_.front().day, days_.back().day);
}

std::optional<int> parseDayNumber(std::string_view name) {
    return parseInteger(name.starts_with("day") ? name.substr(3) : name);
}

}  // namespace course
