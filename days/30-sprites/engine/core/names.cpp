#include "engine/core/names.hpp"

#include <algorithm>
#include <stdexcept>

namespace engine {

std::size_t indexOfName(std::span<const std::string> names, std::string_view name,
                        std::string_view kind) {
    const auto found = std::find(names.begin(), names.end(), name);
    if (found != names.end()) {
        return found - names.begin();
    }
    std::string choices;
    for (const std::string& known : names) {
        choices += (choices.empty() ? "" : ", ") + known;
    }
    throw std::invalid_argument("there is no " + std::string(kind) + " \"" + std::string(name) +
                                "\"; the choices are: " + (names.empty() ? "none" : choices));
}

}  // namespace engine
