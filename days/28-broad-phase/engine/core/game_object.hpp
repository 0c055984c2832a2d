#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/core/callbacks.hpp"
#include "engine/core/component.hpp"

namespace engine {

class RigidBody;

// What stays the same when an object gets another parent.
enum class Keep {
    LocalPose,  // its transform, so it jumps to the same place beside the new parent
    WorldPose,  // where it is seen, so its transform changes
};

// A thing in a scene. It does nothing by itself: it owns components, and they do the work.
// A class that derives from it and adds components in its constructor is a prefab.
class GameObject : public Referable {
public:
    std::string name;
    // One of GameProperties::drawLayers. Left empty, it is its parent's, or else "default".
    std::string layer{};
    std::vector<std::string> tags{};  // what kinds of thing it is, such as "enemy"

    // A promise that it draws nothing further than this from its origin, in its own space. It is
    // then not drawn at all while that much of the world is off the screen.
    std::optional<float> drawRadius{};

    explicit GameObject(std::string objectName = "GameObject") : name(std::move(objectName)) {}
    virtual ~GameObject() = default;

    // Makes a component from these arguments. It starts when the next frame begins.
    template <typename T, typename... Arguments>
    T& addComponent(Arguments&&... arguments) {
        return static_cast<T&>(
            attach(std::make_unique<T>(std::forward<Arguments>(arguments)...), overrides::of<T>()));
    }

    // The same, for options given by name: `addComponent<Polygon>({.fill = "gold"})`.
    template <typename T>
    T& addComponent(typename T::Options options) {
        return static_cast<T&>(attach(std::make_unique<T>(std::move(options)), overrides::of<T>()));
    }

    // The first component that is a T, enabled or not. The Ref is empty if there is none.
    template <typename T>
    Ref<T> getComponent() const {
        return dynamic_cast<T*>(
            findComponent([](Component& c) { return dynamic_cast<T*>(&c) != nullptr; }));
    }

    // Every component that is a T, in the order added.
    template <typename T>
    std::vector<Ref<T>> getComponents() const {
        std::vector<Ref<T>> found;
        for (std::size_t index = 0; index < componentCount(); ++index) {
            if (!componentAt(index).isRemoved() && dynamic_cast<T*>(&componentAt(index))) {
                found.emplace_back(dynamic_cast<T&>(componentAt(index)));
            }
        }
        return found;
    }

    // Hands a message to each running `Receiver` of its type, and says how many there were.
    template <typename Message>
    int sendMessage(const Message& message) {
        return deliver([&](Component& component) {
            auto* receiver = dynamic_cast<Receiver<Message>*>(&component);
            if (receiver != nullptr) {
                receiver->receive(message);
            }
            return receiver != nullptr;
        });
    }

    // The same for this object and everything under it, in the order of `family()`.
    template <typename Message>
    int broadcastMessage(const Message& message) {
        int receivers = 0;
        for (GameObject* member : family()) {
            receivers += member->sendMessage(message);
        }
        return receivers;
    }

    Scene& scene() const;
    Transform& transform() { return transform_; }
    const Transform& transform() const { return transform_; }

    // Whether one of its tags is exactly this.
    bool hasTag(std::string_view tag) const;

    // It stops running now, and leaves the scene at the end of the frame. Twice is as good as once.
    // Its children go with it.
    void destroy();
    bool isDestroyed() const { return isDestroyed_; }

    // While an object is inactive, its components behave as if disabled.
    // So do those of everything under it.
    void setActive(bool active);
    bool isActive() const { return isActive_; }

    // Puts it under another object of its scene, or under none. Throws std::invalid_argument, and
    // changes nothing, if that would make a loop or a chain of more than `deepestNesting` objects.
    void setParent(GameObject* newParent, Keep keep = Keep::LocalPose);
    static constexpr int deepestNesting = 1000;

    GameObject* parent() const { return parent_; }
    const std::vector<GameObject*>& children() const { return children_; }

    // Whether `other` is this object's parent, or its parent's parent, and so on.
    bool isUnder(const GameObject& other) const;

    // This object first, then everything under it, each once and none before its own parent.
    std::vector<GameObject*> family();

    // From its own space to the world: its transform, then its parent's, and so on up.
    Matrix worldMatrix() const;

    // The same, worked out only once after each `Scene::forgetWorldMatrices()`. For passes over
    // many objects, in which nothing moves.
    const Matrix& cachedWorldMatrix() const;

    Vector2 worldPosition() const;
    void setWorldPosition(Vector2 position);

    // The rest is for the engine's own use.

    // Starts the components that have not started yet.
    void start();

    // Calls `callback` on each component that is running when its turn comes, in the order added.
    void notify(const std::function<void(Component&)>& callback);

    void draw(Canvas& canvas);

    // Whether its transform is free of NaN and infinity. The first time it is not, says so by name.
    bool checkTransform();

    bool hasStarted(const Component& component) const;
    RigidBody* rigidBody = nullptr;  // once that has started
    unsigned callbacks = 0;          // of all the components that it has ever had

    // Asks the processor for the fields from `rigidBody` to `parent_`, which each physics step
    // reads.
    [[gnu::always_inline]] void prefetchPose() const {
        __builtin_prefetch(&rigidBody);
        __builtin_prefetch(&parent_);
    }

private:
    friend class Component;
    friend class Scene;
    friend struct CallLists;

    Component& attach(std::unique_ptr<Component> component, unsigned overridden);

    // Calls `start` on each of `components_`, in order.
    void startComponents();

    // Has each component draw. What one does to the canvas's state must not reach the next.
    void drawComponents(Canvas& canvas);

    // Moves `newComponents_` to the end of `components_`, and starts each once, in order. A `start`
    // may add more; every component is in one list or the other while it runs.
    void admitNewComponents();

    // Both lists as one, in the order added.
    std::size_t componentCount() const { return components_.size() + newComponents_.size(); }
    Component& componentAt(std::size_t index) const;

    // The first component, new ones included, that passes the test and is not removed; or null.
    Component* findComponent(const std::function<bool(Component&)>& test) const;

    // Offers a message to each component that is running when its turn comes, new ones included,
    // but not those added meanwhile. Returns how many of the offers were taken.
    int deliver(const std::function<bool(Component&)>& offer);

    // Lets go of what was removed or destroyed in this frame.
    void tidy();

    void checkParent(GameObject& newParent);

    // Leaves the old parent's children, joins the end of the new one's, and sets `parent_`. To keep
    // the world pose it changes the transform, unless the new parent's matrix has no inverse.
    void moveUnder(GameObject* newParent, Keep keep);

    Scene* scene_ = nullptr;
    Transform transform_{};
    bool hasStarted_ = false;
    bool isDestroyed_ = false;
    bool hasWarned_ = false;
    bool isActive_ = true;
    bool wantsToBeActive_ = true;  // as last set, whatever its parent is
    bool needsTidying_ = false;
    GameObject* parent_ = nullptr;
    std::vector<std::unique_ptr<Component>> components_{};
    std::vector<std::unique_ptr<Component>> newComponents_{};  // added since it started
    std::vector<GameObject*> children_{};
    mutable Matrix cachedWorldMatrix_{};
    mutable std::uint64_t cachedInPass_ = 0;
};

}  // namespace engine
