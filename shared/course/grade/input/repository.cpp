#include "course/grade/input/repository.hpp"

#include <sys/resource.h>

#include "course/base/error.hpp"
#include "course/base/text.hpp"
#include "course/grade/input/roster.hpp"
#include "course/judge/diagnostics.hpp"
#include "course/judge/sources.hpp"

namespace course {
namespace {

constexpr std::size_t mostLateCommits = 50;

void limitGit() {
    const rlimit oneGigabyte{1U << 30U, 1U << 30U};
    const rlimit twoMinutes{120, 120};
    setrlimit(RLIMIT_FSIZE, &oneGigabyte);
    setrlimit(RLIMIT_CPU, &twoMinutes);
}

bool isReal(const fs::path& path, fs::file_type type) {
    return fs::symlink_status(path).type() == type;
}

std::string firstComplaint(const ProcessResult& result) {
    const std::vector<std::string> lines = splitLines(trim(result.errors));
    return lines.empty() ? "git failed" : replaceAll(lines.front(), "fatal: ", "");
}

struct TreeEntry {
    std::string name;
    bool isLink;
    std::size_t size;
};

}  // namespace

std::optional<fs::path> gitFolderOf(const fs::path& folder) {
    for (const fs::path& candidate : {folder / ".git", folder / "."}) {
        if (isReal(candidate, fs::file_type::directory) &&
            isReal(candidate / "objects", fs::file_type::directory) &&
            isReal(candidate / "HEAD", fs::file_type::regular)) {
            return candidate;
        }
    }
    return std::nullopt;
}

ProcessResult Repository::git(const CommandLine& words, const std::string& input) const {
    CommandLine command{"git", "--git-dir=" + folder_.string(), "--no-replace-objects"};
    command.insert(command.end(), words.begin(), words.end());
    ProcessResult result =
        runProcess(command, {.environment = {{"GIT_TERMINAL_PROMPT", "0"},
                                             {"GIT_ALLOW_PROTOCOL", "https:http:ssh:git"},
                                             {"LC_ALL", "C"}},
                             .input = input,
                             .timeLimitSeconds = 900,
                             .outputLimit = 3 * largestSubmission,
                             .inChild = limitGit});
    if (result.timedOut) {
        throw Error("git {} did not finish in 15 minutes", words.front());
    }
    if (!result.succeeded()) {
        requireDiskSpace(folder_.parent_path());
    }
    return result;
}

std::string Repository::read(const CommandLine& words, const std::string& input) const {
    ProcessResult result = git(words, input);
    if (result.outputCut) {
        throw Rejection("the repository has too many files or commits");
    }
    if (!result.succeeded()) {
        throw Missing("the repository is damaged: " + firstComplaint(result));
    }
    return std::move(result.output);
}

// Only plain files, and none from objects/info, where a repository can point at another.
void Repository::copyFrom(const fs::path& gitFolder) const {
    const auto take = [&](const fs::path& file) {
        if (isReal(gitFolder / file, fs::file_type::regular)) {
            fs::create_directories((folder_ / file).parent_path());
            std::error_code otherDisk;
            fs::create_hard_link(gitFolder / file, folder_ / file, otherDisk);
            fs::copy_file(gitFolder / file, folder_ / file, fs::copy_options::skip_existing,
                          otherDisk);
            requireDiskSpace(folder_);
        }
    };
    for (const fs::path part : {"objects", "refs"}) {
        fs::create_directories(folder_ / part);
        if (isReal(gitFolder / part, fs::file_type::directory)) {
            for (const fs::path& file : listFiles(gitFolder / part)) {
                if (*file.begin() != "info") {
                    take(part / file);
                }
            }
        }
    }
    for (const char* file : {"HEAD", "packed-refs", "shallow"}) {
        take(file);
    }
}

Repository::Repository(const std::string& source, fs::path folder, bool needsHistory)
    : folder_(std::move(folder)) {
    if (!isGitUrl(source)) {
        copyFrom(source);
        return;
    }
    CommandLine clone{
        "clone", "--quiet", "--bare", "--template=", "--no-tags", "--", source, folder_};
    if (!needsHistory) {
        clone.insert(clone.begin() + 1, "--depth=1");
    }
    if (const ProcessResult result = git(clone); !result.succeeded()) {
        throw Missing("it cannot be cloned: " + firstComplaint(result));
    }
}

Repository::Choice Repository::choose(const std::string& pinned,
                                      const std::optional<Deadline>& deadline) const {
    const ProcessResult start =
        git({"rev-parse", "--verify", "--quiet", (pinned.empty() ? "HEAD" : pinned) + "^{commit}"});
    // A branch can be named like a hash, and git prefers the branch.
    if (!start.succeeded() || !start.output.starts_with(pinned)) {
        throw Missing(pinned.empty() ? "the repository is empty"
                                     : "the repository has no commit " + pinned);
    }
    if (!pinned.empty() || !deadline) {
        return {trim(start.output)};
    }
    Choice choice;
    for (const std::string& line :
         splitLines(read({"rev-list", "--first-parent", "--format=%H %ct %cI", "HEAD", "--"}))) {
        const std::vector<std::string> fields = split(line, ' ');
        if (fields.size() != 3) {
            continue;
        }
        if (std::strtoll(fields[1].c_str(), nullptr, 10) <= deadline->time) {
            choice.hash = fields[0];
            break;
        }
        if (choice.later.size() < mostLateCommits) {
            choice.later.push_back({fields[0], fields[2]});
        }
    }
    return choice;
}

void Repository::unpack(const std::string& hash, Unpacker& unpacker) const {
    std::vector<TreeEntry> entries;
    std::string request;
    // Each is "100644 blob HASH     SIZE\tNAME".
    for (const std::string& line : split(read({"ls-tree", "-r", "-l", "-z", hash}), '\0')) {
        const std::size_t tab = line.find('\t');
        const std::string name = line.substr(tab + 1);
        const bool isLink = line.starts_with("120000");
        if (tab == std::string::npos || line.compare(7, 4, "blob") != 0 ||
            !unpacker.wants(name, isLink)) {
            continue;
        }
        const std::size_t size = std::strtoull(line.c_str() + line.rfind(' ', tab), nullptr, 10);
        if (size > largestSourceFile) {
            unpacker.addFile(name, std::string(largestSourceFile + 1, ' '));
        } else {
            entries.push_back({name, isLink, size});
            request += line.substr(12, line.find(' ', 12) - 12) + "\n";
        }
    }
    const std::string blobs = read({"cat-file", "--batch=%(objectsize)"}, request);
    std::size_t at = 0;
    for (const TreeEntry& entry : entries) {
        const std::string header = fmt::format("{}\n", entry.size);
        if (at > blobs.size() || blobs.compare(at, header.size(), header) != 0) {
            throw Missing("the repository is damaged: it lacks the contents of " + entry.name);
        }
        const std::string contents = blobs.substr(at + header.size(), entry.size);
        entry.isLink ? unpacker.addLink(entry.name, contents)
                     : unpacker.addFile(entry.name, contents);
        at += header.size() + entry.size + 1;
    }
    unpacker.finish();
}

}  // namespace course
