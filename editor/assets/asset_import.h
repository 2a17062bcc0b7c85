#pragma once

#include "editor/core/workspace.h"
#include "model/assets.h"

// Each brings sounds, fonts or data files into the project as one undo step, and gives their paths there. Files that
// cannot be used are left out, and Workspace::refused says why.
namespace topple {

// Going by its name, what a file from outside would be.
AssetKind assetKindOfFile(const QString& file);

// Each goes where its kind belongs.
std::vector<std::string> importAssets(Workspace& workspace, const QStringList& files, GestureId gesture = {});
// Shows the file chooser.
std::vector<std::string> askToImportAssets(Workspace& workspace, QWidget* parent, AssetKind kind,
                                           GestureId gesture = {});

} // namespace topple
