#include "navigator.hpp"

#include <algorithm>
#include <cmath>

namespace map_viewer {

using namespace engine;

void Navigator::start() {
    camera_ = gameObject().getComponent<Camera>();
}

void Navigator::update() {
    pan();
    zoom();
    if (input().wasKeyPressed(Key::F)) {
        const Vector2 size = map_.size();
        zoomAbout({}, std::min(screenSize().x / size.x, screenSize().y / size.y));
        transform().position = map_.center();
    }
    if (input().wasKeyPressed(Key::H)) {
        camera_->zoom = 1;
        transform().position = screenSize() / 2;
    }
}

void Navigator::pan() {
    constexpr float keySpeed = 600;  // pixels of the screen per second
    Vector2 step = input().keyDirection() * keySpeed * time().deltaTime;
    if (input().isMouseDown() && !input().wasMousePressed()) {
        step += lastMouse_ - input().mousePosition();
    }
    lastMouse_ = input().mousePosition();
    transform().position += step / camera_->zoom;
}

void Navigator::zoom() {
    constexpr float perNotch = 1.25F;
    constexpr float perSecond = 4;
    if (input().mouseWheel() != 0) {
        zoomAbout(input().mousePosition(),
                  camera_->zoom * std::pow(perNotch, input().mouseWheel()));
    }
    if (const float keys = input().keyAxis(Key::Q, Key::E); keys != 0) {
        zoomAbout(screenSize() / 2, camera_->zoom * std::pow(perSecond, keys * time().deltaTime));
    }
}

void Navigator::zoomAbout(Vector2 screenPoint, float wanted) {
    constexpr float least = 1.0F / 16;  // any less would put millions of tiles in view
    constexpr float most = 32;
    const Vector2 before = scene().screenToWorld(screenPoint);
    camera_->zoom = std::clamp(wanted, least, most);
    transform().position += before - scene().screenToWorld(screenPoint);
}

}  // namespace map_viewer
