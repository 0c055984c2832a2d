#pragma once

#include <vector>

#include "style.hpp"

namespace shooter {

// Sends in the next wave of enemies a moment after the last is gone.
class Waves : public Component {
public:
    void start() override;
    void update() override;

    int number() const { return number_; }  // 1 for the first
    int count() const { return static_cast<int>(waves_.size()); }
    bool areAllBeaten() const { return number_ == count() && isClear(); }

private:
    bool isClear() const;
    void sendNext();

    int number_ = 0;
    float untilNext_ = 0.2F;                // seconds
    std::vector<Ref<GameObject>> waves_{};  // each is inactive, with its enemies, until its turn
};

}  // namespace shooter
