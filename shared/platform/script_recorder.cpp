#include "platform/script_recorder.hpp"

#include <iomanip>
#include <ostream>

#include "platform/event_names.hpp"
#include "platform/input_script.hpp"
#include "platform/text.hpp"

namespace platform {
namespace {

std::string pairText(float first, float second) {
    return exactText(first) + " " + exactText(second);
}

// A line break cannot be written inside quotes, and no keyboard sends one as text.
std::string withoutLineBreaks(std::string text) {
    std::erase_if(text, [](char byte) { return byte == '\n' || byte == '\r'; });
    return text;
}

std::ostream& writeCommand(std::ostream& out, const Event& event) {
    using Type = Event::Type;
    const std::string_view key = keyNames[static_cast<std::size_t>(event.key)];
    const std::string position = pairText(event.position.x, event.position.y);
    switch (event.type) {
        case Type::KeyDown:
            return out << (event.isRepeat ? "repeat " : "press ") << key;
        case Type::KeyUp:
            return out << "release " << key;
        case Type::MouseMoved:
            return out << "move " << position;
        case Type::MouseDown:
        case Type::MouseUp:
            return out << (event.type == Type::MouseDown ? "mouse down " : "mouse up ")
                       << mouseButtonNames[static_cast<std::size_t>(event.mouseButton)] << ' '
                       << position;
        case Type::Wheel:
            return out << "wheel " << exactText(event.amount);
        case Type::TextTyped:
            return out << "type " << std::quoted(withoutLineBreaks(event.text));
        case Type::GamepadDown:
        case Type::GamepadUp:
            return out << (event.type == Type::GamepadDown ? "gamepad down " : "gamepad up ")
                       << gamepadButtonNames[static_cast<std::size_t>(event.gamepadButton)];
        case Type::GamepadMoved:
            return out << "axis " << gamepadAxisNames[static_cast<std::size_t>(event.gamepadAxis)]
                       << ' ' << exactText(event.amount);
        case Type::FocusLost:
            break;
    }
    return out << "blur";
}

}  // namespace

ScriptRecorder::ScriptRecorder(std::ostream& out, std::uint64_t seed, Size size)
    : out_(&out), size_(size) {
    out << "version " << InputScript::formatVersion << "\nseed " << seed << "\nsize "
        << pairText(size.width, size.height) << '\n';
}

void ScriptRecorder::record(const Frame& frame, Size size) {
    if (size != size_) {
        size_ = size;
        *out_ << "resize " << pairText(size.width, size.height) << '\n';
    }
    for (const Event& event : frame.events) {
        writeCommand(*out_, event) << '\n';
    }
    *out_ << "wait 1 " << exactText(frame.elapsedSeconds) << '\n' << std::flush;
}

}  // namespace platform
