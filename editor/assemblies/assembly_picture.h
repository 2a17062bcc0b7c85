#pragma once

#include "editor/core/workspace.h"

#include <QIcon>

namespace topple {

inline constexpr const char* kAssemblyIcon = "boxes";

// Its instances as they stand, fitted into a square.
QIcon assemblyIcon(Workspace& workspace, const Assembly& assembly);
// The rectangle around its instances. There must be at least one.
Bounds boundsOfAssembly(const Workspace& workspace, const Assembly& assembly);
// "Instances: 3 · Joints: 2"
QString contentsOf(const Assembly& assembly);

} // namespace topple
