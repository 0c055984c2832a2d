#include "mind.hpp"
#include "tree_view.hpp"

namespace boss {

// Shows both sides' health, stops the fight when one has none, and starts another.
class Scoreboard : public Component {
public:
    Scoreboard(Fighter& player, Fighter& enemy) : player_(player), enemy_(enemy) {}

    void update() override {
        if (verdict_.empty() && (player_->isDefeated() || enemy_->isDefeated())) {
            verdict_ = enemy_->isDefeated() ? "You win!" : "The boss wins";
            player_->gameObject().setActive(false);
            enemy_->gameObject().setActive(false);
        }
        if (input().wasKeyPressed(Key::R)) {
            scenes().reload();
        }
    }

    void draw(Canvas& canvas) override {
        drawBar(canvas, "Boss", 26, enemy_->healthShare(), palette::coral);
        drawBar(canvas, "You", 552, player_->healthShare(), palette::mint);
        drawLabel(canvas, verdict_, ring / 2, 48, palette::paper);
        drawLabel(canvas, "Arrows or WASD: fly     Space: fire     R: restart", {ring.x / 2, 580},
                  15, palette::haze);
    }

private:
    static void drawBar(Canvas& canvas, const char* name, float y, float share, Color color) {
        constexpr float width = ring.x - 110;
        drawLabel(canvas, name, {44, y}, 18, color);
        canvas.setFillColor(palette::slate);
        canvas.fillRect(80, y - 5, width, 10);
        canvas.setFillColor(color);
        canvas.fillRect(80, y - 5, width * share, 10);
    }

    Ref<Fighter> player_;
    Ref<Fighter> enemy_;
    std::string verdict_{};
};

class Duel : public Scene {
public:
    void start() override {
        GameObject& hero = instantiate({ring.x / 2, 490});
        hero.name = "Player";
        hero.addComponent<Polygon>({.points = shapes::triangle(17), .fill = palette::mint});
        hero.addComponent<Collider>({.radius = 8});
        Fighter& player = hero.addComponent<Fighter>(12.0F, palette::mint);
        hero.addComponent<Controls>(player);

        GameObject& monster = instantiate({110, 180});
        monster.name = "Boss";
        monster.addComponent<Polygon>({.points = shapes::star(10, 64, 44), .fill = palette::coral});
        monster.addComponent<Collider>({.radius = 50});
        Fighter& enemy = monster.addComponent<Fighter>(40.0F, palette::sun);
        auto& tree =
            monster.addComponent<BehaviorTree>(monster.addComponent<Mind>(enemy).makeTree());

        player.setOpponent(enemy);
        enemy.setOpponent(player);
        instantiate().addComponent<Scoreboard>(player, enemy);
        instantiate({ring.x, 0}).addComponent<TreeView>(tree);
    }
};

platform::GameInfo describe() {
    return {.title = "Boss",
            .summary = "Fight a boss, and watch it make up its mind",
            .size = {screen.x, screen.y},
            .create = play<Duel>({.background = palette::night})};
}

}  // namespace boss
