#pragma once

#include "editor/properties/form.h"

namespace topple {

Form jointForm(Workspace& workspace, const Layout& layout, const PlacedJoint& joint);

} // namespace topple
