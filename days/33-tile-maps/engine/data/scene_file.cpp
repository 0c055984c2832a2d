#include "engine/data/scene_file.hpp"

#include "engine/core/names.hpp"
#include "engine/math/angles.hpp"
#include "formats/document/errors.hpp"

namespace engine {

std::unique_ptr<GameObject> makeObject(const PrefabFactory& prefabs,
                                       const formats::SceneEntry& entry) {
    for (const auto& property : entry.properties) {
        indexOfName(prefabs.recipeFor(entry.prefab).propertyNames, property.first, "property");
    }
    std::unique_ptr<GameObject> object = prefabs.create(entry.prefab, {entry.properties});
    object->name = entry.name.value_or(object->name);
    Transform& transform = object->transform();
    transform.position = {entry.x, entry.y};
    transform.rotation += degreesToRadians(entry.degrees);
    transform.scale = transform.scale.scaled({entry.scaleX, entry.scaleY});
    return object;
}

std::vector<Ref<GameObject>> spawnEntries(Scene& scene, const PrefabFactory& prefabs,
                                          const std::vector<formats::SceneEntry>& entries) {
    // All are made before any is added, so that a mistake leaves the scene as it was.
    std::vector<std::unique_ptr<GameObject>> made;
    for (const formats::SceneEntry& entry : entries) {
        try {
            made.push_back(makeObject(prefabs, entry));
        } catch (const std::invalid_argument& error) {
            throw formats::FormatError(entry.place + ": " + error.what());
        }
    }
    std::vector<Ref<GameObject>> added;
    for (std::size_t index = 0; index < made.size(); ++index) {
        added.emplace_back(scene.add(std::move(made[index])));
        if (const std::optional<std::size_t> parent = entries[index].parent) {
            added.back()->setParent(added[*parent].get());
        }
    }
    return added;
}

std::vector<Ref<GameObject>> loadSceneFile(Scene& scene, const PrefabFactory& prefabs,
                                           const std::filesystem::path& file) {
    return formats::within(file.string(),
                           [&] { return spawnEntries(scene, prefabs, formats::readScene(file)); });
}

}  // namespace engine
