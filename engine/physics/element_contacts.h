#pragma once

#include "engine/physics/meetings.h"

// The solver's convex pieces never show: its contacts are joined into one for each pair of elements.
namespace topple {

struct ContactPoint {
    Vec2 point;
    Vec2 normal;
    double impulse = 0;
};

struct ElementContact : Meeting {
    bool isAwake = false;
    // Among the list's points. A side that touches has one or two.
    size_t firstPoint = 0;
    size_t pointCount = 0;
};

class ContactList {
public:
    std::vector<ElementContact> contacts;

    // Replaces what it held, and reorders `looks`.
    void join(std::vector<PieceContact>& looks);
    std::span<const ContactPoint> pointsOf(const ElementContact& contact) const {
        return std::span(points_).subspan(contact.firstPoint, contact.pointCount);
    }

private:
    void addContact(std::span<const PieceContact> ofElements);
    void addSides();

    std::vector<ContactPoint> points_;
    std::vector<ContactPoint> ofPieces_;
};

// With the point between those of the look.
Touch touchOf(const PieceContact& look);

} // namespace topple
