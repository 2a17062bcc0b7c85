#pragma once

#include "editor/properties/form.h"

namespace topple {

Form projectForm(Workspace& workspace);
Form layoutForm(Workspace& workspace, const Layout& layout);
Form layerForm(Workspace& workspace, const Layout& layout, const Layer& layer);
Form sheetForm(Workspace& workspace, const Sheet& sheet);

} // namespace topple
