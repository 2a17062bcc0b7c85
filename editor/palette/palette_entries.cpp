#include "editor/palette/palette_entries.h"

#include "editor/core/icons.h"
#include "editor/core/page.h"
#include "editor/core/workspace.h"
#include "editor/sheet/sheet_painter.h"

#include <QDockWidget>
#include <QMenu>
#include <QPointer>

namespace topple {
namespace {

template <class Kind>
Kind* enclosing(const QAction& action) {
    for (QObject* owner = action.parent(); owner != nullptr; owner = owner->parent())
        if (auto* found = qobject_cast<Kind*>(owner))
            return found;
    return nullptr;
}

QString withoutMnemonicMarks(const QString& text) {
    return QAction(text).iconText();
}

bool isOffered(const QAction& action, const QWidget& window, const Page* front) {
    if (!action.objectName().contains(u'.') || action.objectName() == "view.palette" || action.text().isEmpty() ||
        !action.isEnabled() || !action.isVisible() || action.menu() != nullptr)
        return false;
    const QWidget* owner = enclosing<QWidget>(action);
    while (qobject_cast<const QMenu*>(owner) != nullptr)
        owner = owner->parentWidget();
    if (owner == nullptr || owner->window() != &window)
        return false;
    if (const auto* dock = enclosing<QDockWidget>(action))
        return dock->parentWidget()->isVisible() && (owner == dock || owner->isVisible());
    const Page* page = enclosing<Page>(action);
    return owner->isVisible() && (page == nullptr || page == front);
}

QString homeOf(const QAction& action) {
    if (enclosing<Page>(action) != nullptr)
        return PaletteEntries::tr("This tab");
    for (const QObject* holder : action.associatedObjects())
        if (const auto* menu = qobject_cast<const QMenu*>(holder); menu != nullptr && !menu->title().isEmpty())
            return withoutMnemonicMarks(menu->title());
    const auto* dock = enclosing<QDockWidget>(action);
    return dock != nullptr ? PaletteEntries::tr("%1 panel").arg(dock->windowTitle()) : QString();
}

PaletteEntry entryOfCommand(QAction* action) {
    const QPointer<Page> page = enclosing<Page>(*action);
    const auto run = [page, command = QPointer(action)] {
        if (page != nullptr && !page->isAncestorOf(page->window()->focusWidget()))
            page->setFocus();
        if (command != nullptr)
            command->trigger();
    };
    const bool isPanelToggle = qobject_cast<QDockWidget*>(action->parent()) != nullptr;
    const QString text = withoutMnemonicMarks(action->text());
    return {isPanelToggle ? PaletteEntries::tr("Show or hide the %1 panel").arg(text) : text, homeOf(*action),
            action->shortcut().toString(QKeySequence::NativeText), [icon = action->icon()] { return icon; }, run};
}

PaletteEntry entryOfPlace(Workspace& workspace, const std::string& name, const QString& detail, const char* icon,
                          const Place& place) {
    return {
        .text = toQt(name),
        .detail = detail,
        .icon = [&workspace, name, icon] { return icon != nullptr ? namedIcon(icon) : objectIcon(workspace, name); },
        .run = [&workspace, place] { emit workspace.revealRequested(place); }};
}

void listDeclarations(Workspace& workspace, const Sheet& sheet, const EventList& events,
                      std::vector<PaletteEntry>& entries) {
    for (const Shared<Event>& event : events) {
        if (const bool isGroup = event->kind == EventKind::Group; isGroup || event->kind == EventKind::Function) {
            const QString detail = isGroup ? PaletteEntries::tr("Group in %1") : PaletteEntries::tr("Function in %1");
            entries.push_back(entryOfPlace(workspace, event->name, detail.arg(toQt(sheet.name)),
                                           isGroup ? kGroupIcon : kFunctionIcon,
                                           {.sheet = sheet.id, .event = event->id}));
        }
        listDeclarations(workspace, sheet, event->children, entries);
    }
}

} // namespace

std::vector<PaletteEntry> PaletteEntries::commandsOf(const QWidget& window, Page* front) {
    std::vector<PaletteEntry> entries;
    QSet<QString> seen;
    const QList<QAction*> onPage = front != nullptr ? front->findChildren<QAction*>() : QList<QAction*>();
    for (QAction* action : onPage + window.findChildren<QAction*>()) {
        if (isOffered(*action, window, front) && !seen.contains(action->objectName())) {
            seen.insert(action->objectName());
            entries.push_back(entryOfCommand(action));
        }
    }
    return entries;
}

std::vector<PaletteEntry> PaletteEntries::placesIn(Workspace& workspace) {
    const Project& project = workspace.project();
    std::vector<PaletteEntry> entries;
    entries.reserve(project.layouts.size() + project.sheets.size() + project.objects.size());
    for (const Shared<Layout>& layout : project.layouts)
        entries.push_back(entryOfPlace(workspace, layout->name, tr("Layout"), kLayoutIcon, {.layout = layout->id}));
    for (const Shared<Sheet>& sheet : project.sheets)
        entries.push_back(entryOfPlace(workspace, sheet->name, tr("Event sheet"), kSheetIcon, {.sheet = sheet->id}));
    for (const Shared<ObjectType>& object : project.objects)
        entries.push_back(entryOfPlace(workspace, object->name, tr("Object"), nullptr, {.object = object->id}));
    for (const Shared<Family>& family : project.families)
        entries.push_back(entryOfPlace(workspace, family->name, tr("Family"), kFamilyIcon, {.object = family->id}));
    for (const Shared<Sheet>& sheet : project.sheets)
        listDeclarations(workspace, *sheet, sheet->events, entries);
    return entries;
}

} // namespace topple
