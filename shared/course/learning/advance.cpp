#include "course/learning/advance.hpp"

#include <algorithm>
#include <set>

#include "course/base/error.hpp"
#include "course/learning/credit.hpp"
#include "course/merging/line_merge.hpp"
#include "course/merging/source_merge.hpp"
#include "course/source/text_form.hpp"

namespace course {
namespace {

using Fate = OwnedFunction::Fate;

// Bytes. Merging by statement takes the product of the two versions' lengths.
constexpr std::size_t largestSourceToMerge = 1U << 20U;

bool sameText(const std::string& a, const std::string& b) {
    return a == b || (!isBinary(a) && !isBinary(b) && plainText(a) == plainText(b));
}

std::set<std::string> gamesIn(const FileSet& files) {
    std::set<std::string> games;
    for (const auto& [path, contents] : files) {
        if (const std::optional<std::string> game = gameOf(path)) {
            games.insert(*game);
        }
    }
    return games;
}

class Advancer {
public:
    Advancer(const Course& course, const WorkRecord& record, const FileSet& base,
             const FileSet& yours, const FileSet& ours)
        : course_(course),
          base_(base),
          yours_(yours),
          ours_(ours),
          lesson_(readLesson(course, record.day + 1)),
          standing_(standingExercises(lessonsThrough(course, record.day))),
          result_{yours, record} {}

    Advance advance() {
        result_.record.day = lesson_.day;
        for (const auto& [path, contents] : ours_) {
            if (!base_.contains(path)) {
                addFile(path);
            } else if (yours_.contains(path)) {
                updateFile(path);
            } else {
                bringBackIfNeeded(path);
            }
        }
        for (const auto& [path, contents] : base_) {
            if (!ours_.contains(path) && yours_.contains(path)) {
                retireFile(path);
            }
        }
        return result_;
    }

private:
    void addFile(const std::string& path) {
        const std::optional<std::string> game = gameOf(path);
        const bool isYourGame = game && yourGames_.contains(*game) && !baseGames_.contains(*game);
        const bool isYourFile = yours_.contains(path) && !sameText(yours_.at(path), ours_.at(path));
        if (isYourFile || (isYourGame && !yours_.contains(path))) {
            throw Error(
                "day {} brings {}, and you have one of that name; rename yours, then try again",
                lesson_.day, isYourGame ? "work/games/" + *game : "work/" + path);
        }
        if (!wasGameDeleted(path)) {
            result_.files.emplace(path, ours_.at(path));
        }
    }

    void updateFile(const std::string& path) {
        const std::string& base = base_.at(path);
        const std::string& yours = yours_.at(path);
        const std::string& ours = ours_.at(path);
        const std::vector<OwnedFunction> owned = ownedFunctions(path);
        if (owned.empty() && (sameText(base, ours) || sameText(yours, ours))) {
            return;
        }
        const bool isText = !isBinary(base) && !isBinary(yours) && !isBinary(ours);
        if (owned.empty() && sameText(base, yours)) {
            result_.files[path] = isText ? savedLike(yours, plainText(ours)) : ours;
        } else if (isText && yours.size() <= largestSourceToMerge) {
            mergeText(path, {plainText(base), plainText(yours), plainText(ours)}, owned);
        } else {
            result_.files[path + ".new"] = ours;
            addConflict(path,
                        "cannot be merged, as it is not plain text or is over 1 MB. Yours is "
                        "untouched, and the course's is beside it, ending in .new.");
        }
    }

    void mergeText(const std::string& path, const SourceVersions& versions,
                   const std::vector<OwnedFunction>& owned) {
        const Merged merged = isCppFile(path) ? mergeSource(versions, owned)
                                              : mergeLines(versions.base, versions.yours,
                                                           versions.ours, "yours", "the course's");
        result_.files[path] = savedLike(yours_.at(path), merged.text);
        if (merged.conflicts > 0) {
            addConflict(path,
                        "has lines that both you and the course changed. Between <<<<<<< and "
                        ">>>>>>>, keep what you want of each, then delete the marker lines.");
        }
        for (const OwnedFunction& function : owned) {
            explainFate(function, versions);
        }
    }

