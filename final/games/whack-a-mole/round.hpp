#pragma once

#include <utility>
#include <vector>

#include "mole.hpp"

namespace whack_a_mole {

// The rules: it sends moles up, counts hits, and watches the clock.
class Round : public Component {
public:
    Round(std::vector<Ref<Mole>> moles, Text& status, Text& message)
        : moles_(std::move(moles)), status_(status), message_(message) {}

    void start() override;
    void update() override;

private:
    static constexpr int goal = 30;
    static constexpr float length = 30;  // seconds

    void begin();
    void sendUpMoles();
    void swing();
    void finish();

    std::vector<Ref<Mole>> moles_;
    Ref<Text> status_;
    Ref<Text> message_;
    int score_ = 0;
    float secondsLeft_ = 0;
    float untilNextMole_ = 0;
};

}  // namespace whack_a_mole
