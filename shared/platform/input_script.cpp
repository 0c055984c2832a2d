#include "platform/input_script.hpp"

#include <limits>

#include "platform/event_names.hpp"
#include "platform/files.hpp"
#include "platform/script_words.hpp"

namespace platform {
namespace {

// Builds a script from its commands, in order.
class ScriptBuilder {
public:
    void addLine(std::string_view line) {
        words_ = ScriptWords(line);
        while (words_.findCommand()) {
            addCommand();
            words_.expectEnd();
        }
    }

    InputScript finish() {
        if (!next_.events.empty() || next_.newSize) {
            pass(1);
        }
        return std::move(script_);
    }

private:
    using Type = Event::Type;

    // clang-format off
    enum class Command {
        Version, Seed, Size, Fps, Wait, Press, Release, Repeat, Tap, Hold,
        Move, Click, Mouse, Wheel, Type, Gamepad, Axis, Resize, Blur,
    };
    static constexpr std::array<std::string_view, 19> commandNames{
        "version", "seed", "size", "fps", "wait", "press", "release", "repeat", "tap", "hold",
        "move", "click", "mouse", "wheel", "type", "gamepad", "axis", "resize", "blur",
    };
    // clang-format on

    void addCommand() {
        switch (static_cast<Command>(words_.choice("a command", commandNames))) {
            case Command::Version:
                return checkVersion();
            case Command::Seed:
                return setOnce(script_.seed, readWholeNumber("a seed"));
            case Command::Size:
                return setOnce(script_.size, readSize());
            case Command::Fps:
                return setOnce(script_.framesPerSecond,
                               words_.number("a frame rate", 1.0F, highestFrameRate));
            case Command::Wait:
                return addWait();
            case Command::Press:
                return add({.type = Type::KeyDown, .key = readKey()});
            case Command::Release:
                return add({.type = Type::KeyUp, .key = readKey()});
            case Command::Repeat:
                return add({.type = Type::KeyDown, .key = readKey(), .isRepeat = true});
            case Command::Tap:
                return addTap({.type = Type::KeyDown, .key = readKey()}, Type::KeyUp);
            case Command::Hold:
                return addHold();
            case Command::Move:
                return addMove();
            case Command::Click:
                return addClick();
            case Command::Mouse:
                return addMouseButton();
            case Command::Wheel:
                return add({.type = Type::Wheel, .amount = readCoordinate("a number of notches")});
            case Command::Type:
                return add({.type = Type::TextTyped, .text = words_.word("some text")});
            case Command::Gamepad:
                return addGamepadButton();
            case Command::Axis:
                return addAxis();
            case Command::Resize:
                next_.newSize = readSize();
                return;
            case Command::Blur:
                return add({.type = Type::FocusLost});
        }
    }

    void checkVersion() {
        const std::uint64_t version = readWholeNumber("a version");
        if (version != InputScript::formatVersion) {
            throw std::invalid_argument("the script is version " + std::to_string(version) +
                                        ", and this program reads version " +
                                        std::to_string(InputScript::formatVersion));
        }
    }

    template <typename Value>
    void setOnce(std::optional<Value>& setting, Value value) {
        if (setting || frames_ > 0) {
            throw std::invalid_argument(
                "seed, size and fps may each be set once, before any frame passes");
        }
        setting = value;
    }

    void addWait() {
        const std::uint64_t frames = readFrames();
        if (words_.hasMore()) {
            next_.secondsEach = words_.number("the seconds that each frame takes", 0.0F, 1e6F);
        }
        pass(frames);
    }

    void addTap(Event event, Type upType) {
        add(event);
        pass(1);
        event.type = upType;
        add(event);
        pass(1);
    }

    void addHold() {
        const Key key = readKey();
        add({.type = Type::KeyDown, .key = key});
        pass(readFrames());
        add({.type = Type::KeyUp, .key = key});
    }

    void addMove() {
        pointer_ = {readCoordinate("an x position"), readCoordinate("a y position")};
        add({.type = Type::MouseMoved, .position = pointer_});
    }

