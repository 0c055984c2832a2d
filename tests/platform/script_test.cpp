#include <sstream>

#include "fixture.hpp"
#include "platform/script_player.hpp"
#include "platform/script_recorder.hpp"

namespace platform_tests {
namespace {

// What the recorder writes, after its heading, when this script is played at two frames a second.
std::string recordingOf(const std::string& script) {
    std::ostringstream out;
    Size size{64, 48};
    ScriptRecorder recorder(out, 1, size);
    out.str("");
    for (ScriptPlayer player(parseInputScript(script), 0.5F); !player.isFinished();) {
        const ScriptPlayer::Cue cue = player.next();
        size = cue.newSize.value_or(size);
        recorder.record(cue.frame, size);
    }
    return out.str();
}

std::string scriptError(const std::string& script) {
    return errorFrom([&] { parseInputScript(script, "a.input"); });
}

}  // namespace

TEST_CASE("the short commands of a script stand for presses and waits", "[script]") {
    CHECK(recordingOf("tap Space") == "press Space\nwait 1 0.5\nrelease Space\nwait 1 0.5\n");
    CHECK(recordingOf("hold A 2") == "press A\nwait 1 0.5\nwait 1 0.5\nrelease A\nwait 1 0.5\n");
    CHECK(recordingOf("click 3 4 right") ==
          "move 3 4\nmouse down right 3 4\nwait 1 0.5\nmouse up right 3 4\nwait 1 0.5\n");
    CHECK(recordingOf("fps 4; wait 1") == "wait 1 0.25\n");
}

TEST_CASE("a recording of any event reads back exactly", "[script]") {
    const std::string script =
        "resize 30 20\nrepeat F12\nmove -1.5 0.1\nwheel -0.25\ntype \"a \\\"#;\\\\ é\"\n"
        "gamepad down South\ngamepad up Left\naxis RightTrigger 0.33333334\nblur\n"
        "wait 1 0.016666668\n";
    CHECK(recordingOf(script) == script);
}

TEST_CASE("a script reads the same however an editor saved it", "[script]") {
    const std::string clean = recordingOf("press Left\nwait 2\n");
    for (const char* saved : {"\xEF\xBB\xBFpress Left\r\nwait 2\r\n", "press Left\rwait 2",
                              "# title\n\n  PRESS\tleft  ;; Wait 2 # why\n\n"}) {
        CHECK(recordingOf(saved) == clean);
    }
}

TEST_CASE("a mistake in a script is given with its file and line", "[script]") {
    CHECK(contains(scriptError("wait 1\n\njump"), "a.input:3: 'jump' is not a command; choose"));
    CHECK(contains(scriptError("press Spcae"), "'Spcae' is not a key; choose from A B"));
    CHECK(contains(scriptError("wait 1.5"), "a whole number of frames from 1"));
    CHECK(contains(scriptError("move 1 nan"), "expected a y position"));
    CHECK(contains(scriptError("tap A B"), "unexpected 'B'"));
    CHECK(contains(scriptError("type \"open"), "no closing"));
    CHECK(contains(scriptError("wait 1; seed 2"), "before any frame"));
    CHECK(contains(scriptError("version 2"), "this program reads version 1"));
    CHECK(contains(scriptError("wait 10000000; wait 1"), "at most 10000000 frames"));
    CHECK(contains(scriptError({"w\0a\0", 4}), "save the script as UTF-8"));
}

}  // namespace platform_tests
