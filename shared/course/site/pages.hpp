#pragma once

#include <string>
#include <vector>

#include "course/site/render.hpp"
#include "course/site/sources.hpp"

namespace course {

// A Markdown file of the course, as a page of the site.
struct Page {
    fs::path source{};      // relative to the course's root
    std::string address{};  // relative to the site's root
    int day = 0;            // 0 for a page of the manual
    Article article{};

    // For a lesson, its title without the "Day 9: ".
    std::string shortTitle() const;

    // The way from here back to the site's root, such as "../../".
    std::string toRoot() const;
};

// The lessons in order, and then the manual. The pictures that they show are added to `site`.
std::vector<Page> readPages(const Course& course, const std::vector<SourceTree>& trees,
                            FileSet& site);

}  // namespace course
