#pragma once

#include <cmark-gfm.h>

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace course {

// GitHub's Markdown, parsed by cmark-gfm, to edit and then turn into HTML.
class MarkdownTree {
public:
    explicit MarkdownTree(std::string_view markdown);

    cmark_node* root() const { return root_.get(); }

    // Raw HTML and addresses go through as they are, so they must have been seen to.
    std::string html() const;

private:
    std::unique_ptr<cmark_parser, decltype(&cmark_parser_free)> parser_;
    std::unique_ptr<cmark_node, decltype(&cmark_node_free)> root_;
};

// The node and all that it holds, in reading order.
std::vector<cmark_node*> nodesUnder(cmark_node* top);

// Both free the node. The second keeps its children.
void replaceWithHtml(cmark_node* leaf, const std::string& html);
void replaceTags(cmark_node* block, const std::string& opening, const std::string& closing);

// Leaves the words of a link or the description of a picture, emphasised.
void removeLink(cmark_node* link);

void surroundWithTags(cmark_node* block, const std::string& opening, const std::string& closing);

}  // namespace course
