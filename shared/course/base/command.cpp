#include "course/base/command.hpp"

#include "course/base/build.hpp"
#include "course/base/error.hpp"
#include "course/base/process.hpp"
#include "course/base/text.hpp"

namespace course {

std::string Arguments::text(const std::string& name, const std::string& fallback) const {
    return has(name) ? list(name).back() : fallback;
}

int Arguments::number(const std::string& name, int fallback, int lowest, int highest) const {
    if (!has(name)) {
        return fallback;
    }
    const std::optional<int> value = parseInteger(text(name));
    if (!value || *value < lowest || *value > highest) {
        throw Error("{} must be a whole number from {} to {}, not '{}'", name, lowest, highest,
                    text(name));
    }
    return *value;
}

Action forwardTo(const std::string& target, const std::string& command,
                 const std::vector<std::string>& packageGroups) {
    return [=](const Course& course, const Arguments& arguments) -> int {
        ensurePackages(course, packageGroups);
        CommandLine line{builtFile(course, Build::Debug, target), command};
        line.insert(line.end(), arguments.words.begin(), arguments.words.end());
        replaceProcess(line);
    };
}

}  // namespace course
