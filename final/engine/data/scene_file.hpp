#pragma once

#include "engine/core/scene.hpp"
#include "engine/data/prefab_factory.hpp"
#include "formats/scene.hpp"

namespace engine {

// Adds a scene file's objects to a scene, and returns them in the file's order. For any mistake it
// adds none, and throws formats::FormatError with the file, the place and the cause.
std::vector<Ref<GameObject>> loadSceneFile(Scene& scene, const PrefabFactory& prefabs,
                                           const std::filesystem::path& file);

// The same for entries that have been read already, each under its parent if it has one. The
// error is "PLACE: CAUSE", where the cause is a std::invalid_argument from `makeObject`.
std::vector<Ref<GameObject>> spawnEntries(Scene& scene, const PrefabFactory& prefabs,
                                          const std::vector<formats::SceneEntry>& entries);

// Makes, names and places one entry's object. Throws std::invalid_argument for an unknown prefab,
// or a property that its recipe does not read.
std::unique_ptr<GameObject> makeObject(const PrefabFactory& prefabs,
                                       const formats::SceneEntry& entry);

}  // namespace engine
