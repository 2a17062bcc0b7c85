#pragma once

#include "base/result.h"
#include "eventsheets/references.h"
#include "model/assets.h"

// Edits of sounds, fonts and data files. Images come and go with the objects that show them: see addAsset.
namespace topple {

// Where a file of this kind is put, with a final slash.
std::string folderOfAssets(AssetKind kind);
// What the user calls it: a sound as events do, and any other by its file's name.
std::string nameOfAsset(const std::string& path);

// Gives its path, in the folder for its kind. The name is numbered if another file has it, and a file that is there
// already is not added again.
std::string importAsset(Project& draft, std::string_view fileName, std::string bytes);
// An empty one. Gives its path.
Result<std::string> addDataFile(Project& draft, std::string_view fileName);
// Follows into events and properties, and gives the new path. A name with no ending keeps the old one.
Result<std::string> renameAsset(Project& draft, const Catalogue& catalogue, const std::string& path,
                                std::string_view newName);
// Properties stop naming it. Events that use it stay, and the checker marks them.
void removeAsset(Project& draft, const Catalogue& catalogue, const std::string& path);

// How events refer to it. Nothing for a font.
std::optional<Referent> referentOfAsset(const std::string& path);
// The objects that name it in a property of their own, or of an instance.
std::vector<std::string> objectsUsingAsset(const Project& project, const Catalogue& catalogue, const std::string& path);

} // namespace topple
