#pragma once

#include <string>
#include <utility>

#include "engine/daybreak.hpp"

namespace map_viewer {

// Put beside the TileMap, it switches parallax, which starts off, and the showing of hidden layers.
class LayerSwitches : public engine::Component {
public:
    void start() override;
    void update() override;

private:
    std::vector<engine::Ref<engine::LayerView>> views_{};
    std::vector<engine::Ref<engine::LayerView>> hidden_{};
};

// Outlines and names the map's objects, most of which have no picture.
class Outlines : public engine::Component {
public:
    explicit Outlines(engine::MapAsset map) : map_(std::move(map)) {}

    void update() override;
    void draw(engine::Canvas& canvas) override;

private:
    engine::MapAsset map_;
    bool isOn_ = true;
};

// A bar with the map's name, the cell under the mouse, and the keys.
class Caption : public engine::Component {
public:
    Caption(engine::MapAsset map, std::string name)
        : map_(std::move(map)), name_(std::move(name)) {}

    void draw(engine::Canvas& canvas) override;

private:
    std::string status() const;

    engine::MapAsset map_;
    std::string name_;
};

}  // namespace map_viewer
