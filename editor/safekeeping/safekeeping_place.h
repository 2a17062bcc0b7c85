#pragma once

#include "base/files.h"

#include <QStandardPaths>

namespace topple {

// Among the user's own data, and so not lost with a project's folder, nor committed with it.
inline Path safekeepingFolder(const char* purpose) {
    return Path(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation).toStdString()) / "Topple" /
           purpose;
}

} // namespace topple
