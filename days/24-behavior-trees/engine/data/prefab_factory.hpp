#pragma once

#include "engine/core/game_object.hpp"
#include "engine/data/values.hpp"

namespace engine {

// A file can hold a class's name but not the class. This turns the one into the other.
class PrefabFactory {
public:
    using Maker = std::function<std::unique_ptr<GameObject>(const Values& properties)>;
    struct Recipe {
        Maker make{};
        std::vector<std::string> propertyNames{};  // those that it reads
    };

    // Gives a name to a recipe, or gives that name a new recipe.
    void add(const std::string& name, Recipe recipe);

    template <typename T>
    void add(const std::string& name) {
        add(name, {.make = [](const Values& /*properties*/) { return std::make_unique<T>(); }});
    }

    bool has(std::string_view name) const;

    // Both throw std::invalid_argument, listing the prefabs, for a name that was never added. The
    // object is in no scene yet: hand it to `Scene::add`.
    const Recipe& recipeFor(std::string_view name) const;
    std::unique_ptr<GameObject> create(std::string_view name, const Values& properties = {}) const {
        return recipeFor(name).make(properties);
    }

private:
    std::vector<std::string> names_{};
    std::vector<Recipe> recipes_{};  // in the same order
};

}  // namespace engine
