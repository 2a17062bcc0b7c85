#pragma once

#include "editor/body/edited_list.h"

namespace topple {

// An outline that an object keeps somewhere else than in a property of its own.
struct PolygonPlace {
    QString title; // With a %1 for the object's name.
    ValueSlot slot;
    EditedList::Pictured pictured;
    size_t mostPoints = SIZE_MAX;
};

void editPolygonAt(Workspace& workspace, QWidget* parent, const ObjectType& object, const PolygonPlace& place);

} // namespace topple
