#include "platform/input_script.hpp"

#include <cstdlib>
#include <stdexcept>

#include "target.hpp"

void fuzz::read(std::string_view input) {
    try {
        if (platform::parseInputScript(input).frameCount() > platform::InputScript::mostFrames) {
            std::abort();
        }
    } catch (const std::runtime_error&) {
        // Refused.
    }
}
