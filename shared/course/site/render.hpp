#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace course {

enum class LinkKind { Link, Picture };

// From an address in a Markdown file to the one for its page; nothing if the site has no such
// thing.
using LinkResolver = std::function<std::optional<std::string>(const std::string&, LinkKind)>;

// A heading and the words up to the next, both as plain text.
struct ArticleSection {
    int level = 1;
    std::string id{};  // as GitHub makes it, so that the same links work in both places
    std::string heading{};
    std::string text{};
};

struct Article {
    std::string html{};
    std::string introduction{};              // its first paragraph of words, as plain text
    std::vector<ArticleSection> sections{};  // never empty; the first has the title

    const std::string& title() const { return sections.front().heading; }
};

// Renders GitHub's Markdown, with its $maths$ and <details>.
Article renderArticle(std::string_view markdown, const LinkResolver& resolve);

}  // namespace course
