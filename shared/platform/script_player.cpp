#include "platform/script_player.hpp"

namespace platform {

ScriptPlayer::ScriptPlayer(InputScript script, float secondsPerFrame)
    : script_(std::move(script)),
      secondsPerFrame_(script_.framesPerSecond ? 1 / *script_.framesPerSecond : secondsPerFrame) {}

bool ScriptPlayer::isFinished() const {
    return step_ == script_.steps.size();
}

ScriptPlayer::Cue ScriptPlayer::next() {
    if (isFinished()) {
        return {.frame = {.elapsedSeconds = secondsPerFrame_}};
    }
    const InputScript::Step& step = script_.steps[step_];
    Cue cue{.frame = {.elapsedSeconds = step.secondsEach.value_or(secondsPerFrame_)}};
    if (framesIntoStep_ == 0) {
        cue.frame.events = step.events;
        cue.newSize = step.newSize;
    }
    if (++framesIntoStep_ == step.frames) {
        ++step_;
        framesIntoStep_ = 0;
    }
    return cue;
}

}  // namespace platform
