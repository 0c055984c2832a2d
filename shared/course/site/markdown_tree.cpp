#include "course/site/markdown_tree.hpp"

#include <cmark-gfm-core-extensions.h>

#include <cstdlib>

namespace course {
namespace {

cmark_node* insertTagsBefore(cmark_node* block, const std::string& opening,
                             const std::string& closing) {
    cmark_node* tags = cmark_node_new(CMARK_NODE_CUSTOM_BLOCK);
    cmark_node_set_on_enter(tags, opening.c_str());
    cmark_node_set_on_exit(tags, closing.c_str());
    cmark_node_insert_before(block, tags);
    return tags;
}

}  // namespace

MarkdownTree::MarkdownTree(std::string_view markdown)
    : parser_(cmark_parser_new(CMARK_OPT_VALIDATE_UTF8), cmark_parser_free),
      root_(nullptr, cmark_node_free) {
    cmark_gfm_core_extensions_ensure_registered();
    for (const char* name : {"table", "strikethrough", "autolink"}) {
        cmark_parser_attach_syntax_extension(parser_.get(), cmark_find_syntax_extension(name));
    }
    cmark_parser_feed(parser_.get(), markdown.data(), markdown.size());
    root_.reset(cmark_parser_finish(parser_.get()));
}

std::string MarkdownTree::html() const {
    const std::unique_ptr<char, void (*)(void*)> text(
        cmark_render_html(root(), CMARK_OPT_UNSAFE,
                          cmark_parser_get_syntax_extensions(parser_.get())),
        std::free);
    return text.get();
}

std::vector<cmark_node*> nodesUnder(cmark_node* top) {
    const std::unique_ptr<cmark_iter, decltype(&cmark_iter_free)> walk(cmark_iter_new(top),
                                                                       cmark_iter_free);
    std::vector<cmark_node*> nodes;
    while (cmark_iter_next(walk.get()) != CMARK_EVENT_DONE) {
        if (cmark_iter_get_event_type(walk.get()) == CMARK_EVENT_ENTER) {
            nodes.push_back(cmark_iter_get_node(walk.get()));
        }
    }
    return nodes;
}

void replaceWithHtml(cmark_node* leaf, const std::string& html) {
    const bool isBlock =
        (cmark_node_get_type(leaf) & CMARK_NODE_TYPE_MASK) == CMARK_NODE_TYPE_BLOCK;
    cmark_node* raw = cmark_node_new(isBlock ? CMARK_NODE_HTML_BLOCK : CMARK_NODE_HTML_INLINE);
    cmark_node_set_literal(raw, html.c_str());
    cmark_node_replace(leaf, raw);
    cmark_node_free(leaf);
}

void replaceTags(cmark_node* block, const std::string& opening, const std::string& closing) {
    cmark_node* tags = insertTagsBefore(block, opening, closing);
    while (cmark_node* first = cmark_node_first_child(block)) {
        cmark_node_append_child(tags, first);
    }
    cmark_node_free(block);
}

void removeLink(cmark_node* link) {
    cmark_node_set_type(link, CMARK_NODE_EMPH);
}

void surroundWithTags(cmark_node* block, const std::string& opening, const std::string& closing) {
    cmark_node_append_child(insertTagsBefore(block, opening, closing), block);
}

}  // namespace course
