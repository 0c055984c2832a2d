#pragma once

#include <cstddef>
#include <mutex>
#include <string>
#include <string_view>

namespace course {

enum class Style { Bold = 1, Dim = 2, Red = 31, Green = 32, Yellow = 33, Cyan = 36 };

// Whether standard output is a terminal that shows colour, and NO_COLOR is unset.
bool useColor();

// The text in that style, or unchanged where colour is not in use.
std::string styled(Style style, std::string_view text);

// Asks a yes-or-no question. The answer is no when there is no terminal to ask on.
bool confirm(std::string_view question);

// Prints the text: through the user's pager on a terminal, and plainly elsewhere.
void page(const std::string& text);

// A line on standard error, "Grading [3/100] ada", that is redrawn on a terminal and gone at the
// end of the scope. Elsewhere it prints a line for each tenth. Safe from any thread.
class Progress {
public:
    Progress(std::string title, std::size_t total);
    ~Progress();

    // Counts one more as done.
    void advance(std::string_view what = {});

    // Prints a line on standard output without garbling the progress line.
    void printLine(std::string_view line);

private:
    void draw(std::string_view what) const;
    void erase() const;

    std::string title_;
    std::size_t total_;
    std::size_t done_ = 0;
    bool redraws_;
    std::mutex mutex_;
};

}  // namespace course
