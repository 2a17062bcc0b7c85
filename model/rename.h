#pragma once

#include "base/result.h"
#include "eventsheets/references.h"
#include "model/project.h"

// Renaming follows into every reference: events, expressions, layouts and game tests.
namespace topple {

// For an object, family, behavior, variable, layout, assembly or filter. A layer is renamed by renameLayer.
Status rename(Project& draft, const Catalogue& catalogue, const Referent& referent, const std::string& newName);
// Those that borrow a global layer are renamed with it. Events keep the old name while another layout still has a
// layer of that name.
Status renameLayer(Project& draft, const Catalogue& catalogue, LayoutId layout, LayerId layer,
                   const std::string& newName);
Status renameSheet(Project& draft, SheetId sheet, const std::string& newName);

// Only in events and game tests. Call it while the referent still has its old name.
void rewriteUses(Project& draft, const Catalogue& catalogue, const Referent& referent, const std::string& newName);

// Whether the referent could take this name. With an empty `referent.name`, whether a new one could.
Status checkNewName(const Project& project, const Catalogue& catalogue, const Referent& referent,
                    const std::string& newName);

// Call it before adding a variable. If the name is a built-in's, its uses become `System.time`, and keep their meaning.
void makeRoomForVariable(Project& draft, const Catalogue& catalogue, const std::string& name);

struct Use {
    SheetId sheet;
    Reference reference;
};
std::vector<Use> findUses(const Project& project, const Catalogue& catalogue, const Referent& referent);
// The paths of the game tests that name it.
std::vector<std::string> testsUsing(const Project& project, const Catalogue& catalogue, const Referent& referent);
// For an element or an image point that is about to lose its name: events go by its number instead.
void numberItemUses(Project& draft, const Catalogue& catalogue, const Referent& item, size_t number);

} // namespace topple
