#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace course {

struct Formula {
    std::string tex{};
    bool isDisplayed = false;  // on a line of its own
    std::string written{};     // with its dollar signs

    // An element for the page's script to typeset.
    std::string html() const;
};

// Markdown knows nothing of $maths$, and would take its \, _ and * for its own. So each formula is
// put aside before parsing, leaving a numbered code span in its place.
class Formulas {
public:
    std::string putAside(std::string_view markdown);

    // The formula that a code span with this text stands for, if it does.
    std::optional<Formula> find(std::string_view code) const;

    // Undoes `putAside`, for text that proved to be a block of code.
    std::string putBack(std::string text) const;

private:
    std::vector<Formula> formulas_;
};

}  // namespace course
