#pragma once

#include <string>

#include "course/fixture/scratch_course.hpp"
#include "course/source/file_set.hpp"

namespace course {

// A scratch checkout that runs the learning and authoring programs, and shows their errors in
// `output` too.
class LessonCourse : public ScratchCourse {
public:
    ProcessResult command(const CommandLine& words) const;

    // Runs it, requires that it succeeds, and returns what it printed.
    std::string succeed(const CommandLine& words) const;

    // Replaces the first `old`, which must be there.
    void edit(const fs::path& file, const std::string& old, const std::string& replacement) const;

    FileSet work() const { return readFileSet(root() / "work"); }
};

// Runs one of those programs' commands on any checkout.
ProcessResult runLessonCommand(const fs::path& root, const CommandLine& words);

// A whole course of four days, which passes `verify --quick`. In engine/maths.cpp:
//   day 1 sets `twice`; day 2 sets `limit`; day 3 sets `twice` again; day 4 replaces `limit`, and
//   sets `area`, in a new file.
// engine/old.hpp lasts until day 3. The game pong is on days 1 and 3, and maze on day 2.
class TinyCourse : public LessonCourse {
public:
    TinyCourse();

    // Makes it a git repository, if it is not one, and commits everything.
    void commit() const;
};

}  // namespace course
