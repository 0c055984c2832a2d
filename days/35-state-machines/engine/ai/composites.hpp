#pragma once

#include "engine/ai/behavior.hpp"

// The nodes that decide which of their children to tick.
namespace engine::behaviors {

// "This, and then that." It moves on in the same tick when a child succeeds, and comes back to one
// that is running without ticking the earlier ones. It fails when one fails, or succeeds after all.
class Sequence : public Behavior {
public:
    using Behavior::Behavior;

private:
    void begin(double /*now*/) override { current_ = 0; }
    Status run(double now) override;

    std::size_t current_ = 0;
};

// "This, or else that." Every tick it tries its children from the first. The first that does not
// fail gives the answer, and any later one that was running is stopped. It fails if they all do.
class Selector : public Behavior {
public:
    using Behavior::Behavior;

private:
    Status run(double now) override;
};

// Ticks its child once a tick, and succeeds when that has succeeded `times` times: never, if there
// is no count, and without a tick, if it is 0 or less. It fails as soon as the child does.
class Repeater : public Behavior {
public:
    Repeater(std::string name, std::optional<int> times, Branch child)
        : Behavior(std::move(name), branches(std::move(child))), times_(times) {}

private:
    void begin(double /*now*/) override { timesLeft_ = times_; }
    Status run(double now) override;

    std::optional<int> times_;
    std::optional<int> timesLeft_{};
};

// "This, and meanwhile that." Its answer is its first child's. While that is running the second is
// ticked after it, over and over whatever it answers; once that is done the second is stopped.
class Parallel : public Behavior {
public:
    Parallel(std::string name, Branch foreground, Branch background)
        : Behavior(std::move(name), branches(std::move(foreground), std::move(background))) {}

private:
    Status run(double now) override;
};

template <typename... Branches>
Branch sequence(std::string name, Branches... children) {
    return std::make_unique<Sequence>(std::move(name), branches(std::move(children)...));
}

template <typename... Branches>
Branch selector(std::string name, Branches... children) {
    return std::make_unique<Selector>(std::move(name), branches(std::move(children)...));
}

inline constexpr std::optional<int> forever{};

inline Branch repeat(std::string name, std::optional<int> times, Branch child) {
    return std::make_unique<Repeater>(std::move(name), times, std::move(child));
}

inline Branch parallel(std::string name, Branch foreground, Branch background) {
    return std::make_unique<Parallel>(std::move(name), std::move(foreground),
                                      std::move(background));
}

}  // namespace engine::behaviors
