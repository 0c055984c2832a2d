#pragma once

#include <functional>

#include "engine/ai/behavior.hpp"

// The nodes at the tips of a tree, where the work is done.
namespace engine::behaviors {

// Calls `work` on each tick, and `onInterrupt` if it is stopped while that says Running.
class Action : public Behavior {
public:
    Action(std::string name, std::function<Status()> work, std::function<void()> onInterrupt)
        : Behavior(std::move(name)), work_(std::move(work)), onInterrupt_(std::move(onInterrupt)) {}

private:
    Status run(double /*now*/) override { return work_(); }
    void interrupt() override { onInterrupt_(); }

    std::function<Status()> work_;
    std::function<void()> onInterrupt_;
};

// Runs until `seconds` have passed since its first tick, then succeeds.
class Wait : public Behavior {
public:
    Wait(std::string name, double seconds) : Behavior(std::move(name)), seconds_(seconds) {}

private:
    void begin(double now) override { beganAt_ = now; }
    Status run(double now) override;

    double seconds_;
    double beganAt_ = 0;
};

Branch action(
    std::string name, std::function<Status()> work, std::function<void()> onInterrupt = [] {});

// Succeeds or fails at once, as the test says.
Branch condition(std::string name, std::function<bool()> test);

Branch wait(std::string name, double seconds);

}  // namespace engine::behaviors
