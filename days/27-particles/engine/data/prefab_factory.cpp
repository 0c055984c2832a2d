#include "engine/data/prefab_factory.hpp"

#include <algorithm>

#include "engine/core/names.hpp"

namespace engine {

void PrefabFactory::add(const std::string& name, Recipe recipe) {
    if (!has(name)) {
        names_.push_back(name);
        recipes_.emplace_back();
    }
    recipes_[indexOfName(names_, name, "prefab")] = std::move(recipe);
}

bool PrefabFactory::has(std::string_view name) const {
    return std::find(names_.begin(), names_.end(), name) != names_.end();
}

const PrefabFactory::Recipe& PrefabFactory::recipeFor(std::string_view name) const {
    return recipes_[indexOfName(names_, name, "prefab")];
}

}  // namespace engine
