#include "course/judge/sandbox.hpp"

#include <grp.h>
#include <sys/resource.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <atomic>
#include <csignal>

#include "course/base/error.hpp"
#include "course/base/text.hpp"

namespace course {
namespace {

constexpr uid_t nobody = 65534;
constexpr rlim_t megabyte = 1U << 20U;
constexpr rlim_t largestFile = 256 * megabyte;
constexpr rlim_t scratchSpace = 64 * megabyte;
constexpr rlim_t mostCpuSeconds = 600;
constexpr int mostProcesses = 48;

// `nobody` may be unable to reach the build folder, so its work is done in the system's.
fs::path scratchParent(const Course& course, const Isolation& isolation) {
    if (isolation.kind != Isolation::Kind::Trusted) {
        return fs::temp_directory_path();
    }
    fs::create_directories(course.buildFolder() / "judge/scratch");
    return course.buildFolder() / "judge/scratch";
}

void lowerLimit(int resource, rlim_t soft, rlim_t hard) {
    rlimit limit{};
    getrlimit(resource, &limit);
    limit = {std::min(soft, limit.rlim_max), std::min(hard, limit.rlim_max)};
    setrlimit(resource, &limit);
}

void applyLimits(const Allowance& allowance) {
    lowerLimit(RLIMIT_CORE, 0, 0);
    lowerLimit(RLIMIT_FSIZE, largestFile, largestFile);
    if (allowance.cpuSeconds > 0) {
        lowerLimit(RLIMIT_CPU, allowance.cpuSeconds, mostCpuSeconds);
    }
    if (allowance.memoryMegabytes > 0) {
        lowerLimit(RLIMIT_AS, allowance.memoryMegabytes * megabyte,
                   allowance.memoryMegabytes * megabyte);
    }
}

// The limit on processes does not bind root, even inside a user namespace.
void becomeUser(uid_t user) {
    if (setgroups(0, nullptr) != 0 || setgid(user) != 0 || setuid(user) != 0) {
        _exit(125);
    }
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);  // a change of user clears it
#endif
}

// With no namespace around it, a process can outlive its command. As each command has a user of its
// own, such a process can touch nothing of the next one's.
uid_t nextSpareUser() {
    static std::atomic<uid_t> commands = 0;
    return 61000 + commands++ % 4000;
}

// Never follows a link, since the user may have made one.
void handOver(const fs::path& path, uid_t user, bool mayWrite) {
    const fs::file_status status = fs::symlink_status(path);
    if (fs::is_symlink(status) || path.filename().native().starts_with("temporary-")) {
        return;
    }
    if (lchown(path.c_str(), mayWrite ? user : 0, user) != 0) {
        throw Error("cannot hand {} to an unprivileged user", path.string());
    }
    fs::permissions(path, static_cast<fs::perms>(0750));
    if (fs::is_directory(status)) {
        for (const auto& entry : fs::directory_iterator(path)) {
            handOver(entry.path(), user, mayWrite);
        }
    }
}

// A folder of the user's own, within one that they may not write to.
fs::path temporaryFolderFor(uid_t user, const fs::path& folder) {
    fs::path temporary = folder / fmt::format("temporary-{}", user);
    fs::create_directory(temporary);
    if (lchown(temporary.c_str(), user, user) != 0) {
        throw Error("cannot hand {} to an unprivileged user", temporary.string());
    }
    return temporary;
}

void makeReadable(const fs::path& path) {
    fs::permissions(path, static_cast<fs::perms>(0755));
    if (fs::is_directory(path)) {
        for (const auto& entry : fs::directory_iterator(path)) {
            makeReadable(entry.path());
        }
    }
}

void append(CommandLine& command, const CommandLine& words) {
    command.insert(command.end(), words.begin(), words.end());
}

}  // namespace

Sandbox::Sandbox(const Course& course, Isolation isolation, std::vector<fs::path> libraryFolders)
    : isolation_(std::move(isolation)),
      libraryFolders_(std::move(libraryFolders)),
      dropsRoot_(!isTrusted() && geteuid() == 0),
      root_(scratchParent(course, isolation_)) {
    if (!isTrusted()) {
        isolation_.hidden.insert(isolation_.hidden.end(),
                                 {course.root(), course.buildFolder(), "/usr/local", "/usr/src"});
        fs::permissions(root_.path(), static_cast<fs::perms>(dropsRoot_ ? 0711 : 0700));
        fs::create_directory(root_.path() / "shared");
        makeReadable(root_.path() / "shared");
        requireWorking();
    }
}

