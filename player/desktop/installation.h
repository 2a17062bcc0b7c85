#pragma once

#include "exporter/export_files.h"

#include <QString>

// What comes with the programs. These need an application object.
namespace topple {

// Empty if it is not there.
QString installedFolder(const QString& name, const QString& nameInBuildFolder);
// TOPPLE_WEB_RUNTIME names another web runtime.
ExportSources installedExportSources();

} // namespace topple
