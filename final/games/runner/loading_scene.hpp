#pragma once

#include "art.hpp"

namespace runner {

// Shows a progress bar while the art loads, then starts the run. If a file fails, it says why.
class LoadingScene : public Scene {
public:
    void start() override;
};

}  // namespace runner
