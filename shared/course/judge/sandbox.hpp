#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "course/base/course.hpp"
#include "course/base/error.hpp"
#include "course/base/process.hpp"
#include "course/judge/scratch_folder.hpp"

namespace course {

struct Isolation {
    enum class Kind {
        Trusted,       // one's own code
        Unprivileged,  // for a throw-away container: root becomes an ordinary user
        Bubblewrap,    // that, with no network and no files but the system's
    };

    Kind kind = Kind::Trusted;
    std::vector<fs::path> hidden{};  // kept out of sight even if they are among the system's files
};

// This machine cannot isolate code as it was asked to.
struct NoSandbox : Error {
    using Error::Error;
};

// What one command may use. Zero is no limit.
struct Allowance {
    int cpuSeconds = 0;       // for each process; it may raise this to ten minutes
    int memoryMegabytes = 0;  // for each process
    double wallSeconds = 0;
    bool mayWriteFolder = true;  // otherwise it can write only to a small /tmp
    std::map<std::string, std::string> environment{};
};

// Where the compiler and the tests run. Safe from any thread.
class Sandbox {
public:
    // `libraryFolders` are those outside /usr that the compiler needs. Throws NoSandbox, which
    // explains the choices, if this machine cannot isolate as asked.
    Sandbox(const Course& course, Isolation isolation, std::vector<fs::path> libraryFolders);

    bool isTrusted() const { return isolation_.kind == Isolation::Kind::Trusted; }

    // What is made or found under one kind of isolation must not be reused under another.
    std::string description() const { return std::to_string(static_cast<int>(isolation_.kind)); }

    // A folder for commands to run in.
    std::unique_ptr<TemporaryFolder> newFolder() const;

    // Where every command can read a file or folder of the course's own, which must not change.
    fs::path share(const fs::path& path) const;

    // Where commands that run in `folder` can read the file. They cannot alter the original.
    fs::path lend(const fs::path& file, const fs::path& folder) const;

    // Runs a command in a folder from `newFolder`, with its two outputs merged. Under bubblewrap,
    // nothing that it starts outlives the call.
    ProcessResult run(const CommandLine& command, const fs::path& folder,
                      Allowance allowance) const;

private:
    bool isWrapped() const { return isolation_.kind == Isolation::Kind::Bubblewrap; }
    CommandLine confine(const fs::path& folder, const Allowance& allowance) const;
    CommandLine bubblewrap(const fs::path& folder, const Allowance& allowance) const;
    void requireWorking() const;

    Isolation isolation_;
    std::vector<fs::path> libraryFolders_;
    bool dropsRoot_;
    ScratchFolder root_;
    mutable std::mutex sharing_;
};

}  // namespace course
