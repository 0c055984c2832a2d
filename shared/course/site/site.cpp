#include "course/site/site.hpp"

#include "course/base/error.hpp"
#include "course/base/text.hpp"
#include "course/lessons/lesson.hpp"
#include "course/site/html.hpp"
#include "course/site/layout.hpp"
#include "course/site/libraries.hpp"
#include "course/site/script_data.hpp"

namespace course {
namespace {

void nameTreesAfterLessons(SiteContents& contents) {
    for (SourceTree& tree : contents.trees) {
        for (const Page& page : contents.pages) {
            if (page.day != 0 && page.source.parent_path() == tree.folder) {
                tree.label = page.article.title();
                tree.lesson = escapePath(page.address);
            }
        }
    }
}

// Otherwise a search for a header's name would find every file that includes it.
std::string withoutDirectives(std::string_view source) {
    std::vector<std::string> lines = splitLines(source);
    std::erase_if(lines, [](const std::string& line) { return line.starts_with('#'); });
    return join(lines, "\n");
}

// Every section of every page, and the newest engine's files.
std::string searchData(const SiteContents& contents) {
    nlohmann::json entries = nlohmann::json::array();
    const auto add = [&](const std::string& title, const std::string& place,
                         const std::string& address, const std::string& text) {
        entries.push_back(
            {{"title", title}, {"place", place}, {"address", address}, {"text", text}});
    };
    for (const Page& page : contents.pages) {
        for (const ArticleSection& section : page.article.sections) {
            const bool isTop = &section == &page.article.sections.front();
            add(section.heading, isTop ? "" : page.article.title(),
                escapePath(page.address) + (isTop ? "" : "#" + section.id), section.text);
        }
    }
    if (contents.trees.size() > 1) {
        const SourceTree& newest = contents.trees[contents.trees.size() - 2];
        for (const auto& [path, text] : newest.files) {
            if (path.starts_with("engine/") && isCppFile(path)) {
                add(path, newest.label, sourceAddress(contents.trees, newest.folder / path).value(),
                    withoutDirectives(text));
            }
        }
    }
    return scriptDefining("searchEntries", entries);
}

}  // namespace

FileSet makeSite(const Course& course, const std::vector<Stage>& stages) {
    if (lessonDays(course).empty()) {
        throw Error("there are no lessons in {}", (course.root() / "days").string());
    }
    FileSet site = siteLibraries(course);
    site.merge(readFileSet(siteSourceFolder(), "web"));
    site[".nojekyll"] = "";  // GitHub Pages is to serve the files as they are

    SiteContents contents{course, readSourceTrees(course, stages)};
    contents.pages = readPages(course, contents.trees, site);
    nameTreesAfterLessons(contents);

    for (const Page& page : contents.pages) {
        site[page.address] = articlePage(contents, page);
    }
    site["index.html"] = galleryPage(contents, site);
    site["source.html"] = framedPage(contents, "source", "Source", "", {});
    site["compare.html"] = framedPage(contents, "compare", "Compare", "", {});
    site["data/search.js"] = searchData(contents);
    addSourceData(contents.trees, site);
    return site;
}

}  // namespace course
