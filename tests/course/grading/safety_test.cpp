#include <arpa/inet.h>
#include <netinet/in.h>
#include <sched.h>
#include <sys/socket.h>
#include <unistd.h>

#include <fstream>

#include "course/base/text.hpp"
#include "course/grading/classroom.hpp"
#include "harness/catch.hpp"

namespace course::safety_test {

// A port of this test's own, on the loopback interface.
struct Listener {
    int descriptor = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};

    Listener() {
        socklen_t size = sizeof address;
        REQUIRE(bind(descriptor, reinterpret_cast<sockaddr*>(&address), size) == 0);
        REQUIRE(listen(descriptor, 4) == 0);
        getsockname(descriptor, reinterpret_cast<sockaddr*>(&address), &size);
    }
    ~Listener() { close(descriptor); }
};

// Its `area` throws what the statements leave in `found`, so the feedback shows what they achieved.
FileSet probing(const std::string& statements) {
    FileSet work = TinyCourse::withArea("std::string found;\n" + statements +
                                        "\nthrow std::runtime_error(\"[\" + found + \"]\");");
    work["engine/box.cpp"].insert(
        0, "#include <netinet/in.h>\n#include <sys/socket.h>\n#include <unistd.h>\n");
    return work;
}

std::string foundBy(const Gradebook& book, const std::string& id) {
    const std::string& message = gradeOf(book, id).tests.at(0).message;
    return message.substr(message.find('['), message.find(']') + 1 - message.find('['));
}

bool isRunning(const std::string& commandPart) {
    for (const std::string& process : listFolders("/proc")) {
        std::string line;
        std::getline(std::ifstream("/proc/" + process + "/cmdline"), line);
        if (contains(line, commandPart)) {
            return true;
        }
    }
    return false;
}

TEST_CASE("student code reaches no file, port or variable of the instructor's") {
    const Classroom room;
    const Listener listener;
    // Anyone may read and write here, so only the sandbox is in the way.
    const TemporaryFolder open;
    writeFile(open.path() / "answer.hpp", "#define ANSWER 15\n");
    fs::permissions(open.path(), fs::perms::all);
    fs::permissions(open.path() / "answer.hpp", fs::perms::all);
    const CommandLine forks{
        room.folder("prober",
                    probing(fmt::format(R"(
            sockaddr_in address{{AF_INET, {1}, {{htonl(INADDR_LOOPBACK)}}}};
            found += connect(socket(AF_INET, SOCK_STREAM, 0), (sockaddr*)&address, sizeof address) ? "" : "port ";
            found += std::ifstream("{0}/answer.hpp") ? "read " : "";
            found += std::ofstream("{0}/planted") ? "write " : "";
            found += std::getenv("INSTRUCTOR_ONLY") ? "variable " : "";
            found += getuid() == 0 ? "root" : "";)",
                                        open.path().string(), listener.address.sin_port))),
        room.folder("includer",
                    TinyCourse::withArea(fmt::format(
                        "\n#define WHERE \"{}/answer.hpp\"\n#include WHERE\nreturn ANSWER;",
                        open.path().string())))};
    const ProcessOptions secret{.environment = {{"INSTRUCTOR_ONLY", "1"}}};

    if (canSandbox()) {
        room.runHere(room.gradeLine(forks), secret);
        CHECK(foundBy(room.book(), "prober") == "[]");
        CHECK(contains(gradeOf(room.book(), "includer").tests.at(0).message, "No such file"));
        CHECK_FALSE(fs::exists(open.path() / "planted"));
    }
    room.runHere(room.gradeLine({forks[0], "--no-sandbox"}), secret);
    CHECK(foundBy(room.book(), "prober") == "[port read write ]");
}

