#include "combat.hpp"

namespace shooter {

void Health::receive(const Damage& damage) {
    if (sinceHit_ < graceSeconds) {
        return;
    }
    sinceHit_ = 0;
    points -= damage.amount;
    if (points <= 0) {
        gameObject().sendMessage(Killed{});
        gameObject().destroy();
    }
}

void Health::draw(Canvas& canvas) {
    constexpr float flashSeconds = 0.12F;
    if (sinceHit_ < graceSeconds) {
        canvas.setAlpha(0.35F * (1 - sinceHit_ / graceSeconds));
        fillCircle(canvas, {}, 38, palette::sky);
    }
    if (sinceHit_ < flashSeconds) {
        canvas.setAlpha(0.5F * (1 - sinceHit_ / flashSeconds));
        fillPolygon(canvas, gameObject().getComponent<Polygon>()->points, {}, palette::paper);
    }
}

void Impact::strike(GameObject& other) {
    other.sendMessage(Damage{strength_});
    gameObject().sendMessage(Damage{1});
}

void Bounty::receive(const Killed& /*killed*/) {
    events().fire(EnemyDestroyed{gameObject().name, gameObject().worldPosition(), points_});
}

}  // namespace shooter
