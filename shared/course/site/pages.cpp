#include "course/site/pages.hpp"

#include <algorithm>

#include "course/base/text.hpp"
#include "course/lessons/lesson.hpp"
#include "course/site/html.hpp"
#include "course/source/text_form.hpp"

namespace course {
namespace {

std::vector<Page> findPages(const Course& course) {
    std::vector<Page> pages;
    for (const int day : lessonDays(course)) {
        const fs::path folder = readLesson(course, day).folder.lexically_relative(course.root());
        pages.push_back({folder / "README.md", folder / "index.html", day});
    }
    std::vector<fs::path> manual{"README.md", "TOPICS.md"};
    for (const fs::path& file : listFiles(course.root() / "docs")) {
        manual.push_back("docs" / file);
    }
    for (const fs::path& file : manual) {
        if (file.extension() == ".md" && fs::exists(course.root() / file)) {
            pages.push_back({file, toLower(fs::path(file).replace_extension(".html").string())});
        }
    }
    return pages;
}

// Works out where the links of the course's Markdown files lead in the site.
struct Links {
    const Course& course;
    const std::vector<Page>& pages;
    const std::vector<SourceTree>& trees;
    FileSet& site;

    std::optional<std::string> resolve(const Page& from, const std::string& written,
                                       LinkKind kind) const {
        const bool leavesSite = written.starts_with("https://") || written.starts_with("http://") ||
                                written.starts_with("mailto:");
        if (leavesSite || written.starts_with('#')) {
            return kind == LinkKind::Link ? std::optional(written) : std::nullopt;
        }
        const std::size_t hash = std::min(written.find('#'), written.size());
        const fs::path path =
            (from.source.parent_path() / unescapePath(written.substr(0, hash)) / "")
                .lexically_normal()
                .parent_path();
        const std::optional<std::string> address =
            isPictureFile(path) ? addPicture(path) : findAddress(path, written.substr(hash));
        return address ? std::optional(from.toRoot() + *address) : std::nullopt;
    }

    std::optional<std::string> addPicture(const fs::path& path) const {
        const bool isInCourse = path.is_relative() && *path.begin() != "..";
        if (!isInCourse || !fs::is_regular_file(course.root() / path)) {
            return std::nullopt;
        }
        site[path] = readFile(course.root() / path);
        return escapePath(path.string());
    }

    std::optional<std::string> findAddress(const fs::path& path, const std::string& anchor) const {
        for (const Page& page : pages) {
            if (page.source == path || page.source == path / "README.md") {
                return escapePath(page.address) + anchor;
            }
        }
        return sourceAddress(trees, path);
    }
};

}  // namespace

std::string Page::shortTitle() const {
    const std::string& title = article.title();
    return day == 0 ? title : trim(title.substr(title.find(':') + 1));
}

std::string Page::toRoot() const {
    std::string way;
    for (auto depth = std::ranges::count(address, '/'); depth > 0; --depth) {
        way += "../";
    }
    return way;
}

std::vector<Page> readPages(const Course& course, const std::vector<SourceTree>& trees,
                            FileSet& site) {
    std::vector<Page> pages = findPages(course);
    const Links links{course, pages, trees, site};
    for (Page& page : pages) {
        page.article = renderArticle(plainText(readFile(course.root() / page.source)),
                                     [&](const std::string& written, LinkKind kind) {
                                         return links.resolve(page, written, kind);
                                     });
    }
    return pages;
}

}  // namespace course
