#include <fmt/format.h>

#include <algorithm>

#include "course/lessons/lesson.hpp"
#include "course/site/html.hpp"
#include "course/site/layout.hpp"

namespace course {
namespace {

bool isSameKind(const Page& a, const Page& b) {
    return (a.day == 0) == (b.day == 0);
}

std::string listOfPages(const std::vector<Page>& pages, const Page& current) {
    std::string items;
    for (const Page& page : pages) {
        if (isSameKind(page, current)) {
            items += fmt::format(R"(<li><a href="{}{}"{}>{}{}</a></li>)", current.toRoot(),
                                 escapePath(page.address),
                                 &page == &current ? R"( aria-current="page")" : "",
                                 page.day == 0 ? "" : fmt::format("<span>{}</span>", page.day),
                                 escapeHtml(page.shortTitle()));
        }
    }
    return items;
}

std::string listOfSections(const Article& article) {
    std::string items;
    for (const ArticleSection& section : article.sections) {
        if (section.level == 2 || section.level == 3) {
            items += fmt::format(R"(<li class="level{}"><a href="#{}">{}</a></li>)", section.level,
                                 section.id, escapeHtml(section.heading));
        }
    }
    return items;
}

// `step` is -1 for the page before, and 1 for the page after.
std::string neighborLink(const std::vector<Page>& pages, const Page& current, int step) {
    const std::ptrdiff_t index = &current - pages.data() + step;
    if (index < 0 || index >= std::ssize(pages) || !isSameKind(pages[index], current)) {
        return "";
    }
    return fmt::format(R"(<a rel="{}" data-key="{}" href="{}{}"><small>{}</small>{}</a>)",
                       step < 0 ? "prev" : "next", step < 0 ? "[" : "]", current.toRoot(),
                       escapePath(pages[index].address), step < 0 ? "Previous" : "Next",
                       escapeHtml(pages[index].article.title()));
}

std::string lessonButtons(const SiteContents& contents, const Page& lesson) {
    const std::vector<SourceTree>& trees = contents.trees;
    const auto button = [&](const std::string& address, const char* key, const char* label) {
        return fmt::format(R"(<a class="button" href="{}{}" data-key="{}">{}</a>)", lesson.toRoot(),
                           address, key, label);
    };
    std::string buttons = "<span>This day's solution is not in this edition.</span>";
    const auto tree = std::ranges::find(trees, lesson.source.parent_path(), &SourceTree::folder);
    if (tree != trees.end()) {
        const std::string before = tree == trees.begin() ? "nothing" : std::prev(tree)->name;
        buttons =
            button(fmt::format("compare.html#{}..{}", before, tree->name), "d", "What changed") +
            button("source.html#" + tree->name, "s", "Source");
    }
    if (const std::optional<fs::path> tests = lessonTestFile(contents.course, lesson.day)) {
        const fs::path path = tests->lexically_relative(contents.course.root());
        buttons += button(sourceAddress(trees, path).value(), "e", "Tests");
    }
    return buttons;
}

}  // namespace

std::string articlePage(const SiteContents& contents, const Page& page) {
    return framedPage(contents, "article", page.article.title(), page.toRoot(),
                      {{"pages", listOfPages(contents.pages, page)},
                       {"buttons", page.day == 0 ? "" : lessonButtons(contents, page)},
                       {"article", page.article.html},
                       {"sections", listOfSections(page.article)},
                       {"previous", neighborLink(contents.pages, page, -1)},
                       {"next", neighborLink(contents.pages, page, 1)}});
}

}  // namespace course
