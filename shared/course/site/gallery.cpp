#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "course/site/html.hpp"
#include "course/site/layout.hpp"

namespace course {
namespace {

struct CoursePart {
    int firstDay = 0;
    int lastDay = 0;
    const char* title = "";
};

// Each ends where TOPICS.md sets a sprint.
constexpr std::array<CoursePart, 6> courseParts{{{1, 8, "Foundations"},
                                                 {9, 12, "Collisions and physics"},
                                                 {13, 19, "Cameras, scenes and the mouse"},
                                                 {20, 22, "Rules of contact"},
                                                 {23, 29, "The systems a game needs"},
                                                 {30, 35, "Art, sound and minds"}}};

std::string lessonCard(const Page& lesson, const FileSet& site) {
    const std::string picture = lesson.source.parent_path() / "screenshot.png";
    const std::string& introduction = lesson.article.introduction;
    return fmt::format(
        R"(<li><a class="card" href="{}" data-stop><span class="shot">{}</span>)"
        R"(<span class="day">Day {}</span><h3>{}</h3><p>{}</p></a></li>)"
        "\n",
        escapePath(lesson.address),
        site.contains(picture)
            ? fmt::format(R"(<img src="{}" alt="" loading="lazy">)", escapePath(picture))
            : "",
        lesson.day, escapeHtml(lesson.shortTitle()), escapeHtml(introduction));
}

std::string partSection(const CoursePart& part, const std::vector<Page>& pages,
                        const FileSet& site) {
    std::string cards;
    for (const Page& page : pages) {
        if (page.day >= part.firstDay && page.day <= part.lastDay) {
            cards += lessonCard(page, site);
        }
    }
    if (cards.empty()) {
        return "";
    }
    return fmt::format(R"(<section><h2>{} <small>Days {} to {}</small></h2><ul>{}</ul></section>)",
                       part.title, part.firstDay, part.lastDay, cards);
}

}  // namespace

std::string galleryPage(const SiteContents& contents, const FileSet& site) {
    std::string parts;
    for (const CoursePart& part : courseParts) {
        parts += partSection(part, contents.pages, site);
    }
    const int lastDay = std::ranges::max(contents.pages, {}, &Page::day).day;
    const bool isEdition = contents.course.isEdition();
    return framedPage(
        contents, "gallery", "Build a 2D game engine", "",
        {{"parts", parts},
         {"first", escapePath(contents.pages.front().address)},
         {"edition", isEdition ? fmt::format("This edition runs to day {}.", lastDay) : ""}});
}

}  // namespace course
