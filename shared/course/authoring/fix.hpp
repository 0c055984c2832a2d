#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "course/base/course.hpp"
#include "course/source/file_set.hpp"

namespace course {

// An edit on its way through the stages: each file that it touches, before and after, as of the
// last stage that had that file. One that it adds has no `before`; one that it deletes, no `after`.
struct Fix {
    FileSet before{};
    FileSet after{};

    std::set<std::string> paths() const;
};

// The files that differ.
Fix fixBetween(const FileSet& before, const FileSet& after);

// What carrying a fix into one stage comes to. Nothing has been written yet.
struct CarryStep {
    Fix onward{};                                    // for the next stage
    Fix change{};                                    // to make to this one
    std::map<std::string, std::string> conflicts{};  // what to do, by path
    std::vector<std::string> notes{};
};

// `committed` gives the stage as it was before any fix. It is only called if the stage turns out to
// have the fix already, as it does after an interrupted carry.
CarryStep carryInto(const Stage& stage, const Fix& fix, const std::function<FileSet()>& committed);

}  // namespace course
