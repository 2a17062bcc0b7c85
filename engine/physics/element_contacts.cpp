#include "engine/physics/element_contacts.h"

namespace topple {
namespace {

auto elementsOf(const PieceContact& look) {
    return std::tuple{look.a.instance.uid, look.b.instance.uid, look.a.element, look.b.element};
}

auto piecesOf(const PieceContact& look) {
    return std::pair{look.a.piece, look.b.piece};
}

// Visits each run of neighbors that have the same key.
template <class Key, class Visit>
void forEachRun(std::span<const PieceContact> looks, Key keyOf, Visit visit) {
    for (auto first = looks.begin(); first != looks.end();) {
        const auto last =
            std::find_if(first, looks.end(), [&](const PieceContact& look) { return keyOf(look) != keyOf(*first); });
        visit(looks.subspan(static_cast<size_t>(first - looks.begin()), static_cast<size_t>(last - first)));
        first = last;
    }
}

} // namespace

Touch touchOf(const PieceContact& look) {
    const Vec2 point = look.count == 2 ? (look.points[0] + look.points[1]) / 2 : look.points[0];
    return {look.a.instance, look.b.instance, look.a.element + size_t{1}, look.b.element + size_t{1},
            point,           look.normal};
}

void ContactList::join(std::vector<PieceContact>& looks) {
    contacts.clear();
    points_.clear();
    std::stable_sort(looks.begin(), looks.end(), [](const PieceContact& a, const PieceContact& b) {
        return std::pair{elementsOf(a), piecesOf(a)} < std::pair{elementsOf(b), piecesOf(b)};
    });
    forEachRun(looks, elementsOf, [this](std::span<const PieceContact> ofElements) { addContact(ofElements); });
}

void ContactList::addContact(std::span<const PieceContact> ofElements) {
    ElementContact contact{{touchOf(ofElements.front())}};
    ofPieces_.clear();
    forEachRun(ofElements, piecesOf, [&](std::span<const PieceContact> looks) {
        const PieceContact* best = &looks.front();
        std::array<double, 2> impulses{};
        for (const PieceContact& look : looks) {
            best = look.moment >= best->moment ? &look : best;
            impulses = {impulses[0] + look.impulses[0], impulses[1] + look.impulses[1]};
        }
        contact.isAwake = contact.isAwake || looks.back().isAwake;
        ofPieces_.push_back({best->points[0], best->normal, impulses[0] + (best->count == 2 ? 0 : impulses[1])});
        if (best->count == 2)
            ofPieces_.push_back({best->points[1], best->normal, impulses[1]});
    });
    contact.firstPoint = points_.size();
    addSides();
    contact.pointCount = points_.size() - contact.firstPoint;

    // As a whole, it is at the middle of the side that was hit hardest.
    const std::span<const ContactPoint> points = pointsOf(contact);
    const ContactPoint& hardest =
        *std::max_element(points.begin(), points.end(),
                          [](const ContactPoint& a, const ContactPoint& b) { return a.impulse < b.impulse; });
    contact.touch.point = hardest.point;
    contact.touch.normal = hardest.normal;
    for (const ContactPoint& each : points) {
        contact.touch.impulse += each.impulse;
        if (&each != &hardest && each.normal == hardest.normal)
            contact.touch.point = (hardest.point + each.point) / 2;
    }
    contacts.push_back(std::move(contact));
}

// Of the points that share a normal, only the two ends are kept, and they take the others' impulses.
void ContactList::addSides() {
    constexpr double kSameSide = 0.99;
    constexpr double kSameSpot = 1;
    for (auto first = ofPieces_.begin(); first != ofPieces_.end();) {
        const Vec2 normal = first->normal;
        const auto last = std::stable_partition(
            first + 1, ofPieces_.end(), [&](const ContactPoint& each) { return dot(each.normal, normal) > kSameSide; });
        const auto along = [&](const ContactPoint& each) { return cross(normal, each.point); };
        const auto [low, high] = std::minmax_element(
            first, last, [&](const ContactPoint& a, const ContactPoint& b) { return along(a) < along(b); });
        const double width = along(*high) - along(*low);
        std::array ends{ContactPoint{low->point, normal}, ContactPoint{high->point, normal}};
        for (auto each = first; each != last; ++each) {
            const double share = width > kSameSpot ? (along(*each) - along(*low)) / width : 0;
            ends[0].impulse += each->impulse * (1 - share);
            ends[1].impulse += each->impulse * share;
        }
        points_.insert(points_.end(), ends.begin(), ends.begin() + (width > kSameSpot ? 2 : 1));
        first = last;
    }
}

} // namespace topple
