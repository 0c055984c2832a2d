#include "tree_view.hpp"

namespace boss {
namespace {

constexpr float rowHeight = 23;
constexpr float indent = 22;
constexpr double afterglowSeconds = 0.3;  // or an answer that lasts one frame would never be seen

Color colorOf(Status status) {
    if (status == Status::Running) {
        return palette::sun;
    }
    return status == Status::Success ? palette::mint : palette::coral;
}

const char* kindOf(const Behavior& node) {
    using namespace behaviors;
    if (dynamic_cast<const Selector*>(&node)) {
        return "selector";
    }
    if (dynamic_cast<const Sequence*>(&node)) {
        return "sequence";
    }
    if (dynamic_cast<const Parallel*>(&node)) {
        return "parallel";
    }
    if (dynamic_cast<const Repeater*>(&node)) {
        return "repeater";
    }
    return dynamic_cast<const Wait*>(&node) ? "wait" : "";
}

void write(Canvas& canvas, std::string_view text, Vector2 at, Color color,
           TextAlign align = TextAlign::Left) {
    canvas.setFillColor(color);
    canvas.setTextAlign(align);
    canvas.fillText(text, at.x, at.y);
}

}  // namespace

void TreeView::draw(Canvas& canvas) {
    canvas.setFillColor(palette::panel);
    canvas.fillRect(0, 0, screen.x - ring.x, screen.y);
    canvas.setFontSize(15);
    canvas.setTextBaseline(TextBaseline::Middle);
    drawBranch(canvas, tree_->root(), {26, 28});
    write(canvas, "● running", {22, 574}, colorOf(Status::Running));
    write(canvas, "● success", {140, 574}, colorOf(Status::Success));
    write(canvas, "● failure", {258, 574}, colorOf(Status::Failure));
}

float TreeView::drawBranch(Canvas& canvas, const Behavior& node, Vector2 at) const {
    float y = at.y + rowHeight;
    for (const Branch& child : node.children()) {
        canvas.setFillColor(palette::slate);
        canvas.fillRect(at.x - 0.5F, at.y, 1, y - at.y);
        canvas.fillRect(at.x, y - 0.5F, indent, 1);
        y = drawBranch(canvas, *child, {at.x + indent, y});
    }
    const std::optional<Status> status = node.status();
    const bool isLit = status && tree_->now() - node.lastTickedAt() < afterglowSeconds;
    fillCircle(canvas, at, isLit ? 6 : 4, isLit ? colorOf(*status) : palette::slate);
    write(canvas, node.name(), at + Vector2{13, 0}, isLit ? colorOf(*status) : palette::haze);
    write(canvas, kindOf(node), {screen.x - ring.x - 20, at.y}, {112, 120, 166}, TextAlign::Right);
    return y;
}

}  // namespace boss
