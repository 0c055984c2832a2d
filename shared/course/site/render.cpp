#include "course/site/render.hpp"

#include <fmt/format.h>

#include <cctype>
#include <map>

#include "course/base/text.hpp"
#include "course/site/html.hpp"
#include "course/site/markdown_tree.hpp"
#include "course/site/maths.hpp"
#include "course/site/raw_html.hpp"

namespace course {
namespace {

std::string headingId(std::string_view heading) {
    std::string id;
    for (const unsigned char byte : toLower(heading)) {
        if (std::isalnum(byte) != 0 || byte >= 128 || byte == '-' || byte == '_' || byte == ' ') {
            id += static_cast<char>(byte == ' ' ? '-' : byte);
        }
    }
    return id;
}

bool isInsidePicture(cmark_node* node) {
    while (node && cmark_node_get_type(node) != CMARK_NODE_IMAGE) {
        node = cmark_node_parent(node);
    }
    return node != nullptr;
}

class ArticleRenderer {
public:
    explicit ArticleRenderer(const LinkResolver& resolve) : resolve_(resolve) {}

    Article render(std::string_view markdown) {
        const MarkdownTree tree(formulas_.putAside(markdown));
        readOutline(tree);
        article_.html = toHtml(tree);
        return article_;
    }

private:
    std::string wordsOf(cmark_node* block) const {
        std::string words;
        for (cmark_node* node : nodesUnder(block)) {
            const cmark_node_type type = cmark_node_get_type(node);
            const char* literal = cmark_node_get_literal(node);
            if (type == CMARK_NODE_HTML_BLOCK || isInsidePicture(node)) {
                continue;
            }
            if (literal) {
                const std::optional<Formula> formula = formulas_.find(literal);
                words += formula ? (formula->isDisplayed ? "" : formula->tex) : literal;
            } else if (!words.ends_with(' ') && type != CMARK_NODE_EMPH &&
                       type != CMARK_NODE_STRONG && type != CMARK_NODE_LINK) {
                words += ' ';
            }
        }
        return trim(words);
    }

    void readOutline(const MarkdownTree& tree) {
        article_.sections.emplace_back();
        cmark_node* next = cmark_node_first_child(tree.root());
        while (cmark_node* block = next) {
            next = cmark_node_next(block);
            const std::string words = wordsOf(block);
            if (cmark_node_get_type(block) == CMARK_NODE_HEADING) {
                beginSection(block, words);
                continue;
            }
            article_.sections.back().text += words + " ";
            if (article_.introduction.empty()) {
                article_.introduction = words;
            }
        }
    }

    void beginSection(cmark_node* heading, const std::string& words) {
        ArticleSection section{cmark_node_get_heading_level(heading), headingId(words), words};
        if (const int earlier = timesUsed_[section.id]++) {
            section.id += fmt::format("-{}", earlier);
        }
        replaceTags(heading, fmt::format(R"(<h{} id="{}">)", section.level, section.id),
                    fmt::format("</h{}>", section.level));
        if (article_.title().empty()) {
            article_.sections.front() = section;
        } else {
            article_.sections.push_back(section);
        }
    }

    std::string toHtml(const MarkdownTree& tree) {
        for (cmark_node* node : nodesUnder(tree.root())) {
            convert(node);
        }
        return tree.html();
    }

    void convert(cmark_node* node) {
        const cmark_node_type type = cmark_node_get_type(node);
        if (type == CMARK_NODE_LINK || type == CMARK_NODE_IMAGE) {
            convertLink(node, type == CMARK_NODE_LINK ? LinkKind::Link : LinkKind::Picture);
        } else if (type == CMARK_NODE_CODE) {
            convertCodeSpan(node);
        } else if (type == CMARK_NODE_CODE_BLOCK) {
            convertCodeBlock(node);
        } else if (type == CMARK_NODE_HTML_BLOCK) {
            replaceWithHtml(node, convertHtmlBlock(cmark_node_get_literal(node)));
        } else if (type == CMARK_NODE_HTML_INLINE) {
            replaceWithHtml(node, cleanRawHtml(cmark_node_get_literal(node), resolve_));
        } else if (cmark_node_get_type_string(node) == std::string_view("table")) {
            surroundWithTags(node, R"(<div class="table" tabindex="0">)", "</div>");
        }
    }

    void convertLink(cmark_node* link, LinkKind kind) const {
        if (const std::optional<std::string> address = resolve_(cmark_node_get_url(link), kind)) {
            cmark_node_set_url(link, address->c_str());
        } else {
            removeLink(link);
        }
    }

    void convertCodeSpan(cmark_node* span) const {
        const std::optional<Formula> formula = formulas_.find(cmark_node_get_literal(span));
        if (formula && isInsidePicture(span)) {
            cmark_node_set_literal(span, formula->tex.c_str());
        } else if (formula) {
            replaceWithHtml(span, formula->html());
        }
    }

    void convertCodeBlock(cmark_node* block) const {
        const std::string code = formulas_.putBack(cmark_node_get_literal(block));
        const std::string language = split(cmark_node_get_fence_info(block), ' ').front();
        replaceWithHtml(
            block,
            language == "math"
                ? Formula{code, true}.html()
                : fmt::format(R"(<pre tabindex="0"><code data-language="{}">{}</code></pre>)",
                              escapeHtml(language), escapeHtml(code)));
    }

    // Markdown stops at a tag, but a summary is often a question with code or maths in it.
    std::string convertHtmlBlock(const std::string& block) {
        constexpr std::string_view opening = "<summary>";
        const std::size_t open = block.find(opening);
        const std::size_t close = block.find("</summary>", open);
        if (close == block.npos) {
            return cleanRawHtml(formulas_.putBack(block), resolve_);
        }
        const std::size_t start = open + opening.size();
        const std::string summary = toHtml(MarkdownTree(block.substr(start, close - start)));
        return cleanRawHtml(block.substr(0, start), resolve_) +
               replaceAll(replaceAll(summary, "<p>", ""), "</p>", "") +
               convertHtmlBlock(block.substr(close));
    }

    const LinkResolver& resolve_;
    Formulas formulas_;
    Article article_;
    std::map<std::string, int> timesUsed_;  // of each heading's id
};

}  // namespace

Article renderArticle(std::string_view markdown, const LinkResolver& resolve) {
    return ArticleRenderer(resolve).render(markdown);
}

}  // namespace course
