#include "engine/core/context_user.hpp"

#include <stdexcept>
#include <string>

#include "engine/core/context.hpp"

namespace engine {

Vector2 ContextUser::screenSize() const {
    return context().screenSize;
}

Input& ContextUser::input() const {
    return context().input;
}

Random& ContextUser::random() const {
    return context().random;
}

void throwTooEarly(const char* what) {
    throw std::logic_error(std::string(what) +
                           " cannot be reached from a constructor: use start()");
}

}  // namespace engine
