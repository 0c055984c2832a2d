#include "course/judge/compiler.hpp"

#include <algorithm>
#include <set>

#include "course/base/error.hpp"
#include "course/base/text.hpp"
#include "course/judge/diagnostics.hpp"
#include "course/judge/digest.hpp"
#include "course/judge/sources.hpp"
#include "course/source/functions.hpp"

namespace course {
namespace {

constexpr const char* unitName = "unit.cpp";
constexpr double mostWallSeconds = 1200;

FileSet unitOf(const FileSet& tree, const std::vector<std::string>& files) {
    FileSet unit = includedBy(tree, files);
    for (const std::string& file : files) {
        unit[unitName] += "#include \"" + file + "\"\n";
    }
    return unit;
}

// Most clashes between files in a unit are errors. Two that are not, and that could change what the
// code does, are a macro and an overload of another file's private helper.
std::vector<std::string> takeUnsociableFiles(const FileSet& tree, std::vector<std::string>& files) {
    std::vector<std::string> taken;
    std::set<std::string> defined;
    std::erase_if(files, [&](const std::string& file) {
        const std::string& source = tree.at(file);
        const std::vector<Function> functions = findFunctions(source);
        const bool clashes =
            std::any_of(functions.begin(), functions.end(), [&](const Function& f) {
                const bool isFree = !contains(f.name, "::") && split(f.fullName, ':').size() <= 3;
                return isFree && !f.name.starts_with("operator") && defined.contains(f.name);
            });
        if (clashes || contains(source, "#define") || contains(source, "#pragma")) {
            taken.push_back(file);
            return true;
        }
        for (const Function& function : functions) {
            defined.insert(function.name);
        }
        return false;
    });
    return taken;
}

// The file that the first error is in, or else the last.
std::vector<std::string>::iterator fileToBlame(std::vector<std::string>& files,
                                               const std::string& errors) {
    for (const std::string& line : splitLines(errors)) {
        const auto file = std::find(files.begin(), files.end(), line.substr(0, line.find(':')));
        if (file != files.end() && !contains(line, ": warning: ")) {
            return file;
        }
    }
    return files.end() - 1;
}

}  // namespace

void Compiled::add(const Compiled& other) {
    objects.insert(objects.end(), other.objects.begin(), other.objects.end());
    warnings += (warnings.empty() || other.warnings.empty() ? "" : "\n") + other.warnings;
    if (errors.empty()) {
        errors = other.errors;
    }
}

Compiler::Compiler(const Course& course, Build build, Isolation isolation)
    : folder_(course.buildFolder() / "judge"),
      toolchain_(loadToolchain(course, build)),
      sandbox_(course, std::move(isolation), toolchain_.libraryFolders()),
      cache_(folder_ / "objects"),
      commonHeader_(readFile(fs::path(DAYBREAK_SOURCE) / "shared/build/precompiled.hpp")) {}

Compiler::~Compiler() {
    if (compilations_ > 2) {
        trimCaches();
    }
}

void Compiler::trimCaches() const {
    constexpr std::uintmax_t megabyte = 1U << 20U;
    trimFolder(folder_ / "objects", 1000 * megabyte);
    trimFolder(folder_ / "toolchains", 200 * megabyte);
}

CommandLine Compiler::command(Mode mode) const {
    CommandLine command{toolchain_.compiler, "-std=c++20", "-pthread", "-ffp-contract=off",
                        "-D_GLIBCXX_ASSERTIONS"};
    command.insert(command.end(), toolchain_.compileFlags.begin(), toolchain_.compileFlags.end());
    if (mode == Mode::Tests) {
        command.emplace_back("-w");
        return command;
    }
    // In DWARF 5, addr2line 2.40 puts every line of a unit in the wrong file.
    command.insert(command.end(),
                   {"-Wall", "-Wno-sign-compare", "-gdwarf-4", "-g1", "-DDAYBREAK_STANDARD_ONLY"});
    if (!contains(toolchain_.compilerVersion, "clang")) {
        command.emplace_back("-Wno-subobject-linkage");  // a false alarm in a unit
    }
    if (mode == Mode::Sanitized) {
        command.insert(command.end(),
                       {"-fsanitize=address,undefined", "-fno-sanitize-recover=all"});
    } else if (mode == Mode::Playing) {
        command.emplace_back("-O1");
    }
    return command;
}

std::string Compiler::keyOf(const FileSet& unit, Mode mode) const {
    Digest key;
    key.add(toolchain_.compilerVersion).add(command(mode)).add(commonHeader_).add(unit);
    // Outside the sandbox the compiler could have read anything. The header alone is all ours.
    return key.add(unit.empty() ? "" : sandbox_.description()).hex();
}

fs::path Compiler::precompiledHeader(Mode mode) const {
    const fs::path entry = cache_.get(keyOf({}, mode), [&](const fs::path& folder) {
        writeFile(folder / "common.hpp", commonHeader_);
        CommandLine compile = command(mode);
        compile.insert(compile.end(), {"-x", "c++-header", folder / "common.hpp", "-o",
                                       folder / "common.hpp.gch"});
        runChecked(compile);
    });
    // Clang's names the header that it was made from, which a sandbox hides.
    if (contains(toolchain_.compilerVersion, "clang") && !sandbox_.isTrusted()) {
        return sandbox_.share(entry / "common.hpp");
    }
    return sandbox_.share(entry) / "common.hpp";
}

void Compiler::compileInto(const fs::path& entry, const FileSet& unit, Mode mode) const {
    const auto folder = sandbox_.newFolder();
    writeFileSet(folder->path(), unit);
    CommandLine compile = command(mode);
    compile.insert(compile.end(), {"-include", precompiledHeader(mode), "-I.", "-pipe",
                                   "-fdebug-prefix-map=" + folder->path().string() + "=.", "-c",
                                   unitName, "-o", "unit.o"});
    const ProcessResult result = sandbox_.run(compile, folder->path(),
                                              {.cpuSeconds = mode == Mode::Engine ? 90 : 300,
                                               .memoryMegabytes = 4096,
                                               .wallSeconds = mostWallSeconds});
    requireSoundMachine(result, folder->path());

    writeFile(entry / "messages", tidyDiagnostics(result.output, result.succeeded() ? 24 : 20000));
    if (result.succeeded()) {
        fs::copy_file(folder->path() / "unit.o", entry / (entry.filename().string() + ".o"));
    }
    if (++compilations_ % 200 == 0) {
        trimCaches();
    }
}

Compiled Compiler::compileUnit(const FileSet& tree, const std::vector<std::string>& files,
                               Mode mode) const {
    const FileSet unit = unitOf(tree, files);
    const std::string key = keyOf(unit, mode);
    const fs::path entry =
        cache_.get(key, [&](const fs::path& folder) { compileInto(folder, unit, mode); });
    const fs::path object = entry / (key + ".o");
    const std::string messages = readFile(entry / "messages");
    if (fs::exists(object)) {
        return {.objects = {object}, .warnings = messages};
    }
    return {.errors = messages.empty() ? "it does not compile" : messages};
}

Compiled Compiler::compile(const FileSet& tree, std::vector<std::string> files, Mode mode) const {
    Compiled all;
    // Finding the functions is slow enough to be worth remembering.
    if (files.size() > 1) {
        Digest key;
        for (const std::string& file : files) {
            key.add(file).add(tree.at(file));
        }
        const fs::path entry = cache_.get(key.add("apart").hex(), [&](const fs::path& folder) {
            std::vector<std::string> rest = files;
            writeFile(folder / "apart", join(takeUnsociableFiles(tree, rest), "\n"));
        });
        for (const std::string& file : splitLines(readFile(entry / "apart"))) {
            if (std::erase(files, file) > 0) {
                all.add(compileUnit(tree, {file}, mode));
            }
        }
    }
    while (all.succeeded() && !files.empty()) {
        const Compiled together = compileUnit(tree, files, mode);
        if (together.succeeded() || files.size() == 1) {
            all.add(together);
            break;
        }
        const auto suspect = fileToBlame(files, together.errors);
        all.add(compileUnit(tree, {*suspect}, mode));
        files.erase(suspect);
    }
    return all;
}

std::string Compiler::link(const std::vector<fs::path>& objects, const CommandLine& flags,
                           const fs::path& program) const {
    const fs::path folder = program.parent_path();
    CommandLine link{toolchain_.compiler,
                     "-pthread",
                     "-no-pie",
                     "-Wl,--as-needed,--no-demangle,-z,now",
                     "-o",
                     program};
    link.insert(link.end(), flags.begin(), flags.end());
    for (const fs::path& object : objects) {
        link.push_back(sandbox_.lend(object, folder));
    }
    if (!toolchain_.runner.empty()) {
        link.push_back(sandbox_.share(toolchain_.runner));
    }
    link.push_back(sandbox_.share(toolchain_.runtime));
    link.insert(link.end(), toolchain_.linkFlags.begin(), toolchain_.linkFlags.end());
    const ProcessResult result =
        sandbox_.run(link, folder, {.cpuSeconds = 90, .wallSeconds = mostWallSeconds});
    requireSoundMachine(result, folder);
    return result.succeeded() ? "" : replaceAll(result.output, folder.string() + "/", "");
}

}  // namespace course
