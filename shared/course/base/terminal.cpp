#include "course/base/terminal.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <iostream>

#include "course/base/process.hpp"
#include "course/base/text.hpp"

namespace course {
namespace {

bool isCapableTerminal(int descriptor) {
    return isatty(descriptor) != 0 && environmentVariable("TERM") != "dumb";
}

}  // namespace

bool useColor() {
    return isCapableTerminal(STDOUT_FILENO) && !environmentVariable("NO_COLOR");
}

std::string styled(Style style, std::string_view text) {
    return useColor() ? fmt::format("\033[{}m{}\033[0m", static_cast<int>(style), text)
                      : std::string(text);
}

bool confirm(std::string_view question) {
    if (isatty(STDIN_FILENO) == 0) {
        return false;
    }
    std::fflush(stdout);
    fmt::print(stderr, "{} [y/N] ", question);
    std::string answer;
    std::getline(std::cin, answer);
    answer = toLower(trim(answer));
    return answer == "y" || answer == "yes";
}

void page(const std::string& text) {
    const std::string pager =
        environmentVariable("PAGER").value_or(findProgram("less") ? "less" : "cat");
    // As git does: keep colours, and do not page what fits on the screen.
    setenv("LESS", "FRX", 0);
    std::fflush(stdout);
    std::FILE* pipe = isCapableTerminal(STDOUT_FILENO) ? popen(pager.c_str(), "w") : nullptr;
    if (pipe == nullptr) {
        fmt::print("{}", text);
        return;
    }
    // Leaving the pager early is not an error.
    const auto handler = std::signal(SIGPIPE, SIG_IGN);
    std::fwrite(text.data(), 1, text.size(), pipe);
    pclose(pipe);
    std::signal(SIGPIPE, handler);
}

Progress::Progress(std::string title, std::size_t total)
    : title_(std::move(title)), total_(total), redraws_(isCapableTerminal(STDERR_FILENO)) {
    draw("");
}

Progress::~Progress() {
    erase();
}

void Progress::advance(std::string_view what) {
    const std::lock_guard lock(mutex_);
    ++done_;
    draw(what);
    if (!redraws_ && total_ >= 10 && done_ * 10 / total_ != (done_ - 1) * 10 / total_) {
        fmt::print(stderr, "{} [{}/{}]\n", title_, done_, total_);
    }
}

void Progress::printLine(std::string_view line) {
    const std::lock_guard lock(mutex_);
    erase();
    fmt::print("{}\n", line);
    std::fflush(stdout);
    draw("");
}

void Progress::draw(std::string_view what) const {
    if (redraws_) {
        fmt::print(stderr, "\r\033[K{} [{}/{}] {:.50}", title_, done_, total_, what);
    }
}

void Progress::erase() const {
    if (redraws_) {
        std::fputs("\r\033[K", stderr);
    }
}

}  // namespace course
