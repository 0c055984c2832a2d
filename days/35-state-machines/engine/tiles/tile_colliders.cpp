#include "engine/tiles/tile_colliders.hpp"

#include "engine/core/scene.hpp"
#include "engine/graphics/shapes.hpp"
#include "engine/physics/collider.hpp"
#include "engine/physics/rigid_body.hpp"
#include "engine/time/time.hpp"
#include "formats/map_geometry.hpp"
#include "formats/solid_shapes.hpp"

namespace engine {

void TileColliders::lateUpdate() {
    std::map<Chunk, Ref<GameObject>> wanted;
    // The scene's list, unlike the physics', has the bodies that will start next frame.
    for (std::size_t index = 0; index < scene().objectCount(); ++index) {
        const Ref<RigidBody> body = scene().objectAt(index).getComponent<RigidBody>();
        const CellRange near = body ? chunksNear(body->gameObject(), body->velocity) : CellRange{};
        for (int row = near.firstRow; row <= near.lastRow; ++row) {
            for (int column = near.firstColumn; column <= near.lastColumn; ++column) {
                wanted[{column, row}];
            }
        }
    }
    for (auto& [chunk, object] : wanted) {
        const auto kept = chunks_.extract(chunk);
        object = kept ? kept.mapped() : buildChunk(chunk);
    }
    for (const auto& unwanted : std::exchange(chunks_, std::move(wanted))) {
        if (unwanted.second) {
            unwanted.second->destroy();
        }
    }
}

CellRange TileColliders::chunksNear(GameObject& object, Vector2 velocity) const {
    const Vector2 position = object.worldPosition();
    std::vector<Vector2> reach{position, position + velocity * Time::longestFrame};
    for (const Ref<Collider>& collider : object.getComponents<Collider>()) {
        reach.insert(reach.end(), {collider->bounds().min, collider->bounds().max});
    }
    const Matrix toLayer = gameObject().worldMatrix().inverse().value_or(Matrix{});
    const CellRange cells = map_.cellsNear(shapes::transformed(std::move(reach), toLayer));
    // With room to spare, for a body that speeds up or is pushed.
    constexpr float spare = chunkSide / 4.0F;
    return cellsTouching({{cells.firstColumn - spare, cells.firstRow - spare},
                          {cells.lastColumn + spare, cells.lastRow + spare}},
                         {chunkSide, chunkSide});
}

GameObject& TileColliders::buildChunk(Chunk chunk) const {
    GameObject& object = scene().add(std::make_unique<GameObject>(layer_.name));
    object.setParent(&gameObject());
    const int left = chunk.first * chunkSide;
    const int top = chunk.second * chunkSide;
    const CellRange range{left, top, left + chunkSide - 1, top + chunkSide - 1};
    std::vector<Bounds> boxes;
    for (const formats::Cell& cell : formats::cellsIn(map_.data(), layer_, range)) {
        const formats::Tile tile = formats::findTile(map_.data().tilesets, cell.gid).value();
        const Matrix toLayer = tileMatrix(cell.gid, formats::boxOfCell(map_.data(), cell, tile));
        for (const formats::SolidShape& shape : formats::solidShapesOf(tile, layer_)) {
            std::vector<Vector2> points;
            for (const platform::Point point : shape.points) {
                points.push_back(toLayer.apply(toVector(point)));
            }
            if (shape.isUprightBox) {
                boxes.push_back(boundsOf(points));
            } else {
                object.addComponent<Collider>({.points = points, .isStatic = true});
            }
        }
    }
    for (const Bounds& box : mergeBoxes(std::move(boxes))) {
        object.addComponent<Collider>(
            {.points = {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}},
             .isStatic = true});
    }
    return object;
}

}  // namespace engine
