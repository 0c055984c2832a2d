#include "course/site/raw_html.hpp"

#include <fmt/format.h>

#include <set>

#include "course/base/text.hpp"
#include "course/site/html.hpp"

namespace course {
namespace {

std::string attributeOf(std::string_view tag, const std::string& name) {
    const std::size_t found = tag.find(" " + name + "=\"");
    if (found == tag.npos) {
        return "";
    }
    tag.remove_prefix(found + name.size() + 3);
    return std::string(tag.substr(0, tag.find('"')));
}

std::string cleanPicture(std::string_view tag, const LinkResolver& resolve) {
    std::string description = escapeHtml(attributeOf(tag, "alt"));
    const std::optional<std::string> source = resolve(attributeOf(tag, "src"), LinkKind::Picture);
    if (!source) {
        return description;
    }
    const std::optional<int> width = parseInteger(attributeOf(tag, "width"));
    return fmt::format(R"(<img src="{}" alt="{}" loading="lazy"{}>)", escapeHtml(*source),
                       description, width ? fmt::format(R"( width="{}")", *width) : "");
}

std::string cleanTag(std::string_view tag, const LinkResolver& resolve) {
    static const std::set<std::string> plainTags{"b", "br",     "code", "details", "em", "i", "kbd",
                                                 "p", "strong", "sub",  "summary", "sup"};
    const bool closes = tag.starts_with("</");
    const std::string_view inside = tag.substr(closes ? 2 : 1);
    const std::string name = toLower(inside.substr(0, inside.find_first_of(" \n/>")));
    if (name == "img") {
        return cleanPicture(tag, resolve);
    }
    // A capital letter is a type's, as in vector<B>.
    if (plainTags.contains(name) && inside.starts_with(name)) {
        return (closes ? "</" : "<") + name + ">";
    }
    return tag.starts_with("<!--") ? "" : escapeHtml(tag);
}

}  // namespace

std::string cleanRawHtml(std::string_view html, const LinkResolver& resolve) {
    std::string clean;
    for (std::size_t open = html.find('<'); open != html.npos; open = html.find('<')) {
        clean += html.substr(0, open);
        html.remove_prefix(open);
        const std::string_view ending = html.starts_with("<!--") ? "-->" : ">";
        const std::size_t close = html.find(ending);
        const std::size_t length = close == html.npos ? html.size() : close + ending.size();
        clean += cleanTag(html.substr(0, length), resolve);
        html.remove_prefix(length);
    }
    return clean += html;
}

}  // namespace course
