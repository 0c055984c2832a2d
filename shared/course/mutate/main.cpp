#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "course/base/error.hpp"
#include "course/base/terminal.hpp"
#include "course/base/text.hpp"
#include "course/lessons/starter.hpp"
#include "course/mutate/commands.hpp"
#include "course/mutate/equivalents.hpp"
#include "course/mutate/trial.hpp"

namespace course {
namespace {

struct Tally {
    int caught = 0;
    int equivalent = 0;
    int survived = 0;
    int survivingStubs = 0;

    double adjustedRate() const {
        return caught + survived == 0 ? 100 : 100.0 * caught / (caught + survived);
    }

    std::string text() const {
        const int compiled = caught + equivalent + survived;
        return fmt::format(
            "{} of {} caught: raw {:.1f}%, adjusted {:.1f}% ({} equivalent, {} survived)", caught,
            compiled, 100.0 * caught / std::max(compiled, 1), adjustedRate(), equivalent, survived);
    }

    void add(const Tally& other) {
        caught += other.caught;
        equivalent += other.equivalent;
        survived += other.survived;
        survivingStubs += other.survivingStubs;
    }
};

void append(std::vector<Mutant>& mutants, const std::vector<Mutant>& more) {
    mutants.insert(mutants.end(), more.begin(), more.end());
}

std::vector<Mutant> exerciseMutants(const Course& course, int day, const FileSet& sources,
                                    std::mt19937& random) {
    const FileSet starter = starterFiles(course, day);
    std::vector<Mutant> mutants;
    for (const Exercise& exercise : readLesson(course, day).exercises) {
        const Function function = requireFunction(sources, exercise);
        const std::string& source = sources.at(exercise.file);
        mutants.push_back(
            stubOf(exercise.file, source, function,
                   requireFunction(starter, exercise).bodyIn(starter.at(exercise.file))));
        append(mutants, mutantsOf(exercise.file, source, function, random));
    }
    return mutants;
}

std::vector<Mutant> engineMutants(const FileSet& sources, std::mt19937& random) {
    std::vector<Mutant> mutants;
    for (const auto& [file, source] : sources) {
        for (const Function& function : findFunctions(source)) {
            // A constexpr function cannot choose its body at run time.
            if (file.starts_with("engine/") &&
                !contains(function.signatureIn(source), "constexpr")) {
                append(mutants, mutantsOf(file, source, function, random));
            }
        }
    }
    return mutants;
}

// Keeps the order, and uses no distribution, so a seed means the same with any standard library.
void keepSample(std::vector<Mutant>& mutants, std::size_t wanted, std::mt19937& random) {
    std::size_t left = mutants.size();
    std::erase_if(mutants, [&](const Mutant&) {
        const bool keep = random() % left-- < wanted;
        wanted -= keep ? 1 : 0;
        return !keep;
    });
}

Tally reportFates(const Course& course, const Stage& stage, const std::vector<Mutant>& mutants,
                  const std::vector<Fate>& fates) {
    const std::map<std::string, std::string> equivalents = readEquivalents(course);
    Tally tally;
    for (std::size_t id = 0; id < mutants.size(); ++id) {
        const Mutant& mutant = mutants[id];
        if (fates[id] == Fate::Caught) {
            ++tally.caught;
        } else if (fates[id] == Fate::Survived && equivalents.contains(mutant.name)) {
            ++tally.equivalent;
        } else if (fates[id] == Fate::Survived) {
            ++tally.survived;
            tally.survivingStubs += mutant.isStub ? 1 : 0;
            fmt::print("{} {}:{} ({})\n{}\n", styled(Style::Red, "# survived:"),
                       course.display(stage.folder / mutant.file), mutant.line, mutant.change,
                       mutant.name);
        }
    }
    fmt::print("{}: {}; {} more did not compile\n", styled(Style::Bold, stage.name), tally.text(),
               std::count(fates.begin(), fates.end(), Fate::DidNotCompile));
    std::fflush(stdout);
    return tally;
}

Tally mutateStage(const Course& course, const Judge& judge, const Stage& stage,
                  const Arguments& arguments) {
    constexpr int largest = std::numeric_limits<int>::max();
    std::mt19937 random(arguments.number("--seed", 1, 0, largest));
    const std::vector<TestFile> files =
        lessonTests(course, stage.isDay() ? stage.day : 1, stage.day);
    if (files.empty()) {
        throw Error("tests/lessons has no tests for {}", stage.name);
    }
    const FileSet sources = readSources(stage.folder, gamesTestedBy(files));
    std::vector<Mutant> mutants = stage.isDay()
                                      ? exerciseMutants(course, stage.day, sources, random)
                                      : engineMutants(sources, random);
    if (arguments.has("--stubs")) {
        std::erase_if(mutants, [](const Mutant& mutant) { return !mutant.isStub; });
    }
    keepSample(mutants, arguments.number("--most", largest, 1, largest), random);
    return reportFates(course, stage, mutants, tryMutants(judge, sources, mutants, files));
}

int mutate(const Course& course, const Arguments& arguments) {
    constexpr double lowestRate = 90;
    const std::vector<Stage> stages =
        arguments.has("DAY") ? course.range(arguments.text("DAY")) : course.days();
    if (std::any_of(stages.begin(), stages.end(),
                    [](const Stage& stage) { return stage.isWork(); })) {
        throw Error("mutate measures the course's own tests; choose a day or final");
    }
    const Judge judge(course);
    Tally total;
    bool isWeak = false;
    for (const Stage& stage : stages) {
        const Tally tally = mutateStage(course, judge, stage, arguments);
        isWeak = isWeak || tally.adjustedRate() < lowestRate || tally.survivingStubs > 0;
        total.add(tally);
    }
    if (stages.size() > 1) {
        fmt::print("{}: {}\n", styled(Style::Bold, "In all"), total.text());
    }
    return isWeak ? 1 : 0;
}

}  // namespace
}  // namespace course

int main(int argc, char** argv) {
    return course::runCommandLine(argc, argv, {course::mutateCommand(course::mutate)});
}
