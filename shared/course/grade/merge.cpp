#include <algorithm>
#include <map>

#include "course/base/error.hpp"
#include "course/base/text.hpp"
#include "course/grade/actions.hpp"
#include "course/grade/reports/reports.hpp"

namespace course {
namespace {

void requireEveryShard(const std::map<int, std::string>& folders, int shards) {
    constexpr std::size_t mostNamed = 10;
    std::vector<std::string> missing;
    for (int shard = 1; shard <= shards && missing.size() < mostNamed; ++shard) {
        if (!folders.contains(shard)) {
            missing.push_back(fmt::format("{}/{}", shard, shards));
        }
    }
    if (!missing.empty()) {
        throw Error("shard {} is missing, so nothing was merged", join(missing, ", "));
    }
}

Gradebook mergeShards(const std::vector<std::string>& folders) {
    Gradebook merged;
    std::map<int, std::string> seen;
    for (const std::string& folder : folders) {
        Gradebook shard = readGradebook(fs::path(folder) / gradebookName);
        if (!seen.empty() && (shard.classKey != merged.classKey || shard.shards != merged.shards)) {
            throw Error(
                "{} and {} are not shards of one run: their students, tests or options differ",
                folders.front(), folder);
        }
        if (!seen.emplace(shard.shard, folder).second) {
            throw Error("{} and {} are both shard {}/{}", seen.at(shard.shard), folder, shard.shard,
                        shard.shards);
        }
        if (seen.size() == 1) {
            merged = std::move(shard);
            continue;
        }
        merged.referenceFingerprints.merge(shard.referenceFingerprints);
        std::move(shard.students.begin(), shard.students.end(),
                  std::back_inserter(merged.students));
    }
    requireEveryShard(seen, merged.shards);
    merged.shard = merged.shards = 1;
    std::sort(merged.students.begin(), merged.students.end(),
              [](const StudentGrade& a, const StudentGrade& b) { return a.position < b.position; });
    return merged;
}

}  // namespace

int mergeReports(const Course& /*course*/, const Arguments& arguments) {
    Gradebook book = mergeShards(arguments.list("DIR"));
    if (arguments.has("--gradescope")) {
        writeFile(arguments.text("--gradescope"), gradescopeResults(book));
    }
    return publishGrades(std::move(book), arguments.text("--out"));
}

}  // namespace course
