#include <fmt/format.h>

#include "bench/drawing/love_peer.hpp"
#include "bench/engine/running_engine.hpp"
#include "bench/framework/bench.hpp"
#include "platform/sdl/mesh_canvas.hpp"
#include "platform/sdl/window.hpp"
#include "platform/virtual_screen.hpp"

namespace bench {
namespace {

using Populate = std::function<void(engine::Scene&, const std::vector<Actor>&)>;

constexpr int drawingRounds = 5;
constexpr int updatesToFillFountain = 130;

// The machine's own screen if it has one, and otherwise a virtual one.
class BenchScreen {
public:
    BenchScreen() {
        if (!display_.emplace().exists()) {
            display_.reset();
            virtual_.emplace();
            display_.emplace();
        }
    }

private:
    std::optional<platform_tests::VirtualScreen> virtual_{};
    std::optional<platform::Display> display_{};
};

double secondsPerFrame(int frames, const std::function<void()>& frame) {
    frame();
    const auto all = [&] {
        for (int count = 0; count < frames; ++count) {
            frame();
        }
    };
    return secondsOf(all) / frames;
}

double brightnessOf(const platform::Image& image) {
    double sum = 0;
    for (const platform::Color pixel : image.data()->pixels) {
        sum += pixel.red + pixel.green + pixel.blue;
    }
    return sum;
}

// Our side: whole frames in a window, as `platform::run` makes them.
class Easel {
public:
    // LÖVE can only multisample, so where the driver cannot, neither side smooths.
    Easel() {
        if (!isSmooth()) {
            window_.emplace(platform::Window::Options{"bench", drawingSize, false});
        }
    }

    bool isSmooth() {
        return window_->renderer().smoothing() == platform::Renderer::Smoothing::Multisampling;
    }

    double timeScene(const DrawingPlan& plan, const std::function<void(engine::Scene&)>& populate) {
        platform::HeadlessHost host({.size = drawingSize});
        engine::Engine game(host, engine::sceneFactory<engine::Scene>());
        const platform::Frame tick{.elapsedSeconds = 1.0F / 60};
        populate(game.scene());
        for (int count = 0; count < plan.updatesBefore; ++count) {
            game.update(tick);
        }
        return secondsPerFrame(plan.frames, [&] {
            canvas_.begin(drawingSize);
            game.runFrame(tick, canvas_);
            show();
        });
    }

    // Hands SDL the last frame's triangles, as they are.
    void show() {
        window_->takeEvents();
        window_->renderer().draw(canvas_.drawList());
        window_->renderer().present();
    }

    platform::Image lastFrame() {
        window_->renderer().draw(canvas_.drawList());
        return window_->renderer().readPixels();
    }

private:
    BenchScreen screen_{};
    std::optional<platform::Window> window_{platform::Window::Options{"bench", drawingSize}};
    platform::MeshCanvas canvas_{};
};

Result raceDrawing(DrawingPlan plan, int actorCount, const Populate& populate) {
    constexpr double mostOverhead = 1.2;
    const std::vector<Actor> actors = seededActors(actorCount);
    Easel easel;
    plan.isSmooth = easel.isSmooth();
    LovePeer love(plan, actors);
    const auto times = interleave(
        {[&] {
             return easel.timeScene(plan, [&](engine::Scene& scene) { populate(scene, actors); });
         },
         [&] { return secondsPerFrame(plan.frames, [&] { easel.show(); }); },
         [&] { return love.run(); }},
        drawingRounds);

    Result result = compareTimes(times[0], love.name(), times[2]);
    const double overhead = 1 / compareTimes(times[0], "SDL", times[1]).ratio.value_or(1);
    const double ink = brightnessOf(easel.lastFrame()) / brightnessOf(love.lastFrame());
    result.target = 1;
    result.isSound = overhead <= mostOverhead && std::abs(ink - 1) < 0.05;
    result.note = fmt::format(
        "{} {}, {}; {:.2f}x the time of ready-made triangles (at most {}); our last frame has "
        "{:.1f}% of the peer's light",
        love.itemCount(), plan.scene, plan.isSmooth ? "4x multisampling" : "no smoothing", overhead,
        mostOverhead, 100 * ink);
    return result;
}

Result raceParticleUpdates() {
    const DrawingPlan plan{"particles", updatesToFillFountain, 200, false, false};
    RunningEngine running;
    const engine::ParticleSystem& fountain = addFountain(running.scene());
    for (int count = 0; count < plan.updatesBefore; ++count) {
        running.update();
    }
    const BenchScreen screen;  // LÖVE makes no particles without one
    LovePeer love(plan, {});
    Result result = race([&] { return secondsPerFrame(plan.frames, [&] { running.update(); }); },
                         "", [&] { return love.run(); });
    const std::size_t alive = fountain.squares().size();
    result.peer = love.name();
    result.target = 3;
    result.isSound = std::abs(static_cast<double>(alive) / love.itemCount() - 1) < 0.01;
    result.note = fmt::format("update only; {} alive, and {} in the peer", alive, love.itemCount());
    return result;
}

// Updating and turning into triangles: all of a frame but the graphics driver's part.
Timed animatedSprites(int count) {
    const auto running = std::make_shared<RunningEngine>();
    const auto canvas = std::make_shared<platform::MeshCanvas>();
    std::vector<Actor> actors = seededActors(count);
    for (Actor& actor : actors) {
        actor.velocity = {};  // so that none leaves the screen and gets skipped
    }
    addSprites(running->scene(), actors);
    return [running, canvas] {
        return secondsPerFrame(20, [&] {
            running->update();
            canvas->begin(drawingSize);
            running->scene().drawObjects(*canvas);
        });
    };
}

}  // namespace

void addDrawingRows(Rows& rows) {
    const Populate fountain = [](engine::Scene& scene, const auto&) { addFountain(scene); };
    rows.push_back({"particles-100000", raceParticleUpdates});
    rows.push_back({"draw-polygons", [] {
                        return raceDrawing({"polygons", 0, 10}, 5000, addPolygons);
                    }});
    rows.push_back({"draw-sprites", [] {
                        return raceDrawing({"sprites", 0, 10}, 10'000, addSprites);
                    }});
    rows.push_back({"draw-particles", [fountain] {
                        return raceDrawing({"particles", updatesToFillFountain, 4}, 0, fountain);
                    }});
    rows.push_back({"draw-text", [] { return raceDrawing({"labels", 0, 30}, 200, addLabels); }});
    rows.push_back({"animated-sprites",
                    [] { return scaling(animatedSprites, 1000, 10'000, "animated sprites"); }});
}

}  // namespace bench
