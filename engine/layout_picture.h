#pragma once

#include "engine/draw_list.h"
#include "eventsheets/descriptors.h"
#include "model/project.h"

namespace topple {

struct PicturedInstance {
    InstanceId id;
    LayerId layer;
    Placement placement;
    bool isKnown = true;   // False when its object, or that object's kind, is unknown: then nothing is drawn for it.
    bool isLocked = false; // Only the editor sets this.
    Bounds bounds = placement.bounds();
};

// A layout as it stands before any event runs, made by the code that plays it.
struct LayoutPicture {
    // Unscrolled, with body outlines. Instances that start invisible are faint. Hidden layers are left out.
    DrawList drawing;
    std::vector<PicturedInstance> instances; // From back to front. Hidden layers are left out.
};

LayoutPicture pictureOfLayout(const Project& project, const Catalogue& catalogue, const Layout& layout);

// The fraction of its rectangle that an instance with these properties of its own turns about. Nothing if the
// object's kind is unknown.
std::optional<Vec2> originOfInstance(const ObjectType& object, const Catalogue& catalogue, const Fields& own);

// One instance of the object, filling the viewport, on a clear background: for thumbnails.
DrawList pictureOfObject(const ObjectType& object, const Catalogue& catalogue, const Shared<ProjectFiles>& files = {});

// The Mass of a new instance, or of a placed one. Nothing without Physics, and 0 for a fixed body.
std::optional<double> massOf(const ObjectType& object, const Catalogue& catalogue,
                             const PlacedInstance* placed = nullptr);

// The body of a new instance, in px from its origin.
struct BodyPicture {
    std::vector<Polygon> convexPieces; // What the polygons among its elements are split into.
    Vec2 centreOfMass;
    double mass = 0; // As if it were dynamic.
};

// Nothing without Physics.
std::optional<BodyPicture> pictureOfBody(const ObjectType& object, const Catalogue& catalogue);

// The px/s that an impulse gives a body, or that a force gives it in one second.
double speedFromPush(double push, double mass);

} // namespace topple
