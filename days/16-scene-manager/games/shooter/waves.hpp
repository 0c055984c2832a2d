#pragma once

#include <vector>

#include "style.hpp"

namespace shooter {

// Sends in the next wave of enemies a moment after the last is gone.
class Waves : public Component {
public:
    void update() override;

    int number() const { return number_; }  // 1 for the first

private:
    bool isClear() const;
    void sendNext();

    int number_ = 0;
    float untilNext_ = 0.2F;  // seconds
    std::vector<Ref<GameObject>> enemies_{};
};

}  // namespace shooter
