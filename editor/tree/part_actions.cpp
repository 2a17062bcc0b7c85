#include "editor/tree/part_actions.h"

#include "editor/assemblies/assembly_dialog.h"
#include "editor/assets/asset_import.h"
#include "editor/assets/data_file_dialog.h"
#include "editor/assets/sound_audition.h"
#include "editor/core/questions.h"
#include "editor/families/family_commands.h"
#include "editor/layout/new_object_dialog.h"
#include "editor/tree/part_rows.h"
#include "editor/tree/removal_report.h"
#include "model/assembly_edits.h"
#include "model/asset_edits.h"
#include "model/duplicates.h"
#include "model/family_edits.h"
#include "model/part_edits.h"
#include "model/rename.h"
#include "model/traits.h"

namespace topple {
namespace {

Place placeOfPart(const Subject& part) {
    return {.object = part.object,
            .layout = part.layout,
            .assembly = part.assembly,
            .sheet = part.sheet,
            .asset = part.asset};
}

// Empty when it is gone.
std::string nameOfPart(const Project& project, const Subject& part) {
    if (part.object)
        return nameOfHolder(project, part.object);
    if (part.kind == Subject::Kind::Asset)
        return nameOfAsset(part.asset);
    if (const Layout* layout = findById(project.layouts, part.layout))
        return layout->name;
    if (const Assembly* assembly = findById(project.assemblies, part.assembly))
        return assembly->name;
    const Sheet* sheet = findById(project.sheets, part.sheet);
    return sheet != nullptr ? sheet->name : std::string();
}

QString labelOfRemoval(Subject::Kind kind) {
    switch (kind) {
    case Subject::Kind::Layout:
        return PartActions::tr("Delete layout");
    case Subject::Kind::Sheet:
        return PartActions::tr("Delete event sheet");
    case Subject::Kind::Family:
        return PartActions::tr("Delete family");
    case Subject::Kind::Assembly:
        return PartActions::tr("Delete assembly");
    case Subject::Kind::Asset:
        return PartActions::tr("Delete file");
    default:
        return PartActions::tr("Delete object");
    }
}

} // namespace

void PartActions::createLayout() {
    const LayoutId current = workspace_.selection().currentLayout();
    LayoutId made;
    workspace_.apply(tr("Add layout"), [&](Project& draft) {
        const Layout* model = findById(draft.layouts, current);
        std::string sheet = draft.sheets.empty() ? std::string() : draft.sheets.front()->name;
        if (model != nullptr && !model->eventSheet.empty())
            sheet = model->eventSheet;
        const std::string wish = tr("Layout %1").arg(draft.layouts.size() + 1).toStdString();
        made = addLayout(draft, wish, tr("Main", "The first layer's name").toStdString(), sheet);
        return Status();
    });
    open({.kind = Subject::Kind::Layout, .layout = made});
}

void PartActions::createSheet() {
    const LayoutId current = workspace_.selection().currentLayout();
    SheetId made;
    workspace_.apply(tr("Add event sheet"), [&](Project& draft) {
        made = addSheet(draft, tr("Event sheet %1").arg(draft.sheets.size() + 1).toStdString());
        if (const Layout* layout = findById(draft.layouts, current); layout != nullptr && layout->eventSheet.empty())
            editById(draft.layouts, current)->eventSheet = findById(draft.sheets, made)->name;
        return Status();
    });
    open({.kind = Subject::Kind::Sheet, .sheet = made});
}

void PartActions::createObject() {
    // Its first instance is placed on the current layout, which should be in sight by then.
    if (askForNewObject(workspace_, &dialogParent_) && workspace_.selection().subject().layout) {
        const Subject made = workspace_.selection().subject();
        emit workspace_.revealRequested({.layout = workspace_.selection().currentLayout()});
        workspace_.selection().select(made);
    }
}

void PartActions::createFamily(const std::vector<Subject>& members) {
    const Project& project = workspace_.project();
    std::vector<std::string> names;
    for (const Subject& part : members)
        if (part.object)
            names.push_back(nameOfHolder(project, part.object));
    const Subject& selected = workspace_.selection().subject();
    if (const Layout* layout = findById(project.layouts, selected.layout))
        for (const InstanceId id : selected.instances)
            names.push_back(findInstance(*layout, id)->object);
    askForNewFamily(workspace_, &dialogParent_, std::move(names));
}

void PartActions::importFiles(AssetKind kind) {
    if (const std::vector<std::string> paths = askToImportAssets(workspace_, &dialogParent_, kind); !paths.empty())
        emit workspace_.revealRequested({.asset = paths.back()});
}

void PartActions::duplicatePart(const Subject& part) {
    const QString label = part.object ? tr("Duplicate object") : tr("Duplicate event sheet");
    Subject copy{.kind = part.kind};
    workspace_.apply(part.layout ? tr("Duplicate layout") : label, [&](Project& draft) {
        copy.layout = duplicateLayout(draft, part.layout);
        copy.sheet = duplicateSheet(draft, workspace_.catalogue(), part.sheet);
        copy.object = duplicateObject(draft, workspace_.catalogue(), part.object);
        return Status();
    });
    if (idOfPart(copy) != 0)
        open(copy);
}

void PartActions::createAssembly() {
    askToSaveAssembly(workspace_, dialogParent_);
}

void PartActions::open(const Subject& part) {
    workspace_.selection().select(part);
    emit workspace_.revealRequested(placeOfPart(part));
    if (assetKindOf(part.asset) == AssetKind::Data)
        editDataFile(workspace_, &dialogParent_, part.asset);
    if (assetKindOf(part.asset) == AssetKind::Sound)
        SoundAudition::of(workspace_).toggle(part.asset);
}

void PartActions::findUses(const Subject& part) {
    emit workspace_.usesRequested(placeOfPart(part));
}

void PartActions::renamePart(const Subject& part, const QString& name) {
    const std::string newName = name.trimmed().toStdString();
    const std::string oldName = nameOfPart(workspace_.project(), part);
    const auto renameReferent = [&](const QString& label, Referent::Kind kind) {
        workspace_.apply(
            label, [&](Project& draft) { return rename(draft, workspace_.catalogue(), {kind, oldName}, newName); });
    };
    if (part.object) {
        renameReferent(part.kind == Subject::Kind::Family ? tr("Rename family") : tr("Rename object"),
                       Referent::Kind::Object);
    } else if (part.kind == Subject::Kind::Asset) {
        workspace_.apply(tr("Rename file"), [&](Project& draft) {
            return renameAsset(draft, workspace_.catalogue(), part.asset, newName)
                .map([](const std::string& /*newPath*/) {});
        });
    } else if (part.layout) {
        renameReferent(tr("Rename layout"), Referent::Kind::Layout);
    } else if (part.assembly) {
        renameReferent(tr("Rename assembly"), Referent::Kind::Assembly);
    } else if (part.sheet) {
        workspace_.apply(tr("Rename event sheet"),
                         [&](Project& draft) { return renameSheet(draft, part.sheet, newName); });
    } else {
        workspace_.apply(tr("Rename project"), [&](Project& draft) -> Status {
            if (newName.empty())
                return fail(TR("Checker", "Type a name."));
            draft.name = newName;
            return {};
        });
    }
}

void PartActions::movePart(const Subject& part, int step) {
    workspace_.apply(step < 0 ? tr("Move up") : tr("Move down"), [&](Project& draft) {
        if (const std::optional<PartList> list = listOfPart(part))
            moveWithinFolder(draft, *list, idOfPart(part), step);
        return Status();
    });
}

void PartActions::makeFirstLayout(LayoutId id) {
    workspace_.apply(tr("Set first layout"), [&](Project& draft) {
        if (const Layout* layout = findById(draft.layouts, id))
            draft.firstLayout = draft.layouts.front()->id == id ? std::string() : layout->name;
        return Status();
    });
}

void PartActions::removePart(const Subject& part) {
    const Document::Edit removal = [&](Project& draft) {
        removeObject(draft, part.object);
        removeFamily(draft, part.object);
        removeAsset(draft, workspace_.catalogue(), part.asset);
        removeSheet(draft, part.sheet);
        removeAssembly(draft, part.assembly);
        return part.layout ? removeLayout(draft, part.layout) : Status();
    };
    // There is no sense in asking about what will be refused.
    Project trial = workspace_.project();
    const QString report = removal(trial) ? removalReport(workspace_.project(), workspace_.catalogue(), part) : "";
    const Question question{.icon = QMessageBox::Warning,
                            .headline = tr("Delete “%1”?").arg(toQt(nameOfPart(workspace_.project(), part))),
                            .details = report,
                            .accept = tr("Delete")};
    if (!report.isEmpty() && ask(dialogParent_, question) != Answer::Accept)
        return;
    workspace_.apply(labelOfRemoval(part.kind), removal);
}

} // namespace topple
