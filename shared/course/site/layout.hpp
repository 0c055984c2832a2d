#pragma once

#include <string>
#include <vector>

#include "course/site/pages.hpp"

// The HTML of each kind of page, from the forms in forms/.
namespace course {

struct SiteContents {
    Course course;
    std::vector<SourceTree> trees{};
    std::vector<Page> pages{};
};

// Where the site's own forms, styles and scripts are.
fs::path siteSourceFolder();

// A whole page: the form of that name, filled in, inside the frame that every page has.
std::string framedPage(const SiteContents& contents, const std::string& form,
                       const std::string& title, const std::string& toRoot,
                       std::map<std::string, std::string> values);

std::string galleryPage(const SiteContents& contents, const FileSet& site);
std::string articlePage(const SiteContents& contents, const Page& page);

}  // namespace course
