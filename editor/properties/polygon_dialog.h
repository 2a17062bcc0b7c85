#pragma once

#include "base/ids.h"
#include "base/polygon.h"
#include "eventsheets/descriptors.h"

class QWidget;

namespace topple {

class Workspace;

// Only asks, over the object's picture. No points mean no polygon; nothing means that the user canceled.
std::optional<Polygon> askForPolygon(Workspace& workspace, QWidget* parent, ObjectId object,
                                     const PropertyDescriptor& property, const Polygon& initial);

} // namespace topple
