#pragma once

#include "eventsheets/descriptors.h"
#include "model/project.h"

#include <QStringList>

// Who would miss a filter or a group, in words.
namespace topple {

struct FilterUsers {
    QStringList bodies; // Instances of one object in one layout share a line.
    QStringList events;
};

FilterUsers usersOfFilter(const Project& project, const Catalogue& catalogue, const std::string& name);

// What deleting it would do, in paragraphs. Empty if nothing uses it.
QString filterRemovalReport(const FilterUsers& users);
QString groupRemovalReport(const Project& project, const std::string& name);

// Ends in "and 5 more" where there are many.
QStringList firstFew(const QStringList& lines);

} // namespace topple
