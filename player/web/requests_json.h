#pragma once

#include "base/data.h"
#include "engine/host.h"

namespace topple {

// For page/page.js to carry out. Its "do" says what it is.
Data requestData(const HostRequest& request);

} // namespace topple
