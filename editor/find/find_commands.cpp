#include "editor/find/find_commands.h"

#include "editor/core/commands.h"
#include "editor/core/page.h"
#include "editor/core/qt_text.h"
#include "editor/core/workspace.h"
#include "editor/find/find_panel.h"
#include "editor/find/replace_dialog.h"

#include <QApplication>

namespace topple {
namespace {

Place placeOfSubject(const Project& project, const Subject& subject) {
    Place place{.object = subject.object,
                .layout = subject.layout,
                .assembly = subject.assembly,
                .sheet = subject.sheet,
                .asset = subject.asset};
    if (!subject.instances.empty())
        place.instance = subject.instances.front();
    const Layout* layout = findById(project.layouts, subject.layout);
    if (const Layer* layer = layout != nullptr ? findById(layout->layers, subject.layer) : nullptr)
        place.parameter = layer->name;
    return place;
}

std::optional<Place> placeOnPage(const Page* page) {
    return page != nullptr ? page->selectedPlace() : std::nullopt;
}

} // namespace

QList<QAction*> addFindCommands(QWidget& window, Workspace& workspace, FindPanel& panel,
                                const std::function<Page*()>& frontPage) {
    const auto frontSheet = [frontPage] { return placeOnPage(frontPage()).value_or(Place()).sheet; };
    const auto findUses = [&workspace, frontPage] {
        const Page* page = frontPage();
        const bool hasKeyboard = page != nullptr && page->isAncestorOf(QApplication::focusWidget());
        emit workspace.usesRequested(
            placeOnPage(hasKeyboard ? page : nullptr)
                .value_or(placeOfSubject(workspace.project(), workspace.selection().subject())));
    };
    QObject::connect(&panel, &FindPanel::left, &window, [frontPage] {
        if (Page* page = frontPage())
            page->setFocus();
    });
    return {
        addCommand(window, {"edit.find", translated(TR("Find", "Find…")), "search", {Qt::CTRL | Qt::Key_F}},
                   [&panel, frontSheet] { panel.startTyping(frontSheet()); }),
        addCommand(
            window,
            {"edit.find-references", translated(TR("Find", "Find all references")), nullptr, {Qt::SHIFT | Qt::Key_F12}},
            findUses),
        addCommand(window,
                   {"edit.replace-object",
                    translated(TR("Find", "Replace object everywhere…")),
                    nullptr,
                    {Qt::CTRL | Qt::Key_H}},
                   [&workspace, &window] { offerToReplaceObject(workspace, &window, {}); }),
    };
}

} // namespace topple
