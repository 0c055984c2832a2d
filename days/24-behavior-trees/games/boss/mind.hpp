#pragma once

#include "fighter.hpp"

namespace boss {

// What the boss can sense and do. Which of these it does, and when, is up to its tree.
class Mind : public Component {
public:
    explicit Mind(Fighter& body) : body_(body) {}

    // The tree refers to this component, so it belongs on the same object.
    Branch makeTree();

    void draw(Canvas& canvas) override;

private:
    static constexpr float personalSpace = 170;

    Branch recover();
    Branch repel();
    Branch attack();

    Status moveTo(Vector2 goal, float speed);
    Status crossOver();
    Status fire(int shots, float radiansApart);
    Status mend();

    Fighter& body_;
    bool isHeadingRight_ = true;
    bool hasRepairKit_ = true;
};

}  // namespace boss
