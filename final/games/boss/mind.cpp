#include "mind.hpp"

namespace boss {

using namespace behaviors;

// In order of priority: a branch takes over from any below it.
Branch Mind::makeTree() {
    return selector("boss", recover(), repel(), attack());
}

Branch Mind::recover() {
    const auto useKit = [this] {
        hasRepairKit_ = false;
        return Status::Success;
    };
    return sequence(
        "recover",
        condition("badly hurt?", [this] { return hasRepairKit_ && body_.healthShare() < 0.4F; }),
        action("retreat",
               [this] {
                   return moveTo({ring.x / 2, 110}, 320);
               }),
        parallel("repair", wait("hold still", 2.5), action("mend", [this] { return mend(); })),
        action("drop the kit", useKit));
}

Branch Mind::repel() {
    return sequence(
        "repel",
        condition("player too close?",
                  [this] { return body_.towardsOpponent().magnitude() < personalSpace; }),
        wait("wind up", 0.5), action("fire a ring", [this] { return fire(24, pi / 12); }));
}

Branch Mind::attack() {
    Branch gun =
        sequence("gun", action("fire one", [this] { return fire(1, 0); }), wait("reload", 0.35));
    Branch volley = sequence("volley", action("fire a fan", [this] { return fire(7, 0.22F); }),
                             wait("rest", 0.7));
    return sequence(
        "attack",
        parallel("strafe", action("cross over", [this] { return crossOver(); }), std::move(gun)),
        repeat("three times", 3, std::move(volley)));
}

Status Mind::moveTo(Vector2 goal, float speed) {
    const Vector2 way = goal - transform().position;
    const float stride = speed * time().deltaTime;
    if (way.magnitude() <= stride) {
        transform().position = goal;
        return Status::Success;
    }
    transform().position += way.normalized() * stride;
    return Status::Running;
}

Status Mind::crossOver() {
    const Status status = moveTo({isHeadingRight_ ? ring.x - 110 : 110, 180}, 140);
    if (status == Status::Success) {
        isHeadingRight_ = !isHeadingRight_;
    }
    return status;
}

Status Mind::fire(int shots, float radiansApart) {
    const float first = body_.towardsOpponent().angle() - radiansApart * (shots - 1) / 2;
    for (int shot = 0; shot < shots; ++shot) {
        body_.shoot(Vector2::fromPolar(first + radiansApart * shot, 190));
    }
    return Status::Success;
}

Status Mind::mend() {
    body_.health += 9 * time().deltaTime;
    return Status::Running;
}

// Its personal space, and an eye that follows the player.
void Mind::draw(Canvas& canvas) {
    fillCircle(canvas, {}, 26, palette::paper);
    fillCircle(canvas, body_.towardsOpponent().normalized() * 11, 12, palette::panel);
    canvas.setAlpha(0.06F);
    fillCircle(canvas, {}, personalSpace, palette::coral);
}

}  // namespace boss
