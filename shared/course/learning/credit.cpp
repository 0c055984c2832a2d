#include "course/learning/credit.hpp"

#include "course/lessons/starter.hpp"
#include "course/source/tokens.hpp"

namespace course {

void noteUnlessWritten(const Course& course, WorkRecord& record, const Exercise& exercise,
                       std::string_view source) {
    if (exercise.lesson <= record.passedThrough || record.wasSupplied(exercise)) {
        return;
    }
    const FileSet starter = starterFiles(course, exercise.lesson);
    const std::string_view given =
        requireFunction(starter, exercise).bodyIn(starter.at(exercise.file));
    const std::optional<Function> theirs = exercise.findIn(source);
    if (!theirs || sameCode(theirs->bodyIn(source), given)) {
        record.noteSupplied(exercise);
    }
}

}  // namespace course
