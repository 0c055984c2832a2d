#include "engine/core/call_lists.hpp"

namespace engine {

void CallLists::rebuild(std::span<const std::unique_ptr<GameObject>> objects) {
    using namespace overrides;
    const auto addIf = [](unsigned bits, auto& list, const auto& owner) {
        if (bits != 0) {
            list.push_back(owner.get());
        }
    };
    fixedUpdate.clear();
    update.clear();
    lateUpdate.clear();
    drawn.clear();
    drawnOrCovering.clear();
    wantsMouse = false;
    for (const auto& object : objects) {
        const unsigned any = object->callbacks;
        addIf(any & Draw, drawn, object);
        addIf(any & (Draw | Covers), drawnOrCovering, object);
        wantsMouse = wantsMouse || (any & overrides::Mouse) != 0;
        if ((any & (FixedUpdate | Update | LateUpdate)) != 0) {
            for (const auto& component : object->components_) {
                addIf(component->callbacks_ & FixedUpdate, fixedUpdate, component);
                addIf(component->callbacks_ & Update, update, component);
                addIf(component->callbacks_ & LateUpdate, lateUpdate, component);
            }
        }
    }
}

}  // namespace engine
