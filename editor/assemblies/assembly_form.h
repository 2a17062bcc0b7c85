#pragma once

#include "editor/properties/form.h"

namespace topple {

Form assemblyForm(Workspace& workspace, const Assembly& assembly);

// In the middle of the first screen of the current layout, which is brought to the front.
void placeOnCurrentLayout(Workspace& workspace, AssemblyId assembly);

} // namespace topple
