#include "harness/runner/isolated_test.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <chrono>
#include <cmath>
#include <csignal>
#include <fstream>
#include <iostream>
#include <nlohmann/json.hpp>
#include <system_error>
#include <thread>

#include "harness/one_test.hpp"
#include "harness/runner/picture_file.hpp"
#include "platform/temporary_folder.hpp"

namespace harness {
namespace {

void require(bool worked, const char* what) {
    if (!worked) {
        throw std::system_error(errno, std::generic_category(), what);
    }
}

void keepFirstFailure(const Failure& failure, Outcome& outcome) {
    if (outcome.firstFailure.front() != '\0') {
        return;
    }
    // Even with every byte escaped, these lengths fit.
    constexpr std::size_t longest = 300;
    constexpr std::size_t mostNotes = 5;
    nlohmann::json record{{"exception", failure.exception.substr(0, longest)},
                          {"expression", failure.expression.substr(0, longest)},
                          {"values", failure.values.substr(0, longest)},
                          {"file", failure.file.substr(0, longest)},
                          {"line", failure.line},
                          {"notes", nlohmann::json::array()}};
    for (std::size_t index = 0; index < std::min(failure.notes.size(), mostNotes); ++index) {
        record["notes"].push_back(failure.notes[index].substr(0, longest));
    }
    record.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace)
        .copy(outcome.firstFailure.data(), outcome.firstFailure.size() - 1);
    if (!failure.exception.empty()) {
        noteStackOfLastThrow(outcome);
    }
}

// The timer's signal leaves a stack. The limit behind it cannot be caught or raised.
void limitProcessorTime(double seconds) {
    itimerval timer{};
    timer.it_value.tv_sec = static_cast<time_t>(seconds);
    timer.it_value.tv_usec = static_cast<suseconds_t>(std::fmod(seconds, 1) * 1e6);
    setitimer(ITIMER_PROF, &timer, nullptr);
    const auto backstop = static_cast<rlim_t>(seconds + 2);
    const rlimit limit{backstop, backstop};
    setrlimit(RLIMIT_CPU, &limit);
}

[[noreturn]] void beTheTest(std::span<const std::size_t> indices, const TestLimits& limits,
                            Outcome& outcome) {
    setpgid(0, 0);
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    noteStackOnSignals(outcome);
    limitProcessorTime(limits.seconds);
    if (!limits.pictureFile.empty()) {
        startKeepingPictures();
    }
    for (const std::size_t index : indices) {
        outcome.assertionsPassed =
            runOneTest(index, [&](const Failure& failure) { keepFirstFailure(failure, outcome); });
        if (outcome.assertionsPassed == 0 || outcome.firstFailure.front() != '\0') {
            break;
        }
        ++outcome.testsPassed;
    }
    if (!limits.pictureFile.empty()) {
        writeKeptPictures(limits.pictureFile);
    }
    std::cout.flush();
    std::fflush(stdout);
    outcome.finished = true;
    _exit(0);
}

// Whether any of its threads is running, or would be if it had a core or its pages.
bool wantsToRun(pid_t id) {
    std::error_code gone;
    const std::filesystem::path threads = "/proc/" + std::to_string(id) + "/task";
    for (std::filesystem::directory_iterator thread(threads, gone), end; thread != end;
         thread.increment(gone)) {
        std::string line;
        std::getline(std::ifstream(thread->path() / "stat"), line);
        const std::size_t state = line.rfind(") ") + 2;
        if (state < line.size() && (line[state] == 'R' || line[state] == 'D')) {
            return true;
        }
    }
    return false;
}

// A test that has filled its output is asleep only because we have not had a core to read it with.
bool isWaitingForUs(int output) {
    constexpr int smallestPipe = 4096;
    int unread = 0;
    return ioctl(output, FIONREAD, &unread) == 0 && unread >= smallestPipe;
}

// Leaves it unreaped, so that its id stays ours until its group has been killed.
bool hasEnded(pid_t id) {
    siginfo_t state{};
    return waitid(P_PID, id, &state, WEXITED | WNOHANG | WNOWAIT) != 0 || state.si_pid != 0;
}

void readOutput(pollfd& stream, int milliseconds, const TestLimits& limits, IsolatedRun& run) {
    if (poll(&stream, 1, milliseconds) <= 0) {
        return;
    }
    std::array<char, 65536> buffer;
    const ssize_t count = read(stream.fd, buffer.data(), buffer.size());
    if (count <= 0) {
        stream.fd = -1;
        return;
    }
    const auto size = static_cast<std::size_t>(count);
    run.output.append(buffer.data(), std::min(size, limits.outputKept - run.output.size()));
    run.outputSize += size;
}

void watchTest(pid_t id, int output, const TestLimits& limits, IsolatedRun& run) {
    using namespace std::chrono_literals;
    constexpr double graceSeconds = 1;
    pollfd stream{output, POLLIN, 0};
    double asleepSeconds = 0;
    while (!hasEnded(id)) {
        // The output closes just before the process ends, so from then on look more often.
        const std::chrono::duration<double> tick = stream.fd < 0 ? 200us : 20ms;
        const auto start = std::chrono::steady_clock::now();
        if (stream.fd < 0) {
            std::this_thread::sleep_for(tick);
        } else {
            readOutput(stream, 20, limits, run);
        }
        // A tick can seem longer only because we ourselves had to wait for a core.
        const std::chrono::duration<double> waited = std::chrono::steady_clock::now() - start;
        if (waited > 100us && !hasEnded(id) && !wantsToRun(id) && !isWaitingForUs(output)) {
            asleepSeconds += std::min(waited, tick).count();
        }
        if (asleepSeconds > limits.seconds + graceSeconds) {
            break;
        }
        if (asleepSeconds > limits.seconds && !run.slept) {
            run.slept = true;
            kill(id, SIGPROF);
        }
    }
    kill(-id, SIGKILL);
    kill(id, SIGKILL);
    readOutput(stream, 0, limits, run);
}

}  // namespace

IsolatedRun runIsolated(std::span<const std::size_t> testIndices, const TestLimits& limits) {
    void* shared =
        mmap(nullptr, sizeof(Outcome), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    require(shared != MAP_FAILED, "mmap");
    Outcome& outcome = *new (shared) Outcome;
    const platform::TemporaryFolder folder;
    std::array<int, 2> output{};
    require(pipe(output.data()) == 0, "pipe");

    const pid_t id = fork();
    require(id >= 0, "fork");
    if (id == 0) {
        dup2(output[1], STDOUT_FILENO);
        dup2(output[1], STDERR_FILENO);
        close(output[0]);
        close(output[1]);
        setenv("TMPDIR", folder.path().c_str(), 1);
        setenv("HOME", folder.path().c_str(), 1);
        std::filesystem::current_path(folder.path());
        beTheTest(testIndices, limits, outcome);
    }
    close(output[1]);

    IsolatedRun run;
    watchTest(id, output[0], limits, run);
    close(output[0]);
    rusage usage{};
    wait4(id, &run.status, 0, &usage);
    for (const timeval& time : {usage.ru_utime, usage.ru_stime}) {
        run.cpuSeconds +=
            static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
    }
    run.outcome = outcome;
    munmap(shared, sizeof(Outcome));
    return run;
}

}  // namespace harness
