#include "course/merging/line_merge.hpp"

#include "course/base/error.hpp"
#include "course/base/process.hpp"
#include "course/base/text.hpp"

namespace course {

Merged mergeLines(const std::string& base, const std::string& first, const std::string& second,
                  const std::string& firstName, const std::string& secondName) {
    const TemporaryFolder folder;
    writeFile(folder.path() / "base", base);
    writeFile(folder.path() / "first", first);
    writeFile(folder.path() / "second", second);
    const ProcessResult result = runProcess({"git", "merge-file", "--stdout", "-L", firstName, "-L",
                                             "before", "-L", secondName, "first", "base", "second"},
                                            {.folder = folder.path()});
    // Its exit status counts the conflicts, up to this.
    constexpr int mostConflicts = 127;
    if (result.exitCode > mostConflicts) {
        throw Error("git merge-file failed: {}", trim(result.errors));
    }
    return {result.output, result.exitCode};
}

}  // namespace course
