#include "editor/layout/layout_commands.h"

#include "editor/arrange/arrange_commands.h"
#include "editor/arrange/partners.h"
#include "editor/assemblies/assembly_dialog.h"
#include "editor/assemblies/assembly_picture.h"
#include "editor/core/commands.h"
#include "editor/core/icons.h"
#include "editor/core/labels.h"
#include "editor/instances/instance_opener.h"
#include "editor/layout/hit_test.h"
#include "editor/layout/instance_clipboard.h"
#include "editor/layout/new_object_dialog.h"
#include "editor/layout/object_placer.h"
#include "model/assembly_edits.h"
#include "model/part_edits.h"

#include "editor/instances/rename_prompt.h"
#include <QMenu>
#include <ranges>

namespace topple {

LayoutCommands::LayoutCommands(QWidget& page, LayoutCanvas& canvas)
    : QObject(&page),
      canvas_(canvas),
      scene_(canvas.scene()),
      actions_(scene_.workspace(), scene_.id()),
      arrange_(new ArrangeCommands(page, scene_)),
      opener_(new InstanceOpener(page, canvas)) {
    addObject_ = addCommand(page, {"layout.add-object", tr("Add object…"), "plus-lg"},
                            [this] { addObject(pointForNewThings()); });
    importImages_ =
        addCommand(page, {"layout.import-images", tr("Import images…"), "image"}, [this] { importImages(); });
    openSheet_ = addCommand(page, {"layout.open-sheet", tr("Edit events"), kSheetIcon, {Qt::CTRL | Qt::Key_E}},
                            [this] { openSheet(); });
    cut_ = addCommand(page, {"layout.cut", tr("Cut"), "scissors", {QKeySequence::Cut}}, [this] {
        copy(actions_.removable());
        actions_.remove(tr("Cut instances"));
    });
    copy_ = addCommand(page, {"layout.copy", tr("Copy"), "files", {QKeySequence::Copy}},
                       [this] { copy(scene_.selectedIds()); });
    paste_ = addCommand(page, {"layout.paste", tr("Paste"), "clipboard", {QKeySequence::Paste}}, [this] { paste(); });
    duplicate_ = addCommand(page, {"layout.duplicate", tr("Duplicate"), "plus-square-dotted", {Qt::CTRL | Qt::Key_D}},
                            [this] { actions_.duplicate(copyStep()); });
    delete_ = addCommand(page, {"layout.delete", tr("Delete"), "trash", {Qt::Key_Delete, Qt::Key_Backspace}},
                         [this] { actions_.remove(tr("Delete instances")); });
    rename_ = addCommand(page, {"layout.rename", tr("Rename object…"), "pencil", {Qt::Key_F2}},
                         [this] { askToRenameSelectedObject(scene_.workspace(), canvas_); });
    selectAll_ = addCommand(page, {"layout.select-all", tr("Select all"), nullptr, {Qt::CTRL | Qt::Key_A}},
                            [this] { selectAll(); });
    saveAssembly_ = addCommand(page, {"layout.save-assembly", tr("Save as assembly…"), kAssemblyIcon},
                               [this] { askToSaveAssembly(scene_.workspace(), canvas_); });
    connect(&scene_, &LayoutScene::changed, this, &LayoutCommands::updateEnabled);
    connect(&canvas, &LayoutCanvas::emptySpaceDoubleClicked, this, &LayoutCommands::addObject);
    connect(&canvas, &LayoutCanvas::menuRequested, this, &LayoutCommands::showMenu);
    updateEnabled();
}

QList<QAction*> LayoutCommands::editCommands() const {
    QList<QAction*> commands{cut_, copy_, paste_, duplicate_, delete_, rename_, selectAll_, nullptr};
    commands << arrange_->forSelection() << arrange_->unlockAllCommand() << nullptr << opener_->command();
    if (const QList<QAction*> ofFeatures = canvas_.features().commands(); !ofFeatures.isEmpty())
        commands << ofFeatures << nullptr;
    return commands << saveAssembly_ << addObject_ << importImages_ << openSheet_;
}

void LayoutCommands::updateEnabled() {
    const bool hasSelection = !scene_.selectedIds().empty();
    for (QAction* action : {cut_, copy_, duplicate_, delete_, rename_, saveAssembly_})
        action->setEnabled(hasSelection);
}

void LayoutCommands::showMenu(QPoint globalPosition, Vec2 point) {
    if (scene_.layout() == nullptr)
        return;
    QMenu menu(&canvas_);
    menu.setObjectName(QStringLiteral("layout.menu"));
    if (scene_.selectedIds().empty()) {
        menu.addActions({paste_, selectAll_});
        if (std::ranges::any_of(scene_.picture().instances, &PicturedInstance::isLocked))
            menu.addAction(arrange_->unlockAllCommand());
    } else {
        if (opener_->command()->isEnabled())
            menu.addAction(opener_->command());
        menu.addSeparator();
        menu.addActions({cut_, copy_, paste_, duplicate_, delete_});
        menu.addSeparator();
        menu.addActions(arrange_->forSelection());
        addLayerMenu(menu);
    }
    menu.addSeparator();
    for (QAction* command : canvas_.features().commands())
        if (command->isEnabled())
            menu.addAction(command);
    if (saveAssembly_->isEnabled())
        menu.addAction(saveAssembly_);
    addAssemblyMenu(menu, point);
    menu.addSeparator();
    menu.addActions({addObject_, importImages_, openSheet_});
    menuPoint_ = point;
    menu.exec(globalPosition);
    menuPoint_.reset();
}

void LayoutCommands::addLayerMenu(QMenu& menu) {
    const std::vector<Shared<Layer>>& layers = scene_.layout()->layers;
    if (layers.size() < 2)
        return;
    QMenu* choices = menu.addMenu(namedIcon(QStringLiteral("layers")), tr("Move to layer"));
    for (const Shared<Layer>& layer : std::views::reverse(layers)) {
        choices->addAction(withoutMnemonics(toQt(layer->name)), this,
                           [this, id = layer->id] { actions_.moveToLayer(id); });
    }
}

void LayoutCommands::addAssemblyMenu(QMenu& menu, Vec2 point) {
    Workspace& workspace = scene_.workspace();
    if (workspace.project().assemblies.empty())
        return;
    QMenu* choices = menu.addMenu(namedIcon(kAssemblyIcon), tr("Place assembly"));
    for (const Shared<Assembly>& assembly : workspace.project().assemblies)
        choices->addAction(assemblyIcon(workspace, *assembly), withoutMnemonics(toQt(assembly->name)), this,
                           [this, id = assembly->id, point] {
                               ObjectPlacer(scene_.workspace(), scene_.id()).placeAssembly(id, point);
                           });
}

// The middle of the viewport, unless the user is working somewhere else.
Vec2 LayoutCommands::pointForNewThings() const {
    const Vec2 middle = scene_.workspace().project().viewport / 2;
    return menuPoint_.value_or(canvas_.view().visible().touches({middle, middle}) ? middle : canvas_.view().centre());
}

void LayoutCommands::addObject(Vec2 point) {
    scene_.workspace().selection().setCurrentLayout(scene_.id());
    askForNewObject(scene_.workspace(), &canvas_, point);
    canvas_.setFocus();
}

void LayoutCommands::importImages() {
    const Vec2 point = pointForNewThings();
    ObjectPlacer(scene_.workspace(), scene_.id()).addSprites(askForImages(scene_.workspace(), &canvas_, true), point);
    canvas_.setFocus();
}

void LayoutCommands::copy(const InstanceIds& ids) {
    const Project& project = scene_.workspace().project();
    if (const Layout* layout = scene_.layout(); layout != nullptr && !ids.empty())
        copyToClipboard(project, scene_.workspace().catalogue(),
                        assemblyOf(*layout, withPartners(project, *layout, ids)));
}

void LayoutCommands::paste() {
    ObjectPlacer(scene_.workspace(), scene_.id())
        .paste(instancesOnClipboard(), menuPoint_ ? menuPoint_ : canvas_.pointUnderMouse());
    if (const std::vector<PicturedInstance> pasted = scene_.selected(); !pasted.empty())
        canvas_.bringIntoView(centreOf(boundsOf(pasted)));
}

void LayoutCommands::selectAll() {
    InstanceIds ids;
    for (const PicturedInstance& instance : scene_.picture().instances)
        if (!instance.isLocked)
            ids.push_back(instance.id);
    scene_.select(std::move(ids));
}

// A layout that has no sheet gets one.
void LayoutCommands::openSheet() {
    if (scene_.layout() == nullptr)
        return;
    Workspace& workspace = scene_.workspace();
    const auto sheet = [&] { return findNamed(workspace.project().sheets, scene_.layout()->eventSheet); };
    if (sheet() == nullptr) {
        workspace.apply(tr("Add event sheet"), [&](Project& draft) {
            Layout& layout = *editById(draft.layouts, scene_.id());
            const std::string wish =
                layout.eventSheet.empty() ? tr("%1 events").arg(toQt(layout.name)).toStdString() : layout.eventSheet;
            const SheetId id = addSheet(draft, wish);
            layout.eventSheet = findById(draft.sheets, id)->name;
            return Status();
        });
    }
    emit workspace.revealRequested({.sheet = sheet()->id});
}

} // namespace topple
