#pragma once

#include <string>
#include <string_view>
#include <vector>

// As much of Markdown as a lesson's README needs to be its manifest.
namespace course {

struct MarkdownSection {
    std::string heading{};  // without its "## "; empty for what comes before the first
    std::string text{};
};

// A block that starts folded: <details><summary>summary</summary> text </details>
struct Folded {
    std::string summary{};
    std::string text{};
};

std::vector<MarkdownSection> markdownSections(std::string_view markdown);

// The cells of each row of the first table, leaving out its header.
std::vector<std::vector<std::string>> tableRows(std::string_view markdown);

std::vector<Folded> foldedBlocks(std::string_view markdown);

// Where each link and picture points, leaving out what only looks like one inside code or maths.
std::vector<std::string> linkTargets(std::string_view markdown);

// "`text`" without its backticks; anything else unchanged.
std::string withoutBackticks(const std::string& cell);

// The words in lines of at most `width` columns, the first begun by `firstPrefix` and the others
// by `prefix`. Each ends in a line end.
std::string wrapWords(std::string_view text, const std::string& firstPrefix,
                      const std::string& prefix, std::size_t width = 100);

}  // namespace course
