// What sources include and define, found by reading their directives.
#include <fmt/format.h>

#include <algorithm>

#include "course/base/text.hpp"
#include "course/judge/sources.hpp"
#include "course/source/tokens.hpp"

namespace course {
namespace {

struct Include {
    std::string name{};  // empty if a macro supplies it
    bool isQuoted = false;
    std::size_t offset = 0;
};

std::vector<Include> includesIn(const std::string& source) {
    std::vector<Include> includes;
    for (std::size_t at = source.find('#'); at != std::string::npos;
         at = source.find('#', at + 1)) {
        const std::size_t before = at == 0 ? at - 1 : source.find_last_not_of(" \t", at - 1);
        const std::size_t word = source.find_first_not_of(" \t", at + 1);
        const bool startsLine = before == std::string::npos || source[before] == '\n';
        if (!startsLine || word == std::string::npos || source.compare(word, 7, "include") != 0) {
            continue;
        }
        const std::size_t open = source.find_first_of("\"<\n", word);
        if (open == std::string::npos || source[open] == '\n') {
            includes.push_back({.offset = at});
        } else {
            const std::size_t close = source.find_first_of("\">\n", open + 1);
            includes.push_back(
                {source.substr(open + 1, close - open - 1), source[open] == '"', at});
        }
    }
    return includes;
}

std::string besideFile(const std::string& file, const std::string& name) {
    const std::string joined = file.substr(0, file.rfind('/') + 1) + name;
    return contains(joined, "./") ? fs::path(joined).lexically_normal().string() : joined;
}

std::string placeOf(const std::string& path, const std::string& source, std::size_t offset) {
    return fmt::format("{}:{}", path, std::count(source.data(), source.data() + offset, '\n') + 1);
}

void requireOwnIncludes(const std::string& path, const std::string& source) {
    for (const Include& include : includesIn(source)) {
        if (include.name.starts_with('/') || besideFile(path, include.name).starts_with("../")) {
            throw Rejection(fmt::format("{}: cannot include {}, which is outside the submission",
                                        placeOf(path, source, include.offset), include.name));
        }
    }
}

bool isTestMacro(std::string_view name) {
    const auto isOrExtends = [&](std::string_view macro, std::string_view variant) {
        return name == macro || name.starts_with(fmt::format("{}_{}", macro, variant));
    };
    for (const char* variant : {"FALSE", "THROWS", "NOTHROW", "THAT"}) {
        if (isOrExtends("CHECK", variant) || isOrExtends("REQUIRE", variant)) {
            return true;
        }
    }
    return isOrExtends("FAIL", "CHECK") || name == "TEST_CASE" || name.starts_with("CATCH_") ||
           name.starts_with("INTERNAL_CATCH_");
}

void requireTestMacrosUntouched(const std::string& path, const std::string& source) {
    const std::string unspliced = replaceAll(source, "\\\n", "");
    if (!contains(unspliced, "undef") && !contains(unspliced, "define ") &&
        !contains(unspliced, "define\t") && !contains(unspliced, "define/")) {
        return;
    }
    // Without its # a directive splits into tokens like any other line.
    const std::string open = replaceAll(unspliced, "#", " ");
    const std::vector<Token> tokens = codeTokens(open);
    for (std::size_t index = 1; index < tokens.size(); ++index) {
        const std::string_view verb = tokens[index - 1].text;
        if ((verb == "define" || verb == "undef") && isTestMacro(tokens[index].text)) {
            throw Rejection(fmt::format("{}: a header may not redefine {}, which the tests use",
                                        placeOf(path, open, tokens[index].offset),
                                        tokens[index].text));
        }
    }
}

}  // namespace

void requireFairSources(const FileSet& sources) {
    std::vector<std::string> headers;
    for (const auto& [path, source] : sources) {
        requireOwnIncludes(path, source);
        if (!path.ends_with(".cpp")) {
            headers.push_back(path);
        }
    }
    for (const auto& [path, source] : includedBy(sources, headers)) {
        requireTestMacrosUntouched(path, source);
    }
}

FileSet includedBy(const FileSet& tree, const std::vector<std::string>& files) {
    FileSet found;
    std::vector<std::string> waiting = files;
    while (!waiting.empty()) {
        const auto file = tree.find(waiting.back());
        waiting.pop_back();
        if (file == tree.end() || !found.insert(*file).second) {
            continue;
        }
        for (const Include& include : includesIn(file->second)) {
            if (include.name.empty()) {
                return tree;
            }
            waiting.push_back(besideFile("", include.name));
            if (include.isQuoted) {
                waiting.push_back(besideFile(file->first, include.name));
            }
        }
    }
    return found;
}

}  // namespace course
