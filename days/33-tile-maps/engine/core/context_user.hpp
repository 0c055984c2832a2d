#pragma once

#include "engine/vector2.hpp"

namespace engine {

struct Context;
class Assets;
class Audio;
class Events;
class Input;
class Random;
class SaveFile;
class SceneManager;
class SharedState;
struct Time;

// Short ways into the context, for scenes and components. A constructor runs before its object has
// joined a game, so there they throw std::logic_error: use `start()`.
class ContextUser {
public:
    virtual ~ContextUser() = default;

    virtual Context& context() const = 0;

    Vector2 screenSize() const;
    Input& input() const;
    Random& random() const;
    Time& time() const;
    SceneManager& scenes() const;
    SharedState& shared() const;
    SaveFile saveFile() const;  // in the player's own folder for this game
    Events& events() const;
    Audio& audio() const;
    Assets& assets() const;
};

// Throws the error for asking for `what` in a constructor.
[[noreturn]] void throwTooEarly(const char* what);

}  // namespace engine