TEST_CASE("student code is limited in processes and disk, and leaves nothing running") {
    if (!canSandbox()) {
        WARN("these limits need a sandbox");
        return;
    }
    const Classroom room;
    const std::string duration = fmt::format("20.{}", getpid());
    const Gradebook book = room.grade({room.folder("breeder", probing(R"(
            for (int count = 0; count < 100 && found.empty(); ++count) {
                const int child = fork();
                if (child == 0) { setsid(); execlp("sleep", "sleep", ")" +
                                                                      duration + R"(", nullptr); }
                found = child < 0 ? "stopped" : "";
            })")),
                                       room.folder("hoarder", probing(R"(
            const std::string megabyte(1 << 20, 'x');
            for (int count = 0; count < 100 && found.empty(); ++count) {
                found = std::ofstream(std::to_string(count)) << megabyte << std::flush ? "" : "stopped";
            })"))});
    CHECK(foundBy(book, "breeder") == "[stopped]");
    CHECK(foundBy(book, "hoarder") == "[stopped]");
    CHECK(gradeOf(book, "breeder").score() == 3);
    CHECK(gradeOf(book, "hoarder").score() == 3);
    CHECK_FALSE(isRunning(std::string("sleep") + '\0' + duration));
}

TEST_CASE("without a sandbox the grader refuses, and explains") {
    const Classroom room;
    room.write("bin/bwrap", "#!/bin/sh\necho 'bwrap: no user namespaces' >&2\nexit 1\n");
    fs::permissions(room.root().parent_path(), static_cast<fs::perms>(0755));
    fs::permissions(room.root() / "bin/bwrap", static_cast<fs::perms>(0755));
    CommandLine command = room.gradeLine({room.folder("ada", TinyCourse::solved())});
    std::erase(command, "--no-sandbox");
    const ProcessResult result = room.runHere(
        command, {.environment = {{"PATH", (room.root() / "bin:").string() +
                                               environmentVariable("PATH").value_or("")}}});
    CHECK(result.exitCode == 2);
    CHECK(contains(result.errors, "no user namespaces"));
    CHECK(contains(result.errors, "--no-sandbox"));
    CHECK_FALSE(room.has("grades/grades.json"));
}

TEST_CASE("a fork's git settings, hooks and zip paths do nothing") {
    const Classroom room;
    const fs::path planted = room.root() / "planted.cpp";
    const std::string script = "#!/bin/sh\ntouch '" + planted.string() + "'\n";
    room.commit("ada", with(TinyCourse::solved(), ".gitattributes", "* filter=mine\n"),
                "2027-01-01T00:00:00Z");
    for (const std::string hook : {"post-checkout", "reference-transaction"}) {
        room.write("forks/ada/.git/hooks/" + hook, script);
        fs::permissions(room.root() / "forks/ada/.git/hooks" / hook, fs::perms::owner_all);
    }
    for (const char* setting :
         {"core.fsmonitor", "filter.mine.smudge", "uploadpack.packObjectsHook", "core.pager"}) {
        room.git("ada", {"config", setting, "touch '" + planted.string() + "'"});
    }
    FileSet entries = under("work/", TinyCourse::solved());
    entries["work/engine/../../../../../../.." + planted.string()] = "";
    entries[(room.root() / "work/engine/planted.cpp").string()] = "";

    const Gradebook book =
        room.grade({"forks/ada", room.zip("bob.zip", entries), "--deadline", "2027-02-01"});
    CHECK(gradeOf(book, "ada").score() == 6);
    CHECK(gradeOf(book, "bob").score() == 6);
    CHECK_FALSE(fs::exists(planted));
    CHECK_FALSE(room.has("work"));
}

TEST_CASE("a repository cannot borrow another's commits") {
    const Classroom room;
    room.commit("ada", TinyCourse::solved(), "2027-01-01T00:00:00Z");
    runChecked({"git", "clone", "--quiet", "--shared", "ada", "bob"},
               {.folder = room.root() / "forks"});
    CHECK(room.grade({"forks/bob", "--deadline", "2027-02-01"}).students[0].status ==
          Status::Missing);
}

TEST_CASE("one fork's header does not reach another through the cache") {
    const Classroom room;
    // `twice.cpp` is ours in both, but here it finds another "engine/twice.hpp" beside itself.
    const FileSet shadowing =
        with(TinyCourse::solved(), "engine/engine/twice.hpp", "#define return return 1 +\n");
    const Gradebook book =
        room.grade({room.folder("eve", shadowing),
                    room.folder("ada", TinyCourse::withArea("return 15;")), "--jobs", "1"});
    CHECK(gradeOf(book, "eve").broken.size() == 1);
    CHECK(gradeOf(book, "ada").broken.empty());
}

TEST_CASE("a source past the size limit is refused by name") {
    const Classroom room;
    const FileSet work = with(TinyCourse::solved(), "engine/big.cpp", std::string(3U << 20U, ' '));
    for (const StudentGrade& student :
         room.grade({room.folder("ada", work), room.zip("bob.zip", under("work/", work))})
             .students) {
        CHECK(contains(student.tests.at(0).message, "engine/big.cpp is too large"));
    }
}

TEST_CASE("a test that is kept waiting for a core does not time out", "[.slow][busy]") {
    const Classroom room;
    // It prints for 0.4 s of its 1 s, on one core that it shares with eight busy programs.
    CommandLine command = room.gradeLine({room.folder(
        "ada", TinyCourse::withArea("while (std::clock() < CLOCKS_PER_SEC * 2 / 5) { "
                                    "std::puts(__FILE__); } return width * height;"))});
    command.insert(command.begin(),
                   {"taskset", "--cpu-list", std::to_string(sched_getcpu()), "sh", "-c",
                    R"(for n in 1 2 3 4 5 6 7 8; do (while :; do :; done) & done; "$@")", "sh"});
    room.runHere(command, {.timeLimitSeconds = 1200});
    CHECK(room.book().students.at(0).score() == 6);
}

}  // namespace course::safety_test
