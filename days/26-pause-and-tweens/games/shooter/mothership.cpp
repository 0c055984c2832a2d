#include "mothership.hpp"

#include "combat.hpp"
#include "effects.hpp"
#include "enemies.hpp"
#include "outlines.hpp"

namespace shooter {
namespace {

// Shows how much of its object's health is left: as a bar, and as a core that turns red.
class Core : public Component {
public:
    explicit Core(Health& health) : health_(health), fullHealth_(health.points) {}

    bool isAngry() const { return health_->points <= fullHealth_ / 2; }

    void draw(Canvas& canvas) override {
        const Color color = isAngry() ? palette::coral : palette::sun;
        fillCircle(canvas, {}, 24, palette::space);
        fillPolygon(canvas, shapes::star(8, 20, 12), {}, color);
        canvas.setFillColor(palette::stone);
        canvas.fillRect(-90, -62, 180, 6);
        canvas.setFillColor(color);
        canvas.fillRect(-90, -62, 180.0F * health_->points / fullHealth_, 6);
    }

private:
    Ref<Health> health_;
    int fullHealth_;
};

// Fires a fan at the ship, then waits.
Branch volley(GameObject& boss, int bolts, float radiansApart, float restSeconds) {
    const auto fire = [&boss, bolts, radiansApart] {
        const Ref<GameObject> ship = boss.scene().find("Ship");
        if (!ship) {
            return Status::Failure;
        }
        fireFan(boss, (ship->worldPosition() - boss.worldPosition()).normalized(), bolts,
                radiansApart);
        return Status::Success;
    };
    return behaviors::sequence("volley", behaviors::action("fire", fire),
                               behaviors::wait("rest", restSeconds));
}

Branch tactics(GameObject& boss, const Core& core) {
    using namespace behaviors;
    return selector(
        "tactics",
        sequence("rage", condition("angry?", [&core] { return core.isAngry(); }),
                 repeat("rings", 3, volley(boss, 20, pi / 10, 0.6F)), volley(boss, 5, 0.12F, 1)),
        sequence("siege", wait("take aim", 1.5), repeat("burst", 4, volley(boss, 1, 0, 0.15F)),
                 repeat("fans", 2, volley(boss, 7, 0.28F, 0.8F))));
}

}  // namespace

Mothership::Mothership(int health) : GameObject("Mothership") {
    tags = {"hostile"};
    addComponent<Polygon>({.points = outlines::mothership(),
                           .fill = palette::dusk,
                           .stroke = palette::violet,
                           .lineWidth = 4});
    addComponent<Hover>(150.0F);
    const Core& core = addComponent<Core>(addComponent<Health>({.points = health}));
    addComponent<BehaviorTree>(tactics(*this, core));
    addComponent<Collider>();
    addComponent<Wreck>(7.0F);
    addComponent<Bounty>(3000);
}

}  // namespace shooter
