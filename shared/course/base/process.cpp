#include "course/base/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <memory>
#include <mutex>

#include "course/base/error.hpp"
#include "course/base/text.hpp"

extern char** environ;

namespace course {
namespace {

// Held from making a child's descriptors until the fork, so that no other child inherits them.
std::mutex spawning;

using Stream = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

Stream keepFromChildren(std::FILE* file) {
    if (file == nullptr) {
        throw Error("cannot start a program: {}", std::strerror(errno));
    }
    fcntl(fileno(file), F_SETFD, FD_CLOEXEC);
    return {file, std::fclose};
}

struct Pipe {
    Stream readEnd{nullptr, std::fclose};
    Stream writeEnd{nullptr, std::fclose};

    Pipe() {
        std::array<int, 2> ends{};
        if (pipe(ends.data()) != 0) {
            throw Error("cannot start a program: {}", std::strerror(errno));
        }
        readEnd = keepFromChildren(fdopen(ends[0], "r"));
        writeEnd = keepFromChildren(fdopen(ends[1], "w"));
    }
};

// A file rather than a pipe, so that a child which never reads cannot block us.
Stream inputStream(const std::string& input) {
    Stream file = keepFromChildren(input.empty() ? std::fopen("/dev/null", "r") : std::tmpfile());
    if (std::fwrite(input.data(), 1, input.size(), file.get()) != input.size() ||
        std::fseek(file.get(), 0, SEEK_SET) != 0) {
        throw Error("cannot write a temporary file: {}", std::strerror(errno));
    }
    return file;
}

std::vector<char*> pointersTo(const std::vector<std::string>& words) {
    std::vector<char*> pointers;
    pointers.reserve(words.size() + 1);
    for (const std::string& word : words) {
        pointers.push_back(const_cast<char*>(word.c_str()));
    }
    pointers.push_back(nullptr);
    return pointers;
}

std::vector<std::string> environmentWith(const std::map<std::string, std::string>& added) {
    std::vector<std::string> entries;
    for (char** entry = environ; *entry != nullptr; ++entry) {
        if (!added.contains(std::string(*entry, std::strcspn(*entry, "=")))) {
            entries.emplace_back(*entry);
        }
    }
    for (const auto& [name, value] : added) {
        entries.push_back(fmt::format("{}={}", name, value));
    }
    return entries;
}

void leadOwnGroup() {
    setpgid(0, 0);
#ifdef __linux__
    // Ctrl-C no longer reaches it, so it has to go when we do.
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
}

struct Child {
    pid_t id;
    Stream output;
    Stream errors;
};

Child spawn(const CommandLine& command, const ProcessOptions& options) {
    const std::vector<std::string> environment = environmentWith(options.environment);
    std::vector<char*> variables = pointersTo(environment);
    const std::vector<char*> arguments = pointersTo(command);
    std::fflush(stdout);

    std::unique_lock lock(spawning);
    const Stream input = inputStream(options.input);
    Pipe output, errors, failure;
    const pid_t id = fork();
    if (id == 0) {
        if (options.timeLimitSeconds > 0) {
            leadOwnGroup();
        }
        if (options.capture) {
            dup2(fileno(input.get()), STDIN_FILENO);
            dup2(fileno(output.writeEnd.get()), STDOUT_FILENO);
            dup2(fileno((options.mergeErrors ? output : errors).writeEnd.get()), STDERR_FILENO);
        }
        if (options.folder.empty() || chdir(options.folder.c_str()) == 0) {
            if (options.inChild) {
                options.inChild();
            }
            environ = variables.data();
            execvp(arguments[0], arguments.data());
        }
        const int cause = errno;
        _exit(write(fileno(failure.writeEnd.get()), &cause, sizeof cause) < 0 ? 126 : 127);
    }
    int cause = errno;
    lock.unlock();

    // A successful exec closes this pipe with nothing in it.
    failure.writeEnd.reset();
    if (id < 0 || std::fread(&cause, sizeof cause, 1, failure.readEnd.get()) == 1) {
        if (id > 0) {
            waitpid(id, nullptr, 0);
        }
        throw Error("cannot run {}: {}", command.front(), std::strerror(cause));
    }
    return {id, std::move(output.readEnd), std::move(errors.readEnd)};
}

// Waits a little for output and stores it. Returns whether there was any.
bool collectOutput(std::array<pollfd, 2>& streams, int milliseconds, std::size_t limit,
                   ProcessResult& result) {
    if (poll(streams.data(), streams.size(), milliseconds) <= 0) {
        return false;
    }
    for (pollfd& stream : streams) {
        if (stream.revents == 0) {
            continue;
        }
        std::array<char, 65536> buffer;
        const ssize_t count = read(stream.fd, buffer.data(), buffer.size());
        if (count <= 0) {
            stream.fd = -1;
            continue;
        }
        std::string& text = &stream == streams.data() ? result.output : result.errors;
        const std::size_t kept = std::min(static_cast<std::size_t>(count), limit - text.size());
        text.append(buffer.data(), kept);
        result.outputCut = result.outputCut || kept < static_cast<std::size_t>(count);
    }
    return true;
}

// Leaves the child unreaped, so that its id cannot be reused before its group is killed.
bool hasEnded(pid_t id) {
    siginfo_t state{};
    return waitid(P_PID, id, &state, WEXITED | WNOHANG | WNOWAIT) != 0 || state.si_pid != 0;
}

void watch(const Child& child, const ProcessOptions& options, ProcessResult& result) {
    using Clock = std::chrono::steady_clock;
    const bool limited = options.timeLimitSeconds > 0;
    const auto deadline = Clock::now() + std::chrono::duration<double>(options.timeLimitSeconds);
    std::array<pollfd, 2> streams{
        {{fileno(child.output.get()), POLLIN, 0}, {fileno(child.errors.get()), POLLIN, 0}}};

    while (!result.timedOut && !hasEnded(child.id)) {
        const bool closed = streams[0].fd < 0 && streams[1].fd < 0;
        if (closed && !limited) {
            return;
        }
        collectOutput(streams, closed ? 1 : 50, options.outputLimit, result);
        result.timedOut = limited && Clock::now() > deadline;
    }
    if (limited) {
        kill(-child.id, SIGKILL);
    }
    // Something that it left behind may hold the pipes open, so take only what they can hold.
    constexpr int mostReads = 32;
    for (int reads = 0; reads < mostReads; ++reads) {
        if (!collectOutput(streams, 0, options.outputLimit, result)) {
            break;
        }
    }
}

void reap(pid_t id, ProcessResult& result) {
    int status = 0;
    rusage usage{};
    while (wait4(id, &status, 0, &usage) < 0) {
        if (errno != EINTR) {
            throw Error("lost track of a program: {}", std::strerror(errno));
        }
    }
    result.signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    result.exitCode = result.signal != 0 ? 128 + result.signal : WEXITSTATUS(status);
    result.peakKilobytes = usage.ru_maxrss;
    for (const timeval& time : {usage.ru_utime, usage.ru_stime}) {
        result.cpuSeconds += static_cast<double>(time.tv_sec) + time.tv_usec / 1e6;
    }
}

}  // namespace

ProcessResult runProcess(const CommandLine& command, const ProcessOptions& options) {
    const Child child = spawn(command, options);
    ProcessResult result;
    watch(child, options, result);
    reap(child.id, result);
    return result;
}

std::string runChecked(const CommandLine& command, const ProcessOptions& options) {
    ProcessResult result = runProcess(command, options);
    if (!result.succeeded()) {
        throw Error("`{}` {}\n{}", join(command, " "), result.timedOut ? "took too long" : "failed",
                    trim(result.output + result.errors));
    }
    return std::move(result.output);
}

void replaceProcess(const CommandLine& command) {
    std::fflush(stdout);
    execvp(command.front().c_str(), pointersTo(command).data());
    throw Error("cannot run {}: {}", command.front(), std::strerror(errno));
}

std::optional<fs::path> findProgram(const std::string& name) {
    for (const std::string& folder : split(environmentVariable("PATH").value_or(""), ':')) {
        const fs::path program = fs::path(folder) / name;
        if (access(program.c_str(), X_OK) == 0 && fs::is_regular_file(program)) {
            return program;
        }
    }
    return std::nullopt;
}

std::optional<std::string> environmentVariable(const char* name) {
    const char* value = std::getenv(name);
    if (value == nullptr || *value == '\0') {
        return std::nullopt;
    }
    return value;
}

}  // namespace course
