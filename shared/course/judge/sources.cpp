#include "course/judge/sources.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "course/base/text.hpp"
#include "course/lessons/starter.hpp"
#include "course/source/text_form.hpp"

namespace course {
namespace {

// Reads a submission's folders, keeping count of how much it has read.
class SourceReader {
public:
    explicit SourceReader(const fs::path& root) : root_(fs::canonical(root)) {}

    void readFolder(const fs::path& folder) {
        if (!fs::exists(fs::symlink_status(root_ / folder))) {
            return;
        }
        requireInside(root_, root_ / folder);
        if (fs::is_directory(root_ / folder)) {
            for (const auto& entry : fs::recursive_directory_iterator(root_ / folder)) {
                readEntry(entry);
            }
        }
    }

    FileSet sources;

private:
    void readEntry(const fs::directory_entry& entry) {
        const std::string name = entry.path().native().substr(root_.native().size() + 1);
        if (++entries_ > 10 * mostSourceFiles || sources.size() == mostSourceFiles) {
            throw Rejection(
                fmt::format("there are too many files; the limit is {} of C++", mostSourceFiles));
        }
        const bool wanted = isSourceName(entry.path());
        std::error_code loop;
        if (entry.is_symlink() && (wanted || entry.is_directory(loop))) {
            requireInside(root_, entry.path());
        }
        if (!wanted || !entry.is_regular_file()) {
            return;
        }
        bytes_ += entry.file_size();
        if (entry.file_size() > largestSourceFile || bytes_ > largestSubmission) {
            throw Rejection(
                fmt::format("{} is too large; the limits are {} MB a file and {} MB in all", name,
                            largestSourceFile >> 20U, largestSubmission >> 20U));
        }
        sources[name] = plainText(readFile(entry.path()));
    }

    fs::path root_;
    std::size_t entries_ = 0;
    std::size_t bytes_ = 0;
};

}  // namespace

void requireInside(const fs::path& root, const fs::path& path) {
    std::error_code broken;
    const fs::path target = fs::canonical(path, broken).lexically_relative(root);
    if (broken || target.empty() || *target.begin() == "..") {
        throw Rejection(fmt::format("{} is a link to something outside the submission",
                                    path.lexically_relative(root).string()));
    }
}

bool isSourceName(const fs::path& file) {
    static const std::set<std::string> extensions{".cpp", ".hpp", ".h",   ".hh", ".hxx",
                                                  ".inl", ".ipp", ".tpp", ".inc"};
    return extensions.contains(file.extension()) && !file.filename().native().starts_with('.');
}

FileSet readSources(const fs::path& folder, const std::set<std::string>& games) {
    SourceReader reader(folder);
    reader.readFolder("engine");
    for (const std::string& game : games) {
        reader.readFolder(fs::path("games") / game);
    }
    return std::move(reader.sources);
}

FileSet readBaseline(const Lesson& lesson, const std::set<std::string>& games) {
    const fs::path starter = readyMadeStarter(lesson);
    return readSources(fs::is_directory(starter) ? starter : lesson.folder, games);
}

std::set<std::string> gamesTestedBy(const std::vector<TestFile>& files) {
    constexpr std::string_view directive = "#include \"games/";
    std::set<std::string> games;
    for (const TestFile& file : files) {
        for (std::size_t at = file.source.find(directive); at != std::string::npos;
             at = file.source.find(directive, at)) {
            at += directive.size();
            games.insert(file.source.substr(at, file.source.find('/', at) - at));
        }
    }
    return games;
}

FileSet readCourseHeaders() {
    FileSet headers;
    for (const fs::path folder : {"shared/platform", "shared/formats", "tests/harness"}) {
        const fs::path whole = DAYBREAK_SOURCE / folder;
        const std::size_t prefix = whole.parent_path().native().size() + 1;
        for (const auto& entry : fs::recursive_directory_iterator(whole)) {
            if (entry.path().native().ends_with(".hpp")) {
                headers[entry.path().native().substr(prefix)] = readFile(entry.path());
            }
        }
    }
    return headers;
}

std::vector<std::string> compiledFiles(const FileSet& sources) {
    std::vector<std::string> files;
    for (const auto& [path, contents] : sources) {
        if (path.ends_with(".cpp")) {
            files.push_back(path);
        }
    }
    return files;
}

std::set<std::string> filesDiffering(const FileSet& sources, const FileSet& baseline) {
    std::set<std::string> differing;
    for (const auto& [path, contents] : sources) {
        const auto other = baseline.find(path);
        if (other == baseline.end() || other->second != contents) {
            differing.insert(path);
        }
    }
    return differing;
}

}  // namespace course
