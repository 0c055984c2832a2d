#pragma once

#include <memory>
#include <stdexcept>

namespace engine {

// Something that a `Ref` can point at. It is the only owner of a small token, so anyone who
// watches the token learns when it has gone.
class Referable {
public:
    Referable() = default;
    Referable(const Referable&) = delete;
    Referable& operator=(const Referable&) = delete;

    std::weak_ptr<const void> watchToken() const {
        if (!token_) {
            token_ = std::make_shared<char>();
        }
        return token_;
    }

private:
    mutable std::shared_ptr<const void> token_{};  // made on demand: most things need none
};

// A pointer to an object or a component that is safe to keep from frame to frame. It does not keep
// its target alive. Once the target is gone it tests false, and following it throws.
template <typename T>
class Ref {
public:
    Ref() = default;
    Ref(T& target) : target_(&target), lifetime_(target.watchToken()) {}
    Ref(T* target) : Ref(target != nullptr ? Ref(*target) : Ref()) {}

    // The target, or null if there is none.
    T* get() const { return lifetime_.expired() ? nullptr : target_; }
    explicit operator bool() const { return get() != nullptr; }
    bool operator==(const Ref& other) const { return get() == other.get(); }

    T& operator*() const {
        if (lifetime_.expired()) {
            throw std::logic_error(
                target_ != nullptr
                    ? "followed a Ref whose target has been destroyed: test it with `if` first"
                    : "followed an empty Ref: it was never set, or a search found nothing");
        }
        return *target_;
    }
    T* operator->() const { return &**this; }

private:
    T* target_ = nullptr;
    std::weak_ptr<const void> lifetime_{};
};

}  // namespace engine
