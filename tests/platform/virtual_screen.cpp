#include "virtual_screen.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>

namespace platform_tests {

VirtualScreen::VirtualScreen() {
    // Xvfb picks a free display, and writes its number once it is ready.
    std::array<int, 2> ends{};
    REQUIRE(pipe(ends.data()) == 0);
    const std::string writeEnd = std::to_string(ends[1]);
    server_ = fork();
    REQUIRE(server_ >= 0);
    if (server_ == 0) {
        execlp("Xvfb", "Xvfb", "-displayfd", writeEnd.c_str(), "-noreset", "-nolisten", "tcp",
               "-screen", "0", "640x480x24", nullptr);
        _exit(1);
    }
    close(ends[1]);
    std::string display = ":";
    for (char digit = 0; read(ends[0], &digit, 1) == 1 && digit != '\n';) {
        display += digit;
    }
    close(ends[0]);
    INFO("these tests need Xvfb and xdotool");
    REQUIRE(display != ":");
    display_.emplace("DISPLAY", display.c_str());
}

VirtualScreen::~VirtualScreen() {
    kill(server_, SIGTERM);
    waitpid(server_, nullptr, 0);
}

void VirtualScreen::act(const std::string& commands) const {
    const std::string line = "xdotool search --onlyvisible --name 'Title of' " + commands;
    REQUIRE(std::system(line.c_str()) == 0);
}

}  // namespace platform_tests
