#include "course/site/layout.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "course/site/html.hpp"

namespace course {

fs::path siteSourceFolder() {
    return fs::path(DAYBREAK_SOURCE) / "shared/course/site";
}

std::string framedPage(const SiteContents& contents, const std::string& form,
                       const std::string& title, const std::string& toRoot,
                       std::map<std::string, std::string> values) {
    const fs::path forms = siteSourceFolder() / "forms";
    const auto manual = std::ranges::find(contents.pages, 0, &Page::day);
    values["root"] = toRoot;
    values["title"] = escapeHtml(title);
    values["manual"] =
        manual == contents.pages.end()
            ? ""
            : fmt::format(R"(<a href="{}{}">Manual</a>)", toRoot, escapePath(manual->address));
    values["body"] = fillForm(readFile(forms / (form + ".html")), values);
    return fillForm(readFile(forms / "frame.html"), values);
}

}  // namespace course
