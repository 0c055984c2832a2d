#include "course/judge/judge.hpp"

#include <algorithm>

#include "course/base/error.hpp"
#include "course/base/text.hpp"
#include "course/judge/diagnostics.hpp"
#include "course/judge/plain_headers.hpp"
#include "course/judge/runner_report.hpp"
#include "course/source/tokens.hpp"

namespace course {
namespace {

std::string pathOf(const TestFile& file) {
    return "lessons/" + file.name;
}

// A definition of each missing function, which ends only the test that calls it.
std::string standInsFor(const std::vector<std::string>& symbols) {
    std::string source = "#include <cstdio>\n#include <cstdlib>\n";
    for (std::size_t index = 0; index < symbols.size(); ++index) {
        source += fmt::format(
            "void missing{0}() asm(\"{1}\");\n"
            "void missing{0}() {{ std::fputs(R\"(\n{2}{3}\n)\", stderr); std::abort(); }}\n",
            index, symbols[index], shortFunctionName(symbols[index]), neverDefined);
    }
    return source;
}

bool sameHeaders(const FileSet& sources, const FileSet& reference) {
    const std::set<std::string> differing = filesDiffering(sources, reference);
    return std::all_of(differing.begin(), differing.end(), [&](const std::string& path) {
        return path.ends_with(".cpp") ||
               (reference.contains(path) && sameCode(sources.at(path), reference.at(path)));
    });
}

FileSet withPlainHeaders(const Submission& submission) {
    FileSet sources = submission.plainHeaders;
    sources.insert(submission.sources.begin(), submission.sources.end());
    return sources;
}

bool usesPlainHeaders(const Submission& submission, const std::string& file) {
    return !submission.plainHeaders.empty() && !submission.isBeingEdited &&
           !submission.changing.contains(file);
}

// The replaced headers that no file is compiled with, where a mistake would otherwise go unnoticed.
std::vector<std::string> unreadHeaders(const Submission& submission) {
    if (submission.plainHeaders.empty()) {
        return {};
    }
    std::vector<std::string> files = compiledFiles(submission.sources);
    std::erase_if(files,
                  [&](const std::string& file) { return usesPlainHeaders(submission, file); });
    const FileSet read = includedBy(submission.sources, files);
    std::vector<std::string> unread;
    for (const auto& [path, text] : submission.plainHeaders) {
        if (!read.contains(path)) {
            unread.push_back(path);
        }
    }
    return unread;
}

}  // namespace

std::vector<std::vector<std::string>> planUnits(const Submission& submission) {
    std::map<std::string, std::vector<std::string>> units;
    for (const std::string& file : compiledFiles(submission.sources)) {
        // Games reuse each other's names, and their namespaces hide that from `compile`.
        std::string unit = gameOf(file).value_or("");
        if (submission.changing.contains(file)) {
            unit = submission.isBeingEdited ? "/" + file : "/";
        }
        units[unit].push_back(file);
    }
    for (const std::string& header : unreadHeaders(submission)) {
        units["/" + header].push_back(header);
    }
    std::vector<std::vector<std::string>> plan;
    plan.reserve(units.size());
    for (auto& [name, files] : units) {
        plan.push_back(std::move(files));
    }
    return plan;
}

std::vector<TestResult> buildFailures(const std::vector<LessonTest>& tests,
                                      const std::string& why) {
    return TestProgram{.engineErrors = why}.run(tests);
}

Judge::Judge(const Course& course, int jobs, Isolation isolation)
    : course_(course),
      jobs_(jobs),
      courseHeaders_(readCourseHeaders()),
      compiler_(course, Build::Debug, std::move(isolation)) {}

FileSet Judge::withCourseHeaders(FileSet sources) const {
    sources.insert(courseHeaders_.begin(), courseHeaders_.end());
    return sources;
}

TestProgram Judge::newProgram() const {
    return {.sandbox = &compiler_.sandbox(), .folder = compiler_.sandbox().newFolder()};
}

void Judge::link(std::vector<fs::path> objects, const CommandLine& flags,
                 TestProgram& program) const {
    std::string errors = compiler_.link(objects, flags, program.file());
    if (const std::vector<std::string> missing = undefinedSymbols(errors); !missing.empty()) {
        const FileSet standIns{{"missing.cpp", standInsFor(missing)}};
        for (const fs::path& object :
             compiler_.compileUnit(standIns, {"missing.cpp"}, Mode::Engine).objects) {
            objects.push_back(object);
        }
        errors = compiler_.link(objects, flags, program.file());
    }
    if (!errors.empty()) {
        program.engineErrors = readableLinkErrors(errors);
    }
}

Compiled Judge::compileTests(const FileSet& sources, const std::vector<TestFile>& files) const {
    FileSet tree = withCourseHeaders(sources);
    std::vector<std::string> paths;
    for (const TestFile& file : files) {
        paths.push_back(pathOf(file));
        tree[pathOf(file)] = file.source;
    }
    return paths.empty() ? Compiled() : compiler_.compileUnit(tree, paths, Mode::Tests);
}

FileSet Judge::plainHeaders(const FileSet& sources, const FileSet& baseline,
                            const std::vector<TestFile>& files) const {
    FileSet tests = courseHeaders_;
    for (const TestFile& file : files) {
        tests[pathOf(file)] += file.source;
    }
    return plainHeadersOf(sources, baseline, tests);
}

// Here and below, an error is believed only if it comes from the submission's own headers.
Compiled Judge::compileEngineUnit(const Submission& submission,
                                  const std::vector<std::string>& unit) const {
    if (unit.front().ends_with(".cpp") && usesPlainHeaders(submission, unit.front())) {
        Compiled plain = compiler_.compile(withCourseHeaders(withPlainHeaders(submission)), unit,
                                           submission.mode);
        if (plain.succeeded()) {
            return plain;
        }
    }
    return compiler_.compile(withCourseHeaders(submission.sources), unit, submission.mode);
}

Compiled Judge::compileTestsFor(const Submission& submission,
                                const std::vector<TestFile>& files) const {
    const Compiled plain = compileTests(withPlainHeaders(submission), files);
    return plain.succeeded() ? plain : compileTests(submission.sources, files);
}

// Lessons that the errors name are compiled alone, for their own errors, and the rest tried again.
void Judge::compileLessonsApart(const FileSet& sources, const std::vector<TestFile>& files,
                                Compiled& compiled, TestProgram& program) const {
    std::vector<TestFile> rest = files;
    Compiled apart;
    while (!compiled.succeeded()) {
        const auto isNamed = [&](const TestFile& file) {
            return contains(compiled.errors, pathOf(file) + ":");
        };
        const bool anyNamed = std::any_of(rest.begin(), rest.end(), isNamed);
        std::erase_if(rest, [&](const TestFile& file) {
            if (anyNamed && !isNamed(file)) {
                return false;
            }
            const Compiled alone = compileTests(sources, {file});
            if (alone.succeeded()) {
                apart.add(alone);
            } else {
                program.lessonErrors[file.lesson] = tidyDiagnostics(alone.errors);
            }
            return true;
        });
        compiled = compileTests(sources, rest);
    }
    compiled.add(apart);
}

TestProgram Judge::build(const Submission& submission, const std::vector<TestFile>& files) const {
    TestProgram program = newProgram();
    program.isSanitized = submission.mode == Mode::Sanitized;
    try {
        requireFairSources(submission.sources);
    } catch (const Rejection& rejection) {
        program.engineErrors = rejection.what();
        return program;
    }
    for (const auto& [path, text] : submission.plainHeaders) {
        if (!submission.isBeingEdited) {
            program.filesWithoutLines.insert(path);
        }
    }

    // With a core to spare the tests, which take longest, start first. Otherwise they wait, since
    // an engine that does not compile does not need them.
    const std::vector<std::vector<std::string>> units = planUnits(submission);
    std::vector<Compiled> pieces(units.size());
    Compiled tests;
    parallelFor(
        units.size() + 1,
        [&](std::size_t index) {
            if (index > 0) {
                pieces[index - 1] = compileEngineUnit(submission, units[index - 1]);
            } else if (jobs_ > 1) {
                tests = compileTestsFor(submission, files);
            }
        },
        jobs_);

    Compiled all;
    for (const Compiled& piece : pieces) {
        all.add(piece);
    }
    program.warnings = all.warnings;
    if (!all.succeeded()) {
        program.engineErrors = tidyDiagnostics(all.errors);
        return program;
    }
    if (jobs_ == 1) {
        tests = compileTestsFor(submission, files);
    }
    compileLessonsApart(submission.sources, files, tests, program);
    all.add(tests);
    link(all.objects,
         program.isSanitized ? CommandLine{"-fsanitize=address,undefined"} : CommandLine{},
         program);
    return program;
}

std::vector<TestResult> Judge::run(const fs::path& folder, int first, int last) const {
    const std::vector<TestFile> files = lessonTests(course_, first, last);
    try {
        return build({readSources(folder, gamesTestedBy(files))}, files).run(testsIn(files));
    } catch (const Rejection& rejection) {
        return buildFailures(testsIn(files), rejection.what());
    }
}

std::vector<TestResult> Judge::runStarter(const fs::path& folder, const Stage& day) const {
    const std::vector<TestFile> files = lessonTests(course_, 1, day.day);
    const FileSet sources = readSources(folder, gamesTestedBy(files));
    const FileSet reference = readSources(day.folder, gamesTestedBy(files));
    if (!fs::equivalent(course_.root(), DAYBREAK_SOURCE) || !sameHeaders(sources, reference)) {
        return run(folder, 1, day.day);
    }
    std::vector<std::string> changed = compiledFiles(sources);
    std::erase_if(changed, [&](const std::string& file) {
        return contentsOf(reference, file) == sources.at(file);
    });
    Compiled compiled = compiler_.compile(withCourseHeaders(sources), changed, Mode::Engine);
    if (!compiled.succeeded()) {
        return buildFailures(testsIn(files), tidyDiagnostics(compiled.errors));
    }

    const std::vector<std::string> archives{fmt::format("tests/lib{}-lessons.a", day.name),
                                            fmt::format("shared/stages/lib{}-games.a", day.name),
                                            fmt::format("shared/stages/lib{}-engine.a", day.name)};
    ensureBuilt(course_, Build::Debug, archives);
    // The first definition of a function wins, so the starter's take the place of the day's.
    const fs::path built = buildFolder(course_, Build::Debug);
    compiled.add({.objects = {"-Wl,--whole-archive", built / archives[0], "-Wl,--no-whole-archive",
                              built / archives[1], built / archives[2]}});
    TestProgram program = newProgram();
    link(compiled.objects, {"-Wl,--allow-multiple-definition"}, program);
    return program.run(testsIn(files));
}

}  // namespace course
