#pragma once

#include <atomic>
#include <string>
#include <vector>

#include "course/judge/cache.hpp"
#include "course/judge/sandbox.hpp"
#include "course/judge/toolchain.hpp"
#include "course/source/file_set.hpp"

namespace course {

// Which flags to compile with.
enum class Mode { Engine, Sanitized, Tests, Playing };

struct Compiled {
    std::vector<fs::path> objects{};
    std::string warnings{};
    std::string errors{};  // the first few, at the sources' own paths; empty if it compiled

    bool succeeded() const { return errors.empty(); }
    void add(const Compiled& other);
};

// The compiler and linker, run in the sandbox, behind a cache. Safe from any thread.
//
// The compiler is shown only the files that an object's key was made from. So whatever one
// submission contains, it cannot change the object that another is given.
class Compiler {
public:
    Compiler(const Course& course, Build build, Isolation isolation);
    ~Compiler();

    // These files of the tree, as one unit. Failures are cached too.
    Compiled compileUnit(const FileSet& tree, const std::vector<std::string>& files,
                         Mode mode) const;

    // The same, but meaning what the files would mean if compiled one by one: any that cannot
    // share a unit with the others is taken out of it.
    Compiled compile(const FileSet& tree, std::vector<std::string> files, Mode mode) const;

    // Makes `program` in a folder of the sandbox. Returns the linker's errors, if it has any.
    std::string link(const std::vector<fs::path>& objects, const CommandLine& flags,
                     const fs::path& program) const;

    // The compiler and its flags, without the precompiled header.
    CommandLine command(Mode mode) const;

    const Sandbox& sandbox() const { return sandbox_; }
    const Toolchain& toolchain() const { return toolchain_; }

private:
    std::string keyOf(const FileSet& unit, Mode mode) const;
    fs::path precompiledHeader(Mode mode) const;
    void compileInto(const fs::path& entry, const FileSet& unit, Mode mode) const;
    void trimCaches() const;

    fs::path folder_;
    Toolchain toolchain_;
    Sandbox sandbox_;
    Cache cache_;
    std::string commonHeader_;
    mutable std::atomic<int> compilations_ = 0;
};

}  // namespace course
