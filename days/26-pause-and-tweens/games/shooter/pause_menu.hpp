#pragma once

#include "time_keeper.hpp"
#include "widgets.hpp"

namespace shooter {

// While the game is paused, dims it and shows a menu around its object.
class PauseMenu : public Component {
public:
    explicit PauseMenu(const TimeKeeper& keeper) : keeper_(keeper) {}

    void update() override {
        if (keeper_.isPaused() && !panel_) {
            open();
        } else if (!keeper_.isPaused() && panel_) {
            panel_->destroy();
        }
    }

    void draw(Canvas& canvas) override {
        if (panel_) {
            canvas.setAlpha(0.55F);
            canvas.setFillColor(palette::space);
            canvas.fillRect(-screenSize().x / 2, -screenSize().y / 2, screenSize().x,
                            screenSize().y);
        }
    }

private:
    void open() {
        GameObject& panel = addChild(gameObject(), 0);
        panel.addComponent<Polygon>({.points = shapes::rectangle(300, 290),
                                     .fill = palette::dusk,
                                     .stroke = palette::sky,
                                     .lineWidth = 2});
        addLabel(addChild(panel, -98), "Paused", 38, palette::paper);
        addButton<ResumeChosen>(addChild(panel, -26), "Resume (Enter)", Key::Enter);
        addButton<PlayChosen>(addChild(panel, 34), "Restart (R)", Key::R);
        addButton<TitleChosen>(addChild(panel, 94), "Title (T)", Key::T);
        // On game time it would never open.
        panel.addComponent<Tween>({
            .seconds = 0.3F,
            .ease = easing::overshoot,
            .clock = Clock::Unscaled,
            .apply =
                [&panel](float share) {
                    panel.transform().scale = {share, share};
                },
        });
        panel_ = panel;
    }

    GameObject& addChild(GameObject& parent, float y) {
        GameObject& child = scene().instantiate({0, y});
        child.setParent(&parent);
        return child;
    }

    const TimeKeeper& keeper_;
    Ref<GameObject> panel_{};
};

}  // namespace shooter
