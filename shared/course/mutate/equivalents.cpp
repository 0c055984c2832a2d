#include "course/mutate/equivalents.hpp"

#include "course/base/error.hpp"
#include "course/base/text.hpp"
#include "course/source/text_form.hpp"

namespace course {

std::map<std::string, std::string> readEquivalents(const Course& course) {
    const fs::path folder = course.root() / "tests/mutants";
    std::map<std::string, std::string> reasons;
    for (const fs::path& file : listFiles(folder)) {
        // Several names in a row share the reason that follows them.
        std::vector<std::string> names;
        std::string reason;
        for (const std::string& line : splitLines(plainText(readFile(folder / file)))) {
            if (trim(line).empty() || line.starts_with('#')) {
                continue;
            }
            if (line.starts_with(' ') || line.starts_with('\t')) {
                reason = trim(join({reason, trim(line)}, " "));
                for (const std::string& name : names) {
                    reasons[name] = reason;
                }
                continue;
            }
            if (!reason.empty()) {
                names.clear();
                reason.clear();
            }
            names.push_back(trim(line));
        }
        if (!names.empty() && reason.empty()) {
            throw Error("{}: give a reason, indented, below \"{}\"", course.display(folder / file),
                        names.back());
        }
    }
    return reasons;
}

}  // namespace course
