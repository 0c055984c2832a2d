#include "engine/physics/convex_pieces.hpp"

#include <algorithm>
#include <stdexcept>

namespace engine {
namespace {

float turnOf(const Outline& outline, std::size_t corner) {
    const Triangle triangle = triangleAt(outline, corner);
    return turnAt(triangle[0], triangle[1], triangle[2]);
}

// Drops repeated corners, and those in the middle of a straight edge.
void dropStraightCorners(Outline& outline) {
    for (std::size_t corner = outline.size(); corner-- > 0 && outline.size() > 3;) {
        if (turnOf(outline, corner) == 0) {
            outline.erase(outline.begin() + corner);
        }
    }
}

// Two edges meet if neither has both of its ends on one side of the other.
bool crossesItself(const Outline& outline) {
    using Edge = std::array<Vector2, 2>;
    const auto straddles = [](const Edge& a, const Edge& b) {
        return turnAt(b[0], b[1], a[0]) * turnAt(b[0], b[1], a[1]) <= 0;
    };
    const std::size_t count = outline.size();
    for (std::size_t first = 0; first < count; ++first) {
        const Edge a{outline[first], outline[(first + 1) % count]};
        // An edge's two neighbours are meant to meet it.
        for (std::size_t second = first + 2; second < std::min(count, first + count - 1);
             ++second) {
            const Edge b{outline[second], outline[(second + 1) % count]};
            if (straddles(a, b) && straddles(b, a) && boundsOf(a).meets(boundsOf(b))) {
                return true;
            }
        }
    }
    return false;
}

std::vector<Outline> clipEars(Outline outline) {
    std::vector<Outline> pieces;
    for (std::size_t corner = 0, misses = 0; outline.size() > 3 && misses < outline.size();) {
        corner = (corner + 1) % outline.size();
        ++misses;
        if (isEar(outline, corner)) {
            const Triangle ear = triangleAt(outline, corner);
            pieces.emplace_back(ear.begin(), ear.end());
            outline.erase(outline.begin() + corner);
            dropStraightCorners(outline);
            misses = 0;
        }
    }
    pieces.push_back(outline);
    return pieces;
}

}  // namespace

std::vector<Outline> convexPieces(Outline outline, const std::string& owner) {
    if (outline.size() > mostCorners) {
        throw std::invalid_argument("the collider of \"" + owner + "\" has more than " +
                                    std::to_string(mostCorners) + " corners");
    }
    dropStraightCorners(outline);
    if (crossesItself(outline)) {
        throw std::invalid_argument("the collider of \"" + owner + "\" crosses or touches itself");
    }
    float area = 0;  // twice over, and negative if the outline is anticlockwise
    std::size_t rightTurns = 0;
    for (std::size_t corner = 0; corner < outline.size(); ++corner) {
        area += turnAt(outline[0], outline[corner], outline[(corner + 1) % outline.size()]);
        rightTurns += turnOf(outline, corner) > 0 ? 1 : 0;
    }
    if (rightTurns == 0 || rightTurns == outline.size()) {
        return std::vector<Outline>(outline.empty() ? 0 : 1, outline);
    }
    if (area < 0) {
        std::reverse(outline.begin(), outline.end());
    }
    return clipEars(outline);
}

bool isEar(const Outline& outline, std::size_t corner) {
    const Triangle ear = triangleAt(outline, corner);
    const auto isInTheWay = [&](Vector2 point) {
        return std::find(ear.begin(), ear.end(), point) == ear.end() &&
               turnAt(ear[0], ear[1], point) >= 0 && turnAt(ear[1], ear[2], point) >= 0 &&
               turnAt(ear[2], ear[0], point) >= 0;
    };
    return turnAt(ear[0], ear[1], ear[2]) > 0 &&
           std::none_of(outline.begin(), outline.end(), isInTheWay);
}

}  // namespace engine
