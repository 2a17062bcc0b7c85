#include "editor/filters/filter_users.h"

#include "editor/core/qt_text.h"
#include "editor/tree/removal_report.h"
#include "model/filter_edits.h"
#include "model/filter_uses.h"

#include <QHash>

namespace topple {
namespace {

// Empty without lines.
QString paragraphListing(Phrase introduction, const QStringList& lines) {
    return lines.isEmpty() ? QString() : (QStringList(translated(introduction)) + firstFew(lines)).join("\n• ");
}

} // namespace

FilterUsers usersOfFilter(const Project& project, const Catalogue& catalogue, const std::string& name) {
    FilterUsers users;
    if (name.empty())
        return users;
    QHash<QString, int> counts;
    for (const FilterUse& use : findFilterUses(project, catalogue))
        if (sameName(use.filter, name))
            if (const QString line = translated(use.where); counts[line]++ == 0)
                users.bodies << line;
    for (QString& line : users.bodies)
        if (const int count = counts[line]; count > 1)
            line += QStringLiteral(" (%1×)").arg(count);
    users.events = eventsUsing(project, catalogue, {Referent::Kind::Filter, name});
    return users;
}

QString filterRemovalReport(const FilterUsers& users) {
    QStringList paragraphs{
        paragraphListing(
            TR("Filters",
               "These use it. An element goes back to its body's filter, an instance to its object's, and an object to no filter:"),
            users.bodies),
        paragraphListing(TR("Filters", "These events use it. They stay, and are marked as problems:"), users.events)};
    paragraphs.removeAll(QString());
    return paragraphs.join("\n\n");
}

QString groupRemovalReport(const Project& project, const std::string& name) {
    QStringList filters;
    for (const CollisionFilter& filter : project.collisionFilters)
        if (listsGroup({false, groupsNamedBy(filter)}, name))
            filters << toQt(filter.name);
    return paragraphListing(
        TR("Filters", "These filters lose their ticks for it, which may change what they collide with:"), filters);
}

QStringList firstFew(const QStringList& lines) {
    constexpr qsizetype kMostListed = 8;
    if (lines.size() <= kMostListed)
        return lines;
    return lines.first(kMostListed) << translated(
               Message(TR("Filters", "and {0} more"), std::to_string(lines.size() - kMostListed)));
}

} // namespace topple
