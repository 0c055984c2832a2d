#include "platform/sdl/playthrough.hpp"

#include <random>

#include "platform/mesh/rasterizer.hpp"

namespace platform {
namespace {

// A flag wins over the script, and the script over the default.
Flags settled(Flags flags, const InputScript& script) {
    const bool isScripted = flags.isHeadless || flags.input;
    flags.seed = flags.seed.value_or(script.seed.value_or(isScripted ? 1 : std::random_device{}()));
    flags.size = flags.size.value_or(script.size.value_or(flags.game->info.size));
    flags.framesPerSecond = flags.framesPerSecond.value_or(script.framesPerSecond.value_or(60));
    if (flags.isHeadless && !flags.frames) {
        flags.frames = std::max<std::uint64_t>(script.frameCount(), 1);
    }
    return flags;
}

InputScript atFrameRate(InputScript script, float framesPerSecond) {
    script.framesPerSecond = framesPerSecond;
    return script;
}

std::optional<Window> windowFor(const Flags& flags) {
    if (flags.isHeadless) {
        return std::nullopt;
    }
    return std::optional<Window>(std::in_place,
                                 Window::Options{.title = flags.game->info.title,
                                                 .size = *flags.size,
                                                 .framesPerSecond = *flags.framesPerSecond});
}

}  // namespace

Playthrough::Playthrough(const Flags& flags, InputScript script, std::span<const GameEntry> games)
    : flags_(settled(flags, script)),
      script_(atFrameRate(std::move(script), *flags_.framesPerSecond)),
      window_(windowFor(flags_)),
      arcade_(games, *flags_.game,
              {.seed = *flags_.seed,
               .size = *flags_.size,
               .fileToOpen = flags_.open,
               .usesPlayerSaves = !flags_.isHeadless && !flags_.input,
               .isHeadless = flags_.isHeadless,
               .mustRepeat = flags_.isHeadless || flags_.input || flags_.record}),
      game_(flags_.game),
      pacer_(*flags_.framesPerSecond) {
    if (flags_.record) {
        recording_.open(*flags_.record);
        recorder_.emplace(recording_, *flags_.seed, *flags_.size);
    }
}

void Playthrough::play() {
    for (std::uint64_t count = 0; count != flags_.frames && !arcade_.isOver(); ++count) {
        followChangeOfGame();
        const Frame frame = nextFrame();
        if (window_ && window_->isClosed()) {
            return;
        }
        record(frame);
        canvas_.begin(arcade_.size(), window_ ? window_->pixelsPerUnit() : 1);
        arcade_.runFrame(frame, canvas_);
        showFrame();
    }
}

void Playthrough::followChangeOfGame() {
    if (game_ == &arcade_.current()) {
        return;
    }
    game_ = &arcade_.current();
    if (window_) {
        window_->setTitle(game_->info.title);
        window_->resize(arcade_.size());
    }
    if (recorder_) {
        recorder_->assumeSize(arcade_.size());
    }
}

Frame Playthrough::nextFrame() {
    if (window_) {
        const Frame live{pacer_.waitForFrame(), window_->takeEvents()};
        if (script_.isFinished()) {
            arcade_.resize(window_->size());
            return live;
        }
    }
    const ScriptPlayer::Cue cue = script_.next();
    if (cue.newSize) {
        arcade_.resize(*cue.newSize);
        if (window_) {
            window_->resize(*cue.newSize);
        }
    }
    return cue.frame;
}

void Playthrough::record(const Frame& frame) {
    if (!recorder_) {
        return;
    }
    recorder_->record(frame, arcade_.size());
    if (!recording_) {
        throw std::system_error(errno, std::generic_category(),
                                "cannot write " + flags_.record->string());
    }
}

void Playthrough::showFrame() {
    if (!window_) {
        return;
    }
    Renderer& renderer = window_->renderer();
    for (const Image& image : canvas_.uploads()) {
        renderer.upload(image);
    }
    renderer.draw(canvas_.drawList());
    renderer.present();
}

// Not read back from the window: some drivers hand over its pixels without their smoothing.
Image Playthrough::lastFrame() const {
    return rasterize(canvas_.drawList());
}

}  // namespace platform