void Sandbox::requireWorking() const {
    const ProcessResult result = run({"true"}, newFolder()->path(), {.wallSeconds = 120});
    if (!result.succeeded()) {
        throw NoSandbox(
            "cannot make a sandbox here, so no student code was run: {}\n"
            "It needs bubblewrap 0.7 or later, user namespaces, and a TMPDIR that any user may "
            "enter.\nIn a throw-away container that holds nothing secret, pass --no-sandbox.",
            trim(result.output));
    }
}

std::unique_ptr<TemporaryFolder> Sandbox::newFolder() const {
    return std::make_unique<TemporaryFolder>(root_.path());
}

fs::path Sandbox::share(const fs::path& path) const {
    if (isTrusted()) {
        return path;
    }
    const std::lock_guard lock(sharing_);
    fs::path copy = root_.path() / "shared" / path.filename();
    if (!fs::exists(copy)) {
        const fs::path partial = root_.path() / "partial";
        copyTree(path, partial);
        makeReadable(partial);
        fs::rename(partial, copy);
    }
    return copy;
}

fs::path Sandbox::lend(const fs::path& file, const fs::path& folder) const {
    if (isTrusted()) {
        return file;
    }
    fs::copy_file(file, folder / file.filename(), fs::copy_options::skip_existing);
    return folder / file.filename();
}

CommandLine Sandbox::bubblewrap(const fs::path& folder, const Allowance& allowance) const {
    CommandLine command{"bwrap",         "--unshare-all", "--unshare-user", "--die-with-parent",
                        "--new-session", "--ro-bind",     "/usr",           "/usr"};
    for (const char* path :
         {"/bin", "/sbin", "/lib", "/lib64", "/etc/alternatives", "/etc/ld.so.cache"}) {
        append(command, {"--ro-bind-try", path, path});
    }
    std::vector<std::string> readOnly{"/", "/dev"};
    for (const fs::path& hidden : isolation_.hidden) {
        const std::string path = fs::weakly_canonical(hidden);
        const bool covered = path.starts_with("/usr/local/") || path.starts_with("/usr/src/");
        if (path.starts_with("/usr/") && !covered && fs::is_directory(path)) {
            append(command, {"--tmpfs", path});
            readOnly.push_back(path);
        }
    }
    append(command, {"--proc", "/proc", "--dev", "/dev", "--size", std::to_string(scratchSpace),
                     "--tmpfs", "/tmp"});
    for (const fs::path& path : libraryFolders_) {
        append(command, {"--ro-bind-try", path, path});
    }
    append(command, {"--ro-bind", root_.path() / "shared", root_.path() / "shared",
                     allowance.mayWriteFolder ? "--bind" : "--ro-bind", folder, folder});
    for (const std::string& path : readOnly) {
        append(command, {"--remount-ro", path});
    }
    append(command, {"--chdir", folder});
    return command;
}

CommandLine Sandbox::confine(const fs::path& folder, const Allowance& allowance) const {
    // Outside bwrap, whose own environment can be read from within.
    CommandLine prefix{"/usr/bin/env", "-i",
                       "PATH=" + environmentVariable("PATH").value_or("/usr/bin")};
    for (const auto& [name, value] : allowance.environment) {
        prefix.push_back(fmt::format("{}={}", name, value));
    }
    if (isWrapped()) {
        append(prefix, bubblewrap(folder, allowance));
    }
    // Set inside, where it counts only the sandbox's own. A linker starts a thread for each core.
    if ((isWrapped() || dropsRoot_) && !allowance.mayWriteFolder) {
        append(prefix, {"prlimit", fmt::format("--nproc={}", mostProcesses)});
    }
    return prefix;
}

ProcessResult Sandbox::run(const CommandLine& command, const fs::path& folder,
                           Allowance allowance) const {
    const uid_t user = isWrapped() ? nobody : nextSpareUser();
    fs::path temporary = folder;
    if (dropsRoot_) {
        handOver(folder, user, allowance.mayWriteFolder);
    }
    if (!allowance.mayWriteFolder && (isWrapped() || dropsRoot_)) {
        temporary = isWrapped() ? "/tmp" : temporaryFolderFor(user, folder);
    }
    allowance.environment.insert({{"LC_ALL", "C"}, {"TMPDIR", temporary}});

    CommandLine whole = isTrusted() ? CommandLine() : confine(folder, allowance);
    append(whole, command);
    return runProcess(whole, {.folder = folder,
                              .environment = allowance.environment,
                              .mergeErrors = true,
                              .timeLimitSeconds = allowance.wallSeconds,
                              .outputLimit = 16 * megabyte,
                              .inChild = [&] {
                                  applyLimits(allowance);
                                  if (dropsRoot_) {
                                      becomeUser(user);
                                  }
                              }});
}

}  // namespace course
