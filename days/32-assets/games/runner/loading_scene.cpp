#include "loading_scene.hpp"

#include <algorithm>
#include <cmath>

#include "hud.hpp"
#include "run_scene.hpp"

namespace runner {
namespace {

// It uses no pictures, since there are none yet.
class LoadingScreen : public Component {
public:
    void start() override {
        batch_ = gameObject().addComponent<AssetBatch>(
            {.files = artFiles(), .onDone = [this](const auto& errors) { finish(errors); }});
    }

    void update() override {
        if (!errors_.empty() && input().wasKeyPressed(Key::R)) {
            scenes().reload();
        }
    }

    void draw(Canvas& canvas) override {
        if (errors_.empty()) {
            drawProgress(canvas);
        } else {
            drawErrors(canvas);
        }
    }

private:
    void finish(const std::vector<std::string>& errors) {
        errors_ = errors;
        if (errors.empty()) {
            scenes().fadeTo<RunScene>(0.6F);
        }
    }

    void drawProgress(Canvas& canvas) const {
        const Vector2 horizon{screen.x / 2, 250};
        // The rays turn by the clock, to show that frames go on while the files are read.
        const auto turn = static_cast<float>(std::fmod(time().time, 1)) * pi / 8;
        for (float ray = 0; ray < 8; ++ray) {
            const float angle = pi + ray * pi / 8 + turn;
            fillSlice(canvas, horizon, 150, angle, std::min(angle + 0.12F, 2 * pi), {217, 80, 106});
        }
        fillSlice(canvas, horizon, 30 + 70 * batch_->progress(), pi, 2 * pi, gold);
        drawLabel(canvas, "Dawn Dash", {horizon.x, 305}, 52, cream);
        drawProgressBar(canvas, 362, batch_->progress());
        drawLabel(canvas, "Loading " + std::to_string(std::lround(batch_->progress() * 100)) + "%",
                  {horizon.x, 408}, 20, cream);
    }

    void drawErrors(Canvas& canvas) const {
        drawLabel(canvas, "Some files did not load. Press R to try again.", {screen.x / 2, 60}, 28,
                  gold);
        float y = 100;
        for (const std::string& error : errors_) {
            constexpr float size = 16;
            canvas.setFontSize(size);
            const float fit = std::min((screen.x - 40) / canvas.measureText(error).width, 1.0F);
            drawLabel(canvas, error, {screen.x / 2, y += 28}, size * fit, cream);
        }
    }

    Ref<AssetBatch> batch_{};
    std::vector<std::string> errors_{};
};

}  // namespace

void LoadingScene::start() {
    instantiate().addComponent<LoadingScreen>();
}

}  // namespace runner
