#include "course/judge/diagnostics.hpp"

#include <cxxabi.h>

#include <cstdlib>
#include <memory>
#include <set>

#include "course/base/error.hpp"
#include "course/base/text.hpp"

namespace course {

void requireDiskSpace(const fs::path& folder) {
    constexpr std::uintmax_t leastSpace = 16U << 20U;
    if (fs::space(folder).available < leastSpace) {
        throw Error("the disk that holds {} is full", folder.string());
    }
}

void requireSoundMachine(const ProcessResult& result, const fs::path& folder) {
    if (result.succeeded()) {
        return;
    }
    requireDiskSpace(folder);
    if (result.timedOut) {
        throw Error("the compiler or linker did not finish; is the machine overloaded?");
    }
    const bool neverRan = result.exitCode >= 125 || result.output.starts_with("bwrap:");
    bool starved = false;
    for (const std::string& line : splitLines(result.output)) {
        // Lines that start with a space are the source's own words, quoted.
        for (const char* sign :
             {"No space left on device", "Disk quota exceeded", "Killed signal", "cannot execute",
              "Input/output error", "Resource temporarily unavailable"}) {
            starved = starved || (contains(line, sign) && !line.starts_with(' '));
        }
    }
    if (neverRan || starved || result.output.empty()) {
        throw Error("the compiler or linker could not do its work (status {}): {}", result.exitCode,
                    tidyDiagnostics(result.output));
    }
}

std::string tidyDiagnostics(const std::string& output, std::size_t mostLines) {
    constexpr std::size_t longestLine = 240;
    std::vector<std::string> kept;
    for (std::string line : splitLines(output)) {
        const bool isIncludeChain = line.starts_with("In file included from ") ||
                                    (line.starts_with("      ") && trim(line).starts_with("from "));
        if (isIncludeChain || line.starts_with("compilation terminated")) {
            continue;
        }
        if (kept.size() == mostLines) {
            kept.emplace_back("...");
            break;
        }
        if (line.starts_with("./")) {
            line.erase(0, 2);
        }
        kept.push_back(line.size() > longestLine ? line.substr(0, longestLine) + "..." : line);
    }
    return join(kept, "\n");
}

std::vector<std::string> undefinedSymbols(const std::string& linkerOutput) {
    constexpr const char* symbolCharacters =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";
    std::set<std::string> symbols;
    for (const std::string& line : splitLines(linkerOutput)) {
        const std::size_t complaint =
            std::min(line.find("undefined symbol"), line.find("undefined ref"));
        const std::size_t start = line.find("_Z", complaint);
        if (start != std::string::npos) {
            symbols.insert(
                line.substr(start, line.find_first_not_of(symbolCharacters, start) - start));
        }
    }
    return {symbols.begin(), symbols.end()};
}

std::string readableLinkErrors(const std::string& errors) {
    std::string text = "the code does not link:\n" + tidyDiagnostics(errors, 8);
    for (std::size_t at = text.find("_Z"); at != std::string::npos; at = text.find("_Z", at + 1)) {
        const std::size_t length = text.find_first_of(" \n'`)", at) - at;
        text.replace(at, length, shortFunctionName(text.substr(at, length)));
    }
    return text;
}

std::string shortFunctionName(const std::string& symbol) {
    const std::unique_ptr<char, void (*)(void*)> demangled(
        abi::__cxa_demangle(symbol.c_str(), nullptr, nullptr, nullptr), std::free);
    std::string name = demangled && symbol.starts_with("_Z") ? demangled.get() : symbol;
    name = replaceAll(replaceAll(name, "(anonymous namespace)::", ""), "[abi:cxx11]", "");
    return name.substr(0, name.find('('));
}

}  // namespace course
