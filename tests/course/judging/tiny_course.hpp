#pragma once

#include <string>

#include "course/base/course.hpp"
#include "course/fixture/scratch_course.hpp"
#include "course/source/file_set.hpp"

namespace course {

// A course of two days, small enough to compile in moments. Day 1 has `twice`, worth 2 points.
// Day 2 has `area` (3 points), `perimeter` (2) and `drawBox` (1), all in engine/box.cpp.
class TinyCourse : public ScratchCourse {
public:
    TinyCourse();

    // Day 2's engine as we wrote it, with the record of a learner who began on day 1.
    static FileSet solved();

    // The same with another body, braces left out, for `area`.
    static FileSet withArea(const std::string& body);

    // Day 2's starter, with that record.
    FileSet starter() const;

    void writeAll(const fs::path& folder, const FileSet& files) const;
};

// The files with some text of one of them replaced. The text must be there.
FileSet edited(FileSet files, const std::string& path, const std::string& old,
               const std::string& replacement);

FileSet with(FileSet files, const std::string& path, const std::string& contents);

}  // namespace course
