#include "course/grade/gradebook.hpp"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "course/base/error.hpp"
#include "course/base/text.hpp"

namespace course {

using nlohmann::json;

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(GradedTest, lesson, name, verdict, message, points, hidden,
                                   supplied)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Commit, hash, time)
NLOHMANN_JSON_SERIALIZE_ENUM(Status, {{Status::GraderError, "grader_error"},
                                      {Status::Graded, "graded"},
                                      {Status::Missing, "missing"}})

namespace {

constexpr int formatVersion = 1;

json numberOrNull(std::optional<double> number) {
    if (!number) {
        return nullptr;
    }
    return *number == std::round(*number) ? json(std::lround(*number)) : json(*number);
}

json studentToJson(const StudentGrade& student, double maxScore) {
    const Identity& who = student.who;
    return {{"id", who.id},
            {"name", who.name},
            {"email", who.email},
            {"login", who.login},
            {"number", who.number},
            {"canvas_id", who.canvasId},
            {"section", who.section},
            {"position", student.position},
            {"status", student.status},
            {"reason", student.reason},
            {"score", numberOrNull(student.score())},
            {"max_score", numberOrNull(maxScore)},
            {"marks", numberOrNull(student.marks)},
            {"tests", student.tests},
            {"broken", student.broken},
            {"commit", student.commit},
            {"late_commits", student.lateCommits},
            {"notes", student.notes},
            {"fingerprints", student.fingerprints},
            {"flags", student.flags}};
}

StudentGrade studentFromJson(const json& entry) {
    return {.who = {entry.at("id"), entry.at("name"), entry.at("email"), entry.at("login"),
                    entry.at("number"), entry.at("canvas_id"), entry.at("section")},
            .position = entry.at("position"),
            .status = entry.at("status"),
            .reason = entry.at("reason"),
            .tests = entry.at("tests"),
            .broken = entry.at("broken"),
            .marks = entry.at("marks").is_null() ? std::nullopt
                                                 : std::optional(entry.at("marks").get<double>()),
            .commit = entry.at("commit"),
            .lateCommits = entry.at("late_commits"),
            .notes = entry.at("notes"),
            .fingerprints = entry.at("fingerprints"),
            .flags = entry.at("flags")};
}

// Each student is converted and dropped as soon as it is parsed: as JSON it is ten times the size.
Gradebook parseGradebook(const std::string& text, const fs::path& file) {
    Gradebook book;
    std::string key;
    const auto onEvent = [&](int depth, json::parse_event_t event, json& parsed) {
        if (depth == 1 && event == json::parse_event_t::key) {
            key = parsed;
        } else if (depth == 1 && key == "version" && parsed != formatVersion) {
            throw Error("{} is of version {}, but this tool reads version {}", file.string(),
                        parsed.dump(), formatVersion);
        } else if (depth == 2 && event == json::parse_event_t::object_end && key == "students") {
            book.students.push_back(studentFromJson(parsed));
            return false;
        }
        return true;
    };
    const json top = json::parse(text, onEvent);
    book.assignment = top.at("assignment");
    book.days = top.at("days");
    book.deadline = top.at("deadline");
    book.maxScore = top.at("max_score");
    book.referenceFingerprints = top.at("reference_fingerprints");
    book.shard = top.at("shard");
    book.shards = top.at("shards");
    book.classKey = top.at("class_key");
    return book;
}

}  // namespace

std::string statusName(Status status) {
    return json(status);
}

std::optional<double> StudentGrade::score() const {
    if (status == Status::GraderError && tests.empty()) {
        return std::nullopt;
    }
    double total = marks.value_or(0);
    for (const GradedTest& test : tests) {
        total += test.score();
    }
    return std::max(0.0, std::round(total * 100) / 100);
}

std::optional<double> StudentGrade::scoreToImport() const {
    return status == Status::Missing ? std::nullopt : score();
}

Gradebook readGradebook(const fs::path& file) {
    try {
        return parseGradebook(readFile(file), file);
    } catch (const json::exception& error) {
        throw Error("{} is damaged: {}", file.string(), printable(error.what()).substr(0, 200));
    }
}

void writeGradebook(const fs::path& file, const Gradebook& book) {
    const json top{{"assignment", book.assignment},
                   {"days", book.days},
                   {"deadline", book.deadline},
                   {"max_score", numberOrNull(book.maxScore)},
                   {"reference_fingerprints", book.referenceFingerprints},
                   {"shard", book.shard},
                   {"shards", book.shards},
                   {"class_key", book.classKey}};
    // A line for each student, so that two runs can be compared with `diff`.
    const std::string fields = top.dump();
    std::string text = fmt::format("{{\"version\":{},{},\"students\":[", formatVersion,
                                   fields.substr(1, fields.size() - 2));
    for (const StudentGrade& student : book.students) {
        text += (&student == book.students.data() ? "\n" : ",\n") +
                studentToJson(student, book.maxScore).dump();
    }
    writeFile(file, text += "\n]}\n");
}

std::string formatTests(const std::vector<GradedTest>& tests) {
    return json{{"version", formatVersion}, {"tests", tests}}.dump();
}

std::vector<GradedTest> parseTests(const std::string& text) {
    return json::parse(text).at("tests");
}

std::string printable(std::string_view text) {
    const std::string valid =
        json::parse(json(text).dump(-1, ' ', false, json::error_handler_t::replace));
    std::string clean;
    for (std::size_t at = 0; at < valid.size(); ++at) {
        const auto byte = static_cast<unsigned char>(valid[at]);
        if (valid.compare(at, 2, "\033[") == 0) {
            at = std::min(valid.find_first_not_of("0123456789;?", at + 2), valid.size());
        } else if ((byte >= ' ' && byte != 127) || byte == '\n' || byte == '\t') {
            clean += valid[at];
        }
    }
    // XML forbids these two.
    return replaceAll(replaceAll(clean, "\xEF\xBF\xBE", ""), "\xEF\xBF\xBF", "");
}

std::string scoreText(std::optional<double> score) {
    return score ? fmt::format("{:.10g}", *score) : "";
}

}  // namespace course
