#pragma once

#include <functional>
#include <vector>

#include "engine/core/component.hpp"
#include "engine/input/keyboard.hpp"

namespace engine {

struct CheatCodeOptions {
    std::vector<Key> keys{};
    std::function<void()> action{};
};

// Runs an action whenever some keys are pressed one after another.
class CheatCode : public Component, public CheatCodeOptions {
public:
    using Options = CheatCodeOptions;
    explicit CheatCode(Options options) : Options(std::move(options)) {}

    void update() override;

private:
    // Takes the next key press, and says whether the latest presses now spell the code, whatever
    // came before them. Presses that have completed the code do not count towards the next.
    bool completesCode(Key key);

    std::vector<Key> recent_{};
};

}  // namespace engine