    // A deleted file stays deleted, unless the lesson has a use for it.
    void bringBackIfNeeded(const std::string& path) {
        const bool hasExercise = std::ranges::count(lesson_.exercises, path, &Exercise::file) > 0;
        if (!hasExercise && (sameText(base_.at(path), ours_.at(path)) || wasGameDeleted(path))) {
            return;
        }
        result_.files[path] = ours_.at(path);
        result_.notes.push_back(fmt::format("work/{} was missing, and is back.", path));
        for (const Exercise& exercise : standing_) {
            if (exercise.file == path) {
                noteUnlessWritten(course_, result_.record, exercise, "");
            }
        }
    }

    void retireFile(const std::string& path) {
        if (const std::optional<std::string> game = gameOf(path);
            game && !ourGames_.contains(*game)) {
            return;
        }
        const std::string& base = base_.at(path);
        if (sameText(base, yours_.at(path))) {
            result_.files.erase(path);
        } else {
            addConflict(path,
                        "is no longer part of the course, but you have changed it. Move what "
                        "you want out of it, then delete it.");
        }
    }

    std::vector<OwnedFunction> ownedFunctions(const std::string& path) const {
        std::vector<OwnedFunction> owned;
        for (const Exercise& exercise : standing_) {
            if (exercise.file == path) {
                owned.push_back({exercise, fateOf(exercise)});
            }
        }
        // They may have run ahead, and written one of the new day's functions already.
        for (const Exercise& exercise : lesson_.exercises) {
            if (exercise.file == path && !exercise.findIn(base_.at(path)) &&
                exercise.findIn(yours_.at(path))) {
                owned.push_back({exercise, Fate::KeepYours});
            }
        }
        return owned;
    }

    Fate fateOf(const Exercise& exercise) const {
        const auto isIt = [&](const ListedFunction& row) { return row.isSameAs(exercise); };
        if (std::ranges::any_of(lesson_.replaced, isIt)) {
            return Fate::TakeOurs;
        }
        if (lesson_.lists(exercise)) {
            return Fate::KeepYourBody;
        }
        return result_.record.wasSupplied(exercise) ? Fate::FollowOurs : Fate::KeepYours;
    }

    void explainFate(const OwnedFunction& function, const SourceVersions& versions) {
        const Exercise& exercise = function.exercise;
        if (function.fate != Fate::TakeOurs && function.fate != Fate::KeepYourBody) {
            return;
        }
        if (!exercise.findIn(versions.yours)) {
            addConflict(exercise.file,
                        fmt::format("no longer defines {}, which changes today. Change it wherever "
                                    "you have moved it, as the lesson describes.",
                                    exercise.name));
        } else if (function.fate == Fate::KeepYourBody) {
            result_.notes.push_back(fmt::format(
                "{} is set again today, starting from your own version.", exercise.name));
        } else if (!result_.record.wasSupplied(exercise)) {
            noteUnlessWritten(course_, result_.record, exercise, versions.yours);
            result_.notes.push_back(fmt::format(
                "This lesson replaces {}; your version is in the backup.", exercise.name));
        }
    }

    bool wasGameDeleted(const std::string& path) const {
        const std::optional<std::string> game = gameOf(path);
        return game && baseGames_.contains(*game) && !yourGames_.contains(*game);
    }

    void addConflict(const std::string& path, const std::string& advice) {
        result_.conflicts.push_back(fmt::format("work/{} {}", path, advice));
    }

    const Course& course_;
    const FileSet& base_;
    const FileSet& yours_;
    const FileSet& ours_;
    const std::set<std::string> baseGames_ = gamesIn(base_);
    const std::set<std::string> yourGames_ = gamesIn(yours_);
    const std::set<std::string> ourGames_ = gamesIn(ours_);
    const Lesson lesson_;
    const std::vector<Exercise> standing_;
    Advance result_;
};

}  // namespace

Advance advanceWork(const Course& course, const WorkRecord& record, const FileSet& base,
                    const FileSet& yours, const FileSet& ours) {
    return Advancer(course, record, base, yours, ours).advance();
}

}  // namespace course
