#pragma once

#include "editor/properties/form.h"

namespace topple {

Form layerForm(Workspace& workspace, const Layout& layout, const Layer& layer);

} // namespace topple
