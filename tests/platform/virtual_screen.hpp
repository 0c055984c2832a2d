#pragma once

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <stdexcept>

#include "scoped_variable.hpp"

namespace platform_tests {

// An X server of our own (Xvfb), so that no window or key press reaches a real desktop. Windows
// open on it for as long as it lives.
class VirtualScreen {
public:
    VirtualScreen() : display_("DISPLAY", startServer().c_str()) {}
    ~VirtualScreen() {
        kill(server_, SIGTERM);
        waitpid(server_, nullptr, 0);
    }
    VirtualScreen(const VirtualScreen&) = delete;
    VirtualScreen& operator=(const VirtualScreen&) = delete;

private:
    // Xvfb picks a free display, and writes its number once it is ready.
    std::string startServer() {
        std::array<int, 2> ends{};
        if (pipe(ends.data()) != 0 || (server_ = fork()) < 0) {
            throw std::runtime_error("cannot start another process");
        }
        if (server_ == 0) {
            dup2(ends[1], STDOUT_FILENO);
            // It complains of each display that it finds taken.
            dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
            execlp("Xvfb", "Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen",
                   "0", "1280x720x24", nullptr);
            _exit(1);
        }
        close(ends[1]);
        std::string number;
        for (char digit = 0; read(ends[0], &digit, 1) == 1 && digit != '\n';) {
            number += digit;
        }
        close(ends[0]);
        if (number.empty()) {
            throw std::runtime_error("Xvfb is needed here, and it did not start");
        }
        return ":" + number;
    }

    pid_t server_ = 0;
    ScopedVariable driver_{"SDL_VIDEODRIVER", "x11"};
    ScopedVariable display_;
};

}  // namespace platform_tests
