#include "course/mutate/trial.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "course/base/error.hpp"
#include "course/base/text.hpp"
#include "course/judge/diagnostics.hpp"

namespace course {
namespace {

using MutantSet = std::set<std::size_t>;

// With no mutant chosen, each function says once that it has been reached.
constexpr const char* chooserHeader = R"(#pragma once
#include <cstdio>
#include <cstdlib>
inline const char* const chosenMutantText = std::getenv("DAYBREAK_MUTANT");
inline const int chosenMutant = chosenMutantText ? std::atoi(chosenMutantText) : -1;
inline void noteReached(bool& noted, const char* function) {
    if (!noted && chosenMutant < 0) {
        noted = true;
        std::fprintf(stderr, "\nreached %s\n", function);
    }
}
)";

std::string functionKey(const Mutant& mutant) {
    return fmt::format("{}@{}", mutant.file, mutant.function.body);
}

// Each body claims to be a file of its own, so that an error names its mutant.
std::string bodyWithAlternatives(const std::string& source, const std::vector<Mutant>& mutants,
                                 const MutantSet& chosen) {
    const Mutant& any = mutants[*chosen.begin()];
    std::string body = fmt::format("{{ static bool noted = false; ::noteReached(noted, \"{}\");",
                                   functionKey(any));
    for (const std::size_t id : chosen) {
        body += fmt::format("\n#line 1 \"mutant-{0}\"\nif (::chosenMutant == {0}) {1} else", id,
                            mutants[id].bodyIn(source));
    }
    return fmt::format("{}\n#line 1 \"original\"\n{} }}", body, any.function.bodyIn(source));
}

Submission withMutants(const FileSet& sources, const std::vector<Mutant>& mutants,
                       const MutantSet& chosen) {
    // Last function first, so that replacing one does not move those still to do.
    std::map<std::string, std::map<std::size_t, MutantSet, std::greater<>>> byFunction;
    for (const std::size_t id : chosen) {
        byFunction[mutants[id].file][mutants[id].function.body].insert(id);
    }
    Submission submission{sources};
    submission.sources["engine/chosen_mutant.hpp"] = chooserHeader;
    for (const auto& [file, functions] : byFunction) {
        std::string& text = submission.sources.at(file);
        for (const auto& [offset, ids] : functions) {
            text.replace(offset, mutants[*ids.begin()].function.end - offset,
                         bodyWithAlternatives(sources.at(file), mutants, ids));
        }
        text.insert(0, "#include \"engine/chosen_mutant.hpp\"\n");
        submission.changing.insert(file);
    }
    return submission;
}

std::string compileErrors(const Judge& judge, const Submission& submission,
                          const std::vector<TestFile>& files) {
    const FileSet tree = judge.withCourseHeaders(submission.sources);
    const std::vector<std::vector<std::string>> units = planUnits(submission);
    std::vector<std::string> errors(units.size());
    parallelFor(units.size(), [&](std::size_t index) {
        errors[index] = judge.compiler().compileUnit(tree, units[index], Mode::Engine).errors;
    });
    // A fault in a template may show only where a test uses it.
    const std::string all = trim(join(errors, "\n"));
    return all.empty() ? judge.compileTests(submission.sources, files).errors : all;
}

// Leaves in `chosen` only the mutants that compile.
TestProgram buildWithMutants(const Judge& judge, const FileSet& sources,
                             const std::vector<Mutant>& mutants, const std::vector<TestFile>& files,
                             MutantSet& chosen) {
    constexpr std::string_view prefix = "mutant-";
    while (true) {
        const Submission submission = withMutants(sources, mutants, chosen);
        const std::string errors = compileErrors(judge, submission, files);
        if (errors.empty()) {
            return judge.build(submission, files);
        }
        std::size_t dropped = 0;
        for (const std::string& line : splitLines(errors)) {
            const bool blames = contains(line, " error: ") ||
                                contains(line, "required from here") ||
                                contains(line, "requested here");
            if (blames && line.starts_with(prefix)) {
                dropped += chosen.erase(std::stoul(line.substr(prefix.size())));
            }
        }
        if (dropped == 0) {
            throw Error("the code does not compile, and no mutant is to blame:\n{}",
                        tidyDiagnostics(errors));
        }
    }
}

struct Baseline {
    std::map<std::string, std::vector<LessonTest>> testsReaching{};  // by `functionKey`
    double seconds = 0;  // a limit that every test is well within
};

Baseline runWithoutMutants(const TestProgram& program, const std::vector<LessonTest>& tests) {
    constexpr std::string_view marker = "reached ";
    constexpr double margin = 3;
    const auto isFailure = [](const TestResult& result) { return !result.passed(); };
    for (double seconds = 0.2;; seconds *= margin) {
        const std::vector<TestResult> results = program.run(
            tests, {.seconds = seconds, .stopAtFailure = true, .outputKept = 1U << 16U});
        const auto failure = std::find_if(results.begin(), results.end(), isFailure);
        if (failure == results.end()) {
            Baseline baseline{.seconds = seconds * margin};
            for (const TestResult& result : results) {
                for (const std::string& line : splitLines(result.output)) {
                    if (line.starts_with(marker)) {
                        baseline.testsReaching[line.substr(marker.size())].push_back(result.test);
                    }
                }
            }
            return baseline;
        }
        if (failure->verdict != Verdict::TimedOut || seconds > defaultTestSeconds) {
            throw Error("\"{}\" fails even without a fault:\n{}", failure->test.name,
                        failure->message());
        }
    }
}

bool isCaught(const TestProgram& program, const Baseline& baseline, const Mutant& mutant,
              std::size_t id) {
    const auto tests = baseline.testsReaching.find(functionKey(mutant));
    return tests != baseline.testsReaching.end() &&
           !program
                .run(tests->second, {.seconds = baseline.seconds,
                                     .stopAtFailure = true,
                                     .findPlaces = false,
                                     .environment = {{"DAYBREAK_MUTANT", std::to_string(id)}}})
                .back()
                .passed();
}

}  // namespace

std::vector<Fate> tryMutants(const Judge& judge, const FileSet& sources,
                             const std::vector<Mutant>& mutants,
                             const std::vector<TestFile>& files) {
    MutantSet chosen;
    for (std::size_t id = 0; id < mutants.size(); ++id) {
        chosen.insert(id);
    }
    const TestProgram program = buildWithMutants(judge, sources, mutants, files, chosen);
    const Baseline baseline = runWithoutMutants(program, testsIn(files));

    std::vector<Fate> fates(mutants.size(), Fate::DidNotCompile);
    parallelFor(mutants.size(), [&](std::size_t id) {
        if (chosen.contains(id)) {
            fates[id] =
                isCaught(program, baseline, mutants[id], id) ? Fate::Caught : Fate::Survived;
        }
    });
    return fates;
}

}  // namespace course
