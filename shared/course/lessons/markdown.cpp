#include "course/lessons/markdown.hpp"

#include "course/base/text.hpp"

namespace course {
namespace {

bool isCodeFence(const std::string& line) {
    return trim(line).starts_with("```");
}

// A bar that belongs to a cell is written "\|".
std::vector<std::string> tableCells(const std::string& row) {
    std::vector<std::string> cells(1);
    for (std::size_t index = 1; index < row.size(); ++index) {
        if (row[index] != '|') {
            cells.back() += row[index];
        } else if (row[index - 1] == '\\') {
            cells.back().back() = '|';
        } else {
            cells.back() = trim(cells.back());
            cells.emplace_back();
        }
    }
    cells.back() = trim(cells.back());
    if (cells.back().empty()) {
        cells.pop_back();
    }
    return cells;
}

// Removes from `text` everything through the next `marker`, and returns what came before that.
std::string_view takeThrough(std::string_view& text, std::string_view marker) {
    const std::string_view taken = text.substr(0, text.find(marker));
    text.remove_prefix(std::min(text.size(), taken.size() + marker.size()));
    return taken;
}

std::string withoutSpans(std::string_view text, std::string_view delimiter) {
    std::string outside;
    while (!text.empty()) {
        outside += takeThrough(text, delimiter);
        takeThrough(text, delimiter);
    }
    return outside;
}

}  // namespace

std::vector<MarkdownSection> markdownSections(std::string_view markdown) {
    std::vector<MarkdownSection> sections(1);
    bool inCode = false;
    for (const std::string& line : splitLines(markdown)) {
        inCode = inCode != isCodeFence(line);
        if (!inCode && line.starts_with("## ")) {
            sections.push_back({.heading = trim(line.substr(3))});
        } else {
            sections.back().text += line + '\n';
        }
    }
    return sections;
}

std::vector<std::vector<std::string>> tableRows(std::string_view markdown) {
    constexpr int headerLines = 2;
    std::vector<std::vector<std::string>> rows;
    int tableLines = 0;
    for (const std::string& line : splitLines(markdown)) {
        const bool isRow = trim(line).starts_with('|');
        if (!isRow && tableLines > 0) {
            break;
        }
        if (isRow && ++tableLines > headerLines) {
            rows.push_back(tableCells(trim(line)));
        }
    }
    return rows;
}

std::vector<Folded> foldedBlocks(std::string_view markdown) {
    std::vector<Folded> blocks;
    while (contains(markdown, "<summary>")) {
        takeThrough(markdown, "<summary>");
        const std::string summary = trim(takeThrough(markdown, "</summary>"));
        blocks.push_back({summary, trim(takeThrough(markdown, "</details>"))});
    }
    return blocks;
}

std::vector<std::string> linkTargets(std::string_view markdown) {
    std::vector<std::string> targets;
    for (const std::string& line : splitLines(withoutSpans(withoutSpans(markdown, "```"), "$$"))) {
        const std::string prose = withoutSpans(withoutSpans(line, "`"), "$");
        std::string_view rest = prose;
        while (contains(rest, "](")) {
            takeThrough(rest, "](");
            targets.push_back(split(takeThrough(rest, ")"), ' ').front());
        }
    }
    return targets;
}

std::string withoutBackticks(const std::string& cell) {
    const bool isCode = cell.size() > 1 && cell.starts_with('`') && cell.ends_with('`');
    return isCode ? cell.substr(1, cell.size() - 2) : cell;
}

std::string wrapWords(std::string_view text, const std::string& firstPrefix,
                      const std::string& prefix, std::size_t width) {
    std::string wrapped;
    std::string line;
    for (const std::string& word : split(text, ' ')) {
        if (line.empty()) {
            line = firstPrefix + word;
        } else if (line.size() + 1 + word.size() <= width) {
            line += ' ' + word;
        } else {
            wrapped += line + '\n';
            line = prefix + word;
        }
    }
    return wrapped + line + '\n';
}

}  // namespace course
