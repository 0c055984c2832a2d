#pragma once

#include "engine/core/component.hpp"

// A set of Component's callbacks is a sum of these bits.
namespace engine::overrides {

enum Bit : unsigned {
    FixedUpdate = 1,
    Update = 2,
    LateUpdate = 4,
    Draw = 8,
    Covers = 16,
    Stay = 32,
    Mouse = 64
};

// `&T::update` is a member of Component, and so fits this, only if T has not overridden it.
template <typename Function>
void inherited(Function Component::*callback);

// The callbacks that a class overrides. A `requires` is true if what is in it would compile.
template <typename T>
constexpr unsigned of() {
    const auto unless = [](bool isInherited, Bit bit) { return isInherited ? 0U : unsigned{bit}; };
    const bool ignoresMouse = requires {
        inherited(&T::onMouseEnter), inherited(&T::onMouseOver), inherited(&T::onMouseExit);
        inherited(&T::onMouseDown), inherited(&T::onMouseDrag), inherited(&T::onMouseUp);
        inherited(&T::onMouseUpAsButton);
    };
    return unless(
               requires { inherited(&T::fixedUpdate); }, FixedUpdate) |
           unless(
               requires { inherited(&T::update); }, Update) |
           unless(
               requires { inherited(&T::lateUpdate); }, LateUpdate) |
           unless(
               requires { inherited(&T::draw); }, Draw) |
           unless(
               requires { inherited(&T::covers); }, Covers) |
           unless(
               requires { inherited(&T::onCollisionStay); }, Stay) |
           unless(
               requires { inherited(&T::onTriggerStay); }, Stay) |
           unless(ignoresMouse, Mouse);
}

}  // namespace engine::overrides
