#pragma once

#include "base/geometry.h"
#include "base/result.h"

#include <QStringList>

class QWidget;

namespace topple {

class Workspace;

// An image that can be drawn, ready for addAsset.
struct ImportedImage {
    std::string fileName; // Without its folder.
    std::string bytes;
    Vec2 size;
    bool isRound = false;
};

Result<ImportedImage> readImageFile(const QString& path);

// Files that cannot be used are left out, and Workspace::refused says why.
std::vector<ImportedImage> readImageFiles(Workspace& workspace, const QStringList& paths);
// The same, from the file chooser.
std::vector<ImportedImage> askForImages(Workspace& workspace, QWidget* parent, bool several);

} // namespace topple
