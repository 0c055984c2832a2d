#pragma once

#include <any>
#include <map>
#include <typeindex>

namespace engine {

// What a game remembers from scene to scene. It holds one value of each type that is asked for:
//
//     struct Progress { int bestScore = 0; };
//     shared().get<Progress>().bestScore = 120;
class SharedState {
public:
    // The value, default-constructed on first use. The reference lasts as long as the engine.
    template <typename T>
    T& get() {
        std::any& value = values_[typeid(T)];
        if (!value.has_value()) {
            value.emplace<T>();
        }
        return std::any_cast<T&>(value);
    }

private:
    std::map<std::type_index, std::any> values_{};
};

}  // namespace engine
