#include "harness/world.hpp"

namespace lesson24 {
using namespace engine;
using namespace engine::behaviors;
using namespace harness;

// An action whose answer a test can set. It counts its ticks and its interruptions.
struct Puppet {
    Status answer = Status::Running;
    int ticks = 0;
    int stops = 0;

    Branch node() {
        const auto work = [this] {
            ++ticks;
            return answer;
        };
        return action("puppet", work, [this] { ++stops; });
    }
};

// The answers to ticks at these times, in words.
std::string answers(const Branch& tree, const std::vector<double>& times) {
    std::string words;
    for (const double now : times) {
        const Status status = tree->tick(now);
        words += words.empty() ? "" : " ";
        words += status == Status::Running ? "running"
                                           : (status == Status::Success ? "success" : "failure");
    }
    return words;
}

TEST_CASE("a wait runs until its time is up and can be used again",
          "[day24][points:2][fn:Wait::run]") {
    const Branch pause = wait("pause", 1);
    CHECK(answers(pause, {0, 0.5, 1.25}) == "running running success");
    INFO("the second wait counts from its own first tick, at 10");
    CHECK(answers(pause, {10, 10.5, 11.25}) == "running running success");
}

TEST_CASE("a wait is over at the very moment that its time is up",
          "[day24][points:1][fn:Wait::run]") {
    CHECK(answers(wait("pause", 2.5), {3, 5.25, 5.5}) == "running running success");
    CHECK(answers(wait("none", 0), {7}) == "success");
}

TEST_CASE("a sequence goes through its children in one tick if it can",
          "[day24][points:1][fn:Sequence::run]") {
    Puppet first{Status::Success};
    Puppet second{Status::Success};
    CHECK(answers(sequence("both", first.node(), second.node()), {0, 1}) == "success success");
    CHECK(first.ticks == 2);
    CHECK(second.ticks == 2);
    CHECK(answers(sequence("nothing to do"), {0}) == "success");
}

TEST_CASE("a sequence comes back to its running child and gives up at a failure",
          "[day24][points:2][fn:Sequence::run]") {
    Puppet first{Status::Success};
    Puppet second;
    Puppet third;
    const Branch steps = sequence("steps", first.node(), second.node(), third.node());
    CHECK(answers(steps, {0, 1}) == "running running");
    second.answer = Status::Failure;
    CHECK(answers(steps, {2}) == "failure");
    CHECK(first.ticks == 1);
    CHECK(second.ticks == 3);
    CHECK(third.ticks == 0);
    INFO("after a failure it should begin again with its first child");
    steps->tick(3);
    CHECK(first.ticks == 2);
}

TEST_CASE("a selector takes the first child that does not fail",
          "[day24][points:2][fn:Selector::run]") {
    bool isReady = false;
    Puppet second{Status::Success};
    Puppet third{Status::Failure};
    const Branch choice = selector("choice", condition("ready?", [&] { return isReady; }),
                                   second.node(), third.node());
    CHECK(answers(choice, {0}) == "success");
    CHECK(third.ticks == 0);
    second.answer = Status::Failure;
    CHECK(answers(choice, {1}) == "failure");
    CHECK(third.ticks == 1);
    isReady = true;
    CHECK(answers(choice, {2}) == "success");
    CHECK(second.ticks == 2);
    CHECK(answers(selector("no choices"), {0}) == "failure");
}

TEST_CASE("a higher branch that becomes ready stops the lower one once",
          "[day24][points:3][fn:Selector::run]") {
    Puppet flee{Status::Failure};
    Puppet attack{Status::Failure};
    Puppet patrol;
    const Branch mind = selector("mind", flee.node(), attack.node(), patrol.node());
    CHECK(answers(mind, {0, 1}) == "running running");
    CHECK(patrol.stops == 0);
    flee.answer = Status::Running;
    CHECK(answers(mind, {2, 3}) == "running running");
    CHECK(patrol.ticks == 2);
    CHECK(patrol.stops == 1);
    CHECK(attack.stops + flee.stops == 0);

    INFO("a higher branch that succeeds at once should stop the lower one too");
    flee.answer = Status::Failure;
    mind->tick(4);
    attack.answer = Status::Success;
    CHECK(answers(mind, {5}) == "success");
    CHECK(patrol.stops == 2);
}

TEST_CASE("a repeater counts successes one tick at a time", "[day24][points:2][fn:Repeater::run]") {
    Puppet shot{Status::Success};
    const Branch volley = repeat("volley", 3, shot.node());
    CHECK(answers(volley, {0, 1, 2, 3, 4, 5}) == "running running success running running success");
    CHECK(shot.ticks == 6);
    INFO("a tick on which the child is still running does not count");
    CHECK(answers(repeat("twice", 2, wait("pause", 1)), {0, 0.5, 1, 2, 2.5, 3}) ==
          "running running running running running success");
}

TEST_CASE("an endless repeater ends only when its child fails",
          "[day24][points:1][fn:Repeater::run]") {
    Puppet shot{Status::Success};
    const Branch barrage = repeat("barrage", forever, shot.node());
    CHECK(answers(barrage, {0, 1, 2}) == "running running running");
    shot.answer = Status::Failure;
    CHECK(answers(barrage, {3}) == "failure");
    CHECK(answers(repeat("once", 1, shot.node()), {0}) == "failure");
    CHECK(shot.ticks == 5);
}

TEST_CASE("repeating no times succeeds without a tick", "[day24][points:1][fn:Repeater::run]") {
    Puppet shot;
    CHECK(answers(repeat("none", 0, shot.node()), {0}) == "success");
    CHECK(answers(repeat("fewer", -2, shot.node()), {0}) == "success");
    CHECK(shot.ticks == 0);
}

TEST_CASE("a parallel repeats its background whatever that answers",
          "[day24][points:2][fn:Parallel::run]") {
    Puppet move;
    Puppet shoot{Status::Success};
    const Branch strafe = parallel("strafe", move.node(), shoot.node());
    CHECK(answers(strafe, {0, 1}) == "running running");
    shoot.answer = Status::Failure;
    CHECK(answers(strafe, {2}) == "running");
    CHECK(move.ticks == 3);
    CHECK(shoot.ticks == 3);
}

TEST_CASE("a parallel ends with its foreground and stops its background",
          "[day24][points:2][fn:Parallel::run]") {
    for (const Status ending : {Status::Success, Status::Failure}) {
        Puppet move;
        Puppet shoot;
        const Branch strafe = parallel("strafe", move.node(), shoot.node());
        strafe->tick(0);
        move.answer = ending;
        CHECK(answers(strafe, {1}) == (ending == Status::Success ? "success" : "failure"));
        CHECK(shoot.ticks == 1);
        CHECK(shoot.stops == 1);
    }
}

TEST_CASE("stopping reaches every running node and they begin afresh",
          "[day24][points:2][fn:Behavior::stop]") {
    Puppet done{Status::Success};
    Puppet move;
    Puppet shoot;
    const Branch plan = sequence("plan", done.node(), parallel("both", move.node(), shoot.node()));
    plan->tick(0);
    plan->stop();
    plan->stop();
    CHECK(move.stops == 1);
    CHECK(shoot.stops == 1);
    CHECK(done.stops == 0);
    CHECK_FALSE(plan->status().has_value());
    plan->tick(1);
    CHECK(done.ticks == 2);
}

TEST_CASE("a tree waits on game time and not while it is disabled",
          "[day24][points:1][fn:Sequence::run][fn:Wait::run]") {
    Puppet shot{Status::Success};
    World world({.fps = 16});
    auto& tree = world.spawn<BehaviorTree>(sequence("gun", wait("reload", 1), shot.node()));
    world.wait(0.5F);
    tree.enabled = false;
    world.wait(2);
    tree.enabled = true;
    world.wait(0.25F);
    CHECK(shot.ticks == 0);
    world.wait(0.5F);
    CHECK(shot.ticks == 1);
}

TEST_CASE("destroying an object stops its tree", "[day24][points:1][fn:Behavior::stop]") {
    Puppet beam;
    World world;
    auto& tree = world.spawn<BehaviorTree>(beam.node());
    world.step();
    tree.gameObject().destroy();
    world.step();
    CHECK(beam.stops == 1);
}

TEST_CASE("a behaviour knows when it was last ticked", "[day24]") {
    Puppet beam;
    const Branch node = beam.node();
    node->tick(2.5);
    CHECK(node->lastTickedAt() == 2.5);
}

}  // namespace lesson24
