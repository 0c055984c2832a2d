#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace engine {

enum class Status { Success, Failure, Running };

class Behavior;
using Branch = std::unique_ptr<Behavior>;

// A node of a behaviour tree: something that takes one tick or many, and then has worked or not.
// A node that has finished, or was stopped, begins afresh when it is next ticked.
class Behavior {
public:
    explicit Behavior(std::string name, std::vector<Branch> children = {})
        : children_(std::move(children)), name_(std::move(name)) {}
    virtual ~Behavior() = default;

    // Does one frame's work. `now` is in seconds, on any clock that never goes back.
    Status tick(double now);

    // Abandons it, and whatever is running under it. Does nothing unless it is running.
    void stop();

    // For showing the tree. There is no status before the first tick, or after a stop.
    const std::string& name() const { return name_; }
    const std::vector<Branch>& children() const { return children_; }
    std::optional<Status> status() const { return status_; }
    double lastTickedAt() const { return lastTickedAt_; }

protected:
    // `begin` comes before the first `run` of each attempt, and `interrupt` if that is abandoned.
    virtual void begin(double /*now*/) {}
    virtual Status run(double now) = 0;
    virtual void interrupt() {}

    std::vector<Branch> children_;

private:
    std::string name_;
    std::optional<Status> status_{};
    double lastTickedAt_ = 0;
};

// The branches as a list. Braces would copy them, and a branch has only one owner.
template <typename... Branches>
std::vector<Branch> branches(Branches... each) {
    std::vector<Branch> list;
    (list.push_back(std::move(each)), ...);
    return list;
}

}  // namespace engine
