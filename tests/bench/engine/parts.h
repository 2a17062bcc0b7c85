#pragma once

#include "base/files.h"

namespace topple {

void measureDrawing();
void measureMemory(const Path& workloads);

} // namespace topple
