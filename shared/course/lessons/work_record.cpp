#include "course/lessons/work_record.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "course/base/error.hpp"
#include "course/base/text.hpp"

namespace course {
namespace {

using nlohmann::json;

constexpr int recordVersion = 1;

int recordNumber(const json& object, const char* key, int lowest = 1) {
    constexpr int highest = 9999;
    const auto value = object.find(key);
    if (value == object.end() || !value->is_number_integer() || *value < lowest ||
        *value > highest) {
        throw Error("\"{}\" should be a whole number from {} to {}", key, lowest, highest);
    }
    return value->get<int>();
}

json parseShallow(std::string_view text) {
    constexpr int depthLimit = 8;
    if (text.size() > WorkRecord::sizeLimit) {
        throw Error("it is over the limit of {} bytes", WorkRecord::sizeLimit);
    }
    return json::parse(text, [](int depth, json::parse_event_t, json&) {
        if (depth > depthLimit) {
            throw Error("it is nested more than {} deep", +depthLimit);
        }
        return true;
    });
}

WorkRecord recordFrom(const json& saved) {
    if (const int version = recordNumber(saved, "version"); version != recordVersion) {
        throw Error("it has version {}, from a newer course; update this one", version);
    }
    WorkRecord record{recordNumber(saved, "day"), recordNumber(saved, "first_day")};
    if (saved.contains("passed_through")) {
        record.passedThrough = recordNumber(saved, "passed_through", 0);
    }
    for (const json& function : saved.value("supplied_functions", json::array())) {
        record.suppliedFunctions.push_back(
            {recordNumber(function, "lesson"), function.at("name").get<std::string>()});
    }
    for (const json& hints : saved.value("hints", json::array())) {
        record.hintsShown[recordNumber(hints, "lesson")] = recordNumber(hints, "shown");
    }
    return record;
}

SuppliedFunction asSupplied(const ListedFunction& exercise) {
    return {exercise.lesson, exercise.name + exercise.parameters};
}

}  // namespace

bool WorkRecord::wasSupplied(const ListedFunction& exercise) const {
    return lessonWasSupplied(exercise.lesson) ||
           std::ranges::find(suppliedFunctions, asSupplied(exercise)) != suppliedFunctions.end();
}

void WorkRecord::noteSupplied(const ListedFunction& exercise) {
    if (!wasSupplied(exercise)) {
        suppliedFunctions.push_back(asSupplied(exercise));
    }
}

WorkRecord parseWorkRecord(std::string_view text, const std::string& shownAs) {
    try {
        return recordFrom(parseShallow(text));
    } catch (const std::exception& error) {
        throw Error("cannot read {}: {}", shownAs, error.what());
    }
}

std::string formatWorkRecord(const WorkRecord& record) {
    json saved{{"version", recordVersion},
               {"day", record.day},
               {"first_day", record.firstDay},
               {"passed_through", record.passedThrough},
               {"supplied_functions", json::array()},
               {"hints", json::array()}};
    for (const SuppliedFunction& function : record.suppliedFunctions) {
        saved["supplied_functions"].push_back(
            json{{"lesson", function.lesson}, {"name", function.name}});
    }
    for (const auto& [lesson, shown] : record.hintsShown) {
        saved["hints"].push_back(json{{"lesson", lesson}, {"shown", shown}});
    }
    return saved.dump(2) + '\n';
}

WorkRecord readWorkRecord(const fs::path& workFolder) {
    const fs::path file = workFolder / WorkRecord::fileName;
    const std::string shownAs = (workFolder.filename() / WorkRecord::fileName).string();
    if (!fs::exists(workFolder)) {
        throw Error("there is no work/ yet; begin with ./course start 1");
    }
    if (!fs::exists(file)) {
        throw Error("{} is missing; restore it, or write one for the day that you are on: {}",
                    shownAs, R"({"version": 1, "day": 9, "first_day": 1})");
    }
    return parseWorkRecord(readFile(file), shownAs);
}

}  // namespace course
