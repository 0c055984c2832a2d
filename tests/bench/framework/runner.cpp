#include "bench/framework/runner.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <nlohmann/json.hpp>
#include <stdexcept>

namespace bench {
namespace {

struct Request {
    Rows rows{};
    bool wantsList = false;
    bool wantsJson = false;
};

// "swarm" stands for every row whose name is that, a dash and more.
void chooseRows(const Rows& rows, const std::string& name, Rows& chosen) {
    const std::size_t before = chosen.size();
    std::string choices;
    for (const Row& row : rows) {
        if (row.name == name || (row.name.starts_with(name + "-") && !row.onlyByName)) {
            chosen.push_back(row);
        }
        choices += (choices.empty() ? "" : ", ") + row.name;
    }
    if (chosen.size() == before) {
        throw std::invalid_argument("there is no row \"" + name + "\"; the rows are: " + choices);
    }
}

Request readRequest(const Rows& rows, const std::vector<std::string>& words) {
    Request request;
    bool hasOnly = false;
    for (const std::string& word : words) {
        if (word == "--json") {
            request.wantsJson = true;
        } else if (word == "--list") {
            request.wantsList = true;
        } else if (word == "--only") {
            hasOnly = true;
        } else if (word.starts_with("--only=")) {
            chooseRows(rows, word.substr(word.find('=') + 1), request.rows);
        } else if (hasOnly && !word.starts_with("-")) {
            chooseRows(rows, word, request.rows);
        } else {
            throw std::invalid_argument("unknown option \"" + word +
                                        "\"; the options are: --only NAME, --list, --json");
        }
    }
    if (hasOnly && request.rows.empty()) {
        throw std::invalid_argument("--only needs the name of a row; --list shows them");
    }
    if (request.rows.empty()) {
        request.rows = rows;
        std::erase_if(request.rows,
                      [&](const Row& row) { return row.onlyByName && !request.wantsList; });
    }
    return request;
}

// Some peers print a greeting, which must not end up in the JSON.
Result runAside(const Row& row) {
    std::fflush(stdout);
    const int output = dup(STDOUT_FILENO);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    Result result;
    try {
        result = row.run();
    } catch (const std::exception& error) {
        result = {.note = error.what(), .isSound = false};
    }
    std::fflush(stdout);
    dup2(output, STDOUT_FILENO);
    close(output);
    return result;
}

void printResult(const std::string& name, const Result& result) {
    std::string line =
        fmt::format("{:<20}{:>11}", name, result.seconds > 0 ? formatSeconds(result.seconds) : "");
    if (result.ratio) {
        line += fmt::format("  {:.2f}x {} ({})", *result.ratio, result.peer,
                            formatSeconds(result.peerSeconds));
    }
    if (result.ratio && result.target) {
        line += fmt::format(", target {:.3g}x {}", *result.target,
                            *result.ratio >= *result.target ? "met" : "MISSED");
    }
    fmt::print("{}{}\n    {}\n", line, result.isSound ? "" : "  FAILED", result.note);
}

nlohmann::ordered_json toJson(const std::string& name, const Result& result) {
    nlohmann::ordered_json row{{"name", name}, {"ratio", nullptr}, {"seconds", result.seconds}};
    if (result.ratio) {
        row["ratio"] = *result.ratio;
        row["peer"] = result.peer;
        row["peer_seconds"] = result.peerSeconds;
    }
    if (result.target) {
        row["target"] = *result.target;
    }
    row["sound"] = result.isSound;
    row["note"] = result.note;
    return row;
}

int runRequest(const Request& request) {
    auto rows = nlohmann::ordered_json::array();
    bool isSound = true;
    for (const Row& row : request.rows) {
        if (request.wantsList) {
            rows.push_back({{"name", row.name}});
            if (!request.wantsJson) {
                fmt::print("{}\n", row.name);
            }
            continue;
        }
        const Result result = runAside(row);
        isSound = isSound && result.isSound;
        rows.push_back(toJson(row.name, result));
        if (!request.wantsJson) {
            printResult(row.name, result);
        }
    }
    if (request.wantsJson) {
        const nlohmann::ordered_json all{{"version", 1}, {"rows", rows}};
        fmt::print("{}\n", all.dump(2, ' ', false, nlohmann::json::error_handler_t::replace));
    }
    return isSound ? 0 : 1;
}

}  // namespace

int runRows(const Rows& rows, const std::vector<std::string>& words) {
    try {
        return runRequest(readRequest(rows, words));
    } catch (const std::invalid_argument& error) {
        fmt::print(stderr, "course bench: {}\n", error.what());
        return 2;
    }
}

}  // namespace bench
