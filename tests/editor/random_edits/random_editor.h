#pragma once

#include "base/random.h"
#include "base/result.h"
#include "eventsheets/sheet_edits.h"
#include "model/project.h"

namespace topple {

// Makes the edits that the editor's commands make, on parts that it chooses by chance. Many are refused.
class RandomEditor {
public:
    explicit RandomEditor(std::uint64_t seed) : random_(seed) {}

    struct Edit {
        const char* name;
        Status (RandomEditor::*make)(Project& draft);

        bool isRename() const { return std::string_view(name).starts_with("rename"); }
    };
    static const std::vector<Edit>& edits();
    const Edit& anyEdit() { return anyOf(edits()); }

private:
    template <class List>
    auto anyOf(List& items) -> decltype(items[0]) {
        return items[random_.index(items.size())];
    }
    // Often one that is taken, reserved or odd.
    std::string anyName(const Project& project);
    // Null when there is none.
    const Event* anyEvent(const Sheet& sheet, std::optional<EventKind> kind = {});
    SheetSelection anySelection(const Sheet& sheet);
    SheetSpot anySpot(const Sheet& sheet);

    Status renameObject(Project& draft);
    Status renameTrait(Project& draft);
    Status renameVariable(Project& draft);
    Status renameFunction(Project& draft);
    Status renameGroup(Project& draft);
    Status renameLayoutOrLayer(Project& draft);
    Status renameSheet(Project& draft);
    Status renameAnimation(Project& draft);
    Status renameAsset(Project& draft);
    Status renameFilter(Project& draft);
    Status addPart(Project& draft);
    Status duplicatePart(Project& draft);
    Status sortIntoFolders(Project& draft);
    Status mendProblem(Project& draft);
    Status removePart(Project& draft);
    Status retypeVariable(Project& draft);
    Status changeInstances(Project& draft);
    Status moveRows(Project& draft);
    Status pasteRows(Project& draft);
    Status changeRows(Project& draft);
    Status replaceObject(Project& draft);

    Random random_;
};

} // namespace topple
