#include "engine/ui/pointer.hpp"

#include <algorithm>

namespace engine {

void Pointer::update(std::span<const Event> events) {
    for (const Event& event : events) {
        const bool isDown = event.type == Event::Type::MouseDown;
        const bool isUp = event.type == Event::Type::MouseUp;
        if (isDown || isUp || event.type == Event::Type::MouseMoved) {
            position_ = {event.position.x, event.position.y};
            hover(objectUnderMouse());
        }
        if (event.type == Event::Type::FocusLost) {
            cancel();
        } else if (isDown && event.mouseButton == MouseButton::Left) {
            cancel();
            press();
        } else if (isUp && event.mouseButton == MouseButton::Left) {
            release();
        }
    }
    // Objects move under a mouse that stays still, too.
    hover(objectUnderMouse());
    linger();
}

void Pointer::cancel() {
    isClick_ = false;
    release();
}

Ref<GameObject> Pointer::objectUnderMouse() const {
    if (!position_ || !Bounds{.max = context_.screenSize}.contains(*position_)) {
        return {};
    }
    const std::vector<Scene*>& scenes = context_.scenes.all();
    if (std::none_of(scenes.begin(), scenes.end(),
                     [](Scene* scene) { return scene->callLists().wantsMouse; })) {
        return {};
    }
    for (auto scene = scenes.rbegin(); scene != scenes.rend(); ++scene) {
        if (Ref<GameObject> hit = (*scene)->raycast(*position_)) {
            return hit;
        }
    }
    return {};
}

Vector2 Pointer::pointFor(const GameObject& object) const {
    const Vector2 onScreen = position_.value_or(Vector2{});
    return drawLayerOf(object) == "ui" ? onScreen : object.scene().screenToWorld(onScreen);
}

void Pointer::hover(const Ref<GameObject>& target) {
    if (target == hovered_) {
        return;
    }
    isClick_ = false;
    if (hovered_) {
        hovered_->notify([](Component& component) { component.onMouseExit(); });
    }
    hovered_ = target;
    if (hovered_) {
        hovered_->notify([](Component& component) { component.onMouseEnter(); });
    }
}

void Pointer::press() {
    pressed_ = hovered_;
    isClick_ = true;
    if (pressed_) {
        const Vector2 point = pointFor(*pressed_);
        pressed_->notify([&](Component& component) { component.onMouseDown(point); });
    }
}

void Pointer::release() {
    if (pressed_) {
        const Vector2 point = pointFor(*pressed_);
        pressed_->notify([&](Component& component) { component.onMouseUp(point); });
        if (isClick_) {
            pressed_->notify([](Component& component) { component.onMouseUpAsButton(); });
        }
    }
    pressed_ = {};
}

void Pointer::linger() {
    if (hovered_) {
        hovered_->notify([](Component& component) { component.onMouseOver(); });
    }
    if (pressed_) {
        const Vector2 point = pointFor(*pressed_);
        pressed_->notify([&](Component& component) { component.onMouseDrag(point); });
    }
}

}  // namespace engine