    void addClick() {
        addMove();
        addTap({.type = Type::MouseDown, .mouseButton = readMouseButton(), .position = pointer_},
               Type::MouseUp);
    }

    void addMouseButton() {
        const Type type = readIsDown() ? Type::MouseDown : Type::MouseUp;
        const MouseButton button = readMouseButton();
        if (words_.hasMore()) {
            pointer_ = {readCoordinate("an x position"), readCoordinate("a y position")};
        }
        add({.type = type, .mouseButton = button, .position = pointer_});
    }

    void addGamepadButton() {
        const Type type = readIsDown() ? Type::GamepadDown : Type::GamepadUp;
        const std::size_t button = words_.choice("a gamepad button", gamepadButtonNames);
        add({.type = type, .gamepadButton = static_cast<GamepadButton>(button)});
    }

    void addAxis() {
        const auto axis = static_cast<GamepadAxis>(words_.choice("an axis", gamepadAxisNames));
        const float least = axis < GamepadAxis::LeftTrigger ? -1 : 0;
        add({.type = Type::GamepadMoved,
             .gamepadAxis = axis,
             .amount = words_.number("an amount", least, 1.0F)});
    }

    void add(const Event& event) { next_.events.push_back(event); }

    void pass(std::uint64_t frames) {
        frames_ += frames;
        if (frames_ > InputScript::mostFrames) {
            throw std::invalid_argument("a script may last at most " +
                                        std::to_string(InputScript::mostFrames) + " frames");
        }
        next_.frames = frames;
        script_.steps.push_back(std::move(next_));
        next_ = {};
    }

    Key readKey() { return static_cast<Key>(words_.choice("a key", keyNames)); }

    MouseButton readMouseButton() {
        if (!words_.hasMore()) {
            return MouseButton::Left;
        }
        return static_cast<MouseButton>(words_.choice("a mouse button", mouseButtonNames));
    }

    bool readIsDown() {
        constexpr std::array<std::string_view, 2> directions{"down", "up"};
        return words_.choice("a direction", directions) == 0;
    }

    float readCoordinate(std::string_view what) { return words_.number(what, -1e6F, 1e6F); }

    std::uint64_t readFrames() {
        return words_.number<std::uint64_t>("a whole number of frames", 1, InputScript::mostFrames);
    }

    std::uint64_t readWholeNumber(std::string_view what) {
        return words_.number<std::uint64_t>(what, 0, std::numeric_limits<std::uint64_t>::max());
    }

    Size readSize() {
        return {words_.number("a width", 1.0F, largestWindowSide),
                words_.number("a height", 1.0F, largestWindowSide)};
    }

    ScriptWords words_{""};
    InputScript script_{};
    InputScript::Step next_{};
    std::uint64_t frames_ = 0;
    Point pointer_{};
};

}  // namespace

std::uint64_t InputScript::frameCount() const {
    std::uint64_t count = 0;
    for (const Step& step : steps) {
        count += step.frames;
    }
    return count;
}

InputScript parseInputScript(std::string_view text, std::string_view name) {
    if (text.find('\0') != std::string_view::npos) {
        throw std::runtime_error(std::string(name) +
                                 ": this is UTF-16 or not text at all; save the script as UTF-8");
    }
    if (constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
        text.starts_with(byteOrderMark)) {
        text.remove_prefix(byteOrderMark.size());
    }
    ScriptBuilder builder;
    std::size_t lineNumber = 0;
    try {
        while (!text.empty()) {
            ++lineNumber;
            builder.addLine(takeLine(text));
        }
        return builder.finish();
    } catch (const std::invalid_argument& mistake) {
        throw std::runtime_error(std::string(name) + ":" + std::to_string(lineNumber) + ": " +
                                 mistake.what());
    }
}

InputScript readInputScript(const std::filesystem::path& file) {
    const std::string text = readFile(file, InputScript::mostBytes);
    if (text.empty()) {
        throw std::runtime_error(file.string() + ": the file is empty");
    }
    return parseInputScript(text, file.string());
}

}  // namespace platform
