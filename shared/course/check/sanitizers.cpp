#include "course/check/sanitizers.hpp"

#include <map>

#include "course/base/text.hpp"
#include "course/judge/runner_report.hpp"

namespace course {
namespace {

std::string inPlainWords(const std::string& kind) {
    const std::string local = "it used a local variable whose scope had ended";
    const std::string outside = "it went outside an array";
    const std::map<std::string, std::string> meanings{
        {"heap-use-after-free", "it used something that had already been destroyed"},
        {"stack-use-after-scope", local},
        {"stack-use-after-return", local},
        {"heap-buffer-overflow", outside},
        {"stack-buffer-overflow", outside},
        {"global-buffer-overflow", outside},
        {"attempting", "it deleted something twice, or something that `new` did not make"}};
    return (meanings.contains(kind) ? meanings.at(kind) : "it misused memory") +
           " (AddressSanitizer: " + kind + ")";
}

// The section is lines such as "    #2 0x4061f3  (program+0x4061f3)", up to an empty one.
std::vector<Place> placesInSection(const TestProgram& program, const std::string& output,
                                   std::string_view heading) {
    const std::size_t start = std::min(output.find(heading), output.size());
    std::vector<RawResult> section(1);
    for (const std::string& line :
         splitLines(output.substr(start, output.find("\n\n", start) - start))) {
        if (trim(line).starts_with('#') && contains(line, "0x")) {
            // A sanitizer has already stepped back from the return address to the call.
            section[0].addresses.push_back(std::stoull(line.substr(line.find("0x")), nullptr, 16) +
                                           1);
        }
    }
    findPlaces(program, section);
    return section[0].result.stack;
}

std::optional<std::string> restOfLineAfter(const std::string& output, std::string_view marker) {
    const std::size_t at = output.find(marker);
    if (at == std::string::npos) {
        return std::nullopt;
    }
    return output.substr(at + marker.size(), output.find('\n', at) - at - marker.size());
}

}  // namespace

std::optional<MemoryFault> readMemoryFault(const TestProgram& program, const std::string& output) {
    if (const auto report = restOfLineAfter(output, "ERROR: AddressSanitizer: ")) {
        return MemoryFault{"crashed: " + inPlainWords(split(*report, ' ').front()),
                           placesInSection(program, output, "freed by thread")};
    }
    if (const auto report = restOfLineAfter(output, "runtime error: ")) {
        return MemoryFault{.cause = "crashed: " + *report};
    }
    return std::nullopt;
}

}  // namespace course
