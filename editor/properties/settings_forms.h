#pragma once

#include "editor/properties/form.h"

namespace topple {

Form projectForm(Workspace& workspace);
Form layoutForm(Workspace& workspace, const Layout& layout);
Form sheetForm(Workspace& workspace, const Sheet& sheet);

} // namespace topple
