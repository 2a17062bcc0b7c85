#include "editor/sheet/saved_folds.h"

#include "editor/core/qt_text.h"

#include <QSettings>

namespace topple {
namespace {

QString keyOfFolds(const Project& project, const Sheet& sheet) {
    return QStringLiteral("folded/%1: %2").arg(toQt(project.name), toQt(sheet.name));
}

void visitNamedBranches(const EventList& events, const std::function<void(const Event&)>& visit) {
    for (const Shared<Event>& event : events) {
        if (event->kind == EventKind::Group || event->kind == EventKind::Function)
            visit(*event);
        visitNamedBranches(event->children, visit);
    }
}

} // namespace

std::set<EventId> savedFolds(const Project& project, const Sheet& sheet) {
    const QStringList names = QSettings().value(keyOfFolds(project, sheet)).toStringList();
    std::set<EventId> folded;
    visitNamedBranches(sheet.events, [&](const Event& event) {
        if (names.contains(toQt(event.name)))
            folded.insert(event.id);
    });
    return folded;
}

void saveFolds(const Project& project, const Sheet& sheet, const std::set<EventId>& folded) {
    QStringList names;
    visitNamedBranches(sheet.events, [&](const Event& event) {
        if (folded.contains(event.id))
            names.append(toQt(event.name));
    });
    if (names.isEmpty())
        QSettings().remove(keyOfFolds(project, sheet));
    else
        QSettings().setValue(keyOfFolds(project, sheet), names);
}

std::set<EventId> namedBranchesOf(const Sheet& sheet) {
    std::set<EventId> ids;
    visitNamedBranches(sheet.events, [&](const Event& event) { ids.insert(event.id); });
    return ids;
}

} // namespace topple
