#include "engine/data/values.hpp"

#include <cmath>
#include <stdexcept>

namespace engine {
namespace {

template <typename T>
const T* findValue(const Values& values, std::string_view name) {
    const auto found = values.byName.find(name);
    return found != values.byName.end() ? std::get_if<T>(&found->second) : nullptr;
}

template <typename T>
T valueOr(const Values& values, std::string_view name, const T& fallback, const char* kind) {
    const T* value = findValue<T>(values, name);
    if (value == nullptr && values.byName.contains(name)) {
        throw std::invalid_argument('"' + std::string(name) + "\" must be " + kind);
    }
    return value != nullptr ? *value : fallback;
}

}  // namespace

bool Values::flag(std::string_view name, bool fallback) const {
    return valueOr(*this, name, fallback, "true or false");
}

std::int64_t Values::integer(std::string_view name, std::int64_t fallback) const {
    const double* real = findValue<double>(*this, name);
    if (real != nullptr && *real == std::floor(*real) && std::abs(*real) < 1e15) {
        return static_cast<std::int64_t>(*real);
    }
    return valueOr(*this, name, fallback, "a whole number");
}

double Values::number(std::string_view name, double fallback) const {
    const std::int64_t* whole = findValue<std::int64_t>(*this, name);
    return whole ? static_cast<double>(*whole) : valueOr(*this, name, fallback, "a number");
}

std::string Values::text(std::string_view name, const std::string& fallback) const {
    return valueOr(*this, name, fallback, "text");
}

}  // namespace engine
