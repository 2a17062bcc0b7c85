#pragma once

#include "base/result.h"
#include "eventsheets/descriptors.h"
#include "model/project.h"

#include <functional>

// Edits that add and remove the parts of a project. Like all edits, they change a draft and know nothing of undo.
// Events that used a removed part stay, and the checker marks them.
namespace topple {

// One empty layout, with an empty event sheet, and a place of its own for what the game stores.
Project newProject(std::string name, std::string_view layoutName, std::string layerName, std::string sheetName);

// Each takes `name` as a wish: it is made valid, and numbered if it is in use.
ObjectId addObject(Project& draft, const KindDescriptor& kind, std::string_view name);
LayoutId addLayout(Project& draft, std::string_view name, std::string layerName, std::string eventSheet);
SheetId addSheet(Project& draft, std::string_view name);
LayerId addLayer(Layout& layout, std::string_view name);
// To an object or a family, after those that it has.
Status addBehavior(Project& draft, const std::string& holder, const KindDescriptor& kind);
// Gives the path of the new asset, or of an old one with the same bytes.
std::string addAsset(Project& draft, std::string_view fileName, std::string bytes);

// With its instances and their joints, in assemblies too. It leaves its families and its container.
void removeObject(Project& draft, ObjectId id);
// Neither removes the last one.
Status removeLayout(Project& draft, LayoutId id);
Status removeLayer(Layout& layout, LayerId id);
void removeSheet(Project& draft, SheetId id);
// From an object or a family, with the values that members and instances gave them.
void removeBehavior(Project& draft, ObjectId object, std::string_view name);
void removeInstanceVariable(Project& draft, ObjectId object, std::string_view name);

// `wish`, or `wish` with the lowest number after `separator` that no one has.
std::string unusedName(std::string_view wish, const std::vector<std::string>& taken, std::string_view separator);

// Unshares only the layers and assemblies that hold one.
void editInstancesOf(Project& draft, std::string_view object, const std::function<void(PlacedInstance&)>& edit);

// After a variable's type has changed: instances keep their own values where those can be read as the new type.
void convertInstanceValues(Project& draft, std::string_view object, const Variable& variable);

} // namespace topple
