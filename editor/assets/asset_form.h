#pragma once

#include "editor/properties/form.h"
#include "model/assets.h"

namespace topple {

const char* iconOfAssets(AssetKind kind);

// For a sound, a font or a data file.
Form assetForm(Workspace& workspace, const std::string& path);

} // namespace topple
