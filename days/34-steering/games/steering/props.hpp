#pragma once

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "palette.hpp"

namespace steering {

// Keeps its object under the mouse, once the mouse has moved.
class FollowMouse : public Component {
public:
    void update() override {
        if (input().mousePosition() != Vector2{}) {
            transform().position = input().mousePosition();
        }
    }
};

struct Marker : GameObject {
    Marker() : GameObject("Marker") {
        addComponent<Polygon>({.points = shapes::star(4, 14, 5), .fill = palette::paper});
        addComponent<FollowMouse>();
    }
};

class PathView : public Component {
public:
    explicit PathView(FollowPath& path) : path_(path) {}

    void draw(Canvas& canvas) override {
        canvas.beginPath();
        for (const Vector2 point : path_->points) {
            canvas.lineTo(point.x, point.y);
        }
        if (path_->isLooped) {
            canvas.closePath();
        }
        canvas.setStrokeColor(palette::slate);
        canvas.stroke();
        for (const Vector2 point : path_->points) {
            fillCircle(canvas, point, 5, palette::slate);
        }
        fillCircle(canvas, path_->points[path_->next], 7, palette::paper);
    }

private:
    Ref<FollowPath> path_;
};

// Times how long its object has stayed clear of everything tagged "chaser".
class TagClock : public Component {
public:
    explicit TagClock(Text& display) : display_(display) {}

    void update() override {
        seconds_ += time().deltaTime;
        for (const Ref<GameObject>& chaser : scene().findAllWithTag("chaser")) {
            if ((chaser->transform().position - transform().position).magnitude() < 22) {
                seconds_ = 0;
            }
        }
        best_ = std::max(best_, static_cast<int>(seconds_));
        display_->text = "Free for " + std::to_string(static_cast<int>(seconds_)) + " s\nBest " +
                         std::to_string(best_) + " s";
    }

private:
    Ref<Text> display_;
    float seconds_ = 0;
    int best_ = 0;
};

}  // namespace steering
