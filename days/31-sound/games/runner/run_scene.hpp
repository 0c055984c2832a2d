#pragma once

#include "art.hpp"

namespace runner {

// One run, from the start of the trail to the den.
class RunScene : public Scene {
public:
    void start() override;
};

}  // namespace runner
