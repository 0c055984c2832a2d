#include "engine/core/context_user.hpp"

#include <stdexcept>
#include <string>

#include "engine/core/context.hpp"
#include "engine/data/save_file.hpp"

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

Time& ContextUser::time() const {
    return context().time;
}

SceneManager& ContextUser::scenes() const {
    return context().scenes;
}

SharedState& ContextUser::shared() const {
    return context().shared;
}

SaveFile ContextUser::saveFile() const {
    return SaveFile(context().host.saveFolder() / "save.json");
}

Events& ContextUser::events() const {
    return context().events;
}

Audio& ContextUser::audio() const {
    return context().audio;
}

Assets& ContextUser::assets() const {
    return context().assets;
}

void throwTooEarly(const char* what) {
    throw std::logic_error(std::string(what) +
                           " cannot be reached from a constructor: use start()");
}

}  // namespace engine
