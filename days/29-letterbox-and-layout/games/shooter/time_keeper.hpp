#pragma once

#include <algorithm>

#include "messages.hpp"

namespace shooter {

// The only one who sets `timeScale`: 0 in a pause, and low while Shift is held and focus lasts.
class TimeKeeper : public Component {
public:
    void start() override {
        events().listen<ResumeChosen>(
            *this, [this](const ResumeChosen& /*choice*/) { isPaused_ = false; });
    }

    void update() override {
        if (input().wasKeyPressed(Key::Escape)) {
            isPaused_ = !isPaused_;
        }
        if (isPaused_) {
            time().timeScale = 0;
            return;
        }
        const bool isHeld = input().isKeyDown(Key::LeftShift) || input().isKeyDown(Key::RightShift);
        const float change = isHeld ? -1 / secondsOfFocus : 1 / secondsToRefill;
        focus_ = std::clamp(focus_ + change * time().unscaledDeltaTime, 0.0F, 1.0F);
        time().timeScale = isHeld && focus_ > 0 ? 0.35F : 1;
    }

    // Time belongs to the engine, so the next scene would inherit a pause.
    void onDestroy() override { time().timeScale = 1; }

    bool isPaused() const { return isPaused_; }
    float focus() const { return focus_; }  // from 0 to 1

private:
    static constexpr float secondsOfFocus = 3;
    static constexpr float secondsToRefill = 10;

    bool isPaused_ = false;
    float focus_ = 1;
};

}  // namespace shooter
