#pragma once

#include "editor/sheet/sheet_layout.h"
#include "model/check_project.h"

#include <QStringList>

namespace topple {

struct SheetFault {
    Severity severity = Severity::Warning; // The worst.
    SheetItem item;
};

// Put into words only when asked for, since a sheet can have thousands.
QStringList reasonsFor(const SheetFault& fault, const std::vector<Problem>& problems);

// The problems of one sheet, by the row that they are on.
class SheetFaults {
public:
    SheetFaults() = default;
    SheetFaults(const std::vector<Problem>& problems, SheetId sheet);

    // Null when there is none. An event's own faults do not include those of its conditions and actions.
    const SheetFault* find(SheetItem item) const;

    // The worst of those that the row has folded away. Null when there is none.
    const SheetFault* hiddenBy(const SheetRow& row) const;

private:
    void findWorst(const EventList& events, const SheetFault*& worst) const;
    std::map<std::pair<EventId, InstructionId>, SheetFault> faults_;
};

} // namespace topple
