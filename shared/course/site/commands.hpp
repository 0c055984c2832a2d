#pragma once

#include <utility>

#include "course/base/command.hpp"

namespace course {

// Runs a command of this folder's program, which is built when first needed.
inline Action inSiteProgram(const std::string& command) {
    return forwardTo("shared/course/site/course-site", command, {"site"});
}

inline Command siteCommand(Action run = inSiteProgram("site")) {
    return {.name = "site",
            .summary = "Write the course as a static web site",
            .parameters = {{"[DIR]", "where to write it; site/ by default"},
                           {"[--open]", "then open it in your browser"}},
            .examples = {"site --open", "site ../pages"},
            .run = std::move(run),
            .details =
                "The site works from file:// and from any static host, such as GitHub Pages, "
                "and makes no outside requests. It never includes work/."};
}

}  // namespace course
