#include "editor/sheet/sheet_faults.h"

#include "editor/core/qt_text.h"

namespace topple {

QStringList reasonsFor(const SheetFault& fault, const std::vector<Problem>& problems) {
    QStringList reasons;
    for (const Problem& problem : problems)
        if (SheetItem{problem.place.event, problem.place.instruction} == fault.item)
            reasons.append(translated(problem.cause));
    return reasons;
}

SheetFaults::SheetFaults(const std::vector<Problem>& problems, SheetId sheet) {
    for (const Problem& problem : problems) {
        if (problem.place.sheet != sheet || !problem.place.event)
            continue;
        SheetFault& fault = faults_[{problem.place.event, problem.place.instruction}];
        fault.severity = std::max(fault.severity, problem.severity);
        fault.item = {problem.place.event, problem.place.instruction};
    }
}

const SheetFault* SheetFaults::find(SheetItem item) const {
    const auto found = faults_.find({item.event, item.instruction});
    return found != faults_.end() ? &found->second : nullptr;
}

const SheetFault* SheetFaults::hiddenBy(const SheetRow& row) const {
    const SheetFault* worst = nullptr;
    if (row.isFolded && !faults_.empty())
        findWorst(row.event->children, worst);
    return worst;
}

void SheetFaults::findWorst(const EventList& events, const SheetFault*& worst) const {
    for (const Shared<Event>& event : events) {
        for (auto each = faults_.lower_bound({event->id, {}}); each != faults_.end() && each->first.first == event->id;
             ++each)
            if (worst == nullptr || each->second.severity > worst->severity)
                worst = &each->second;
        findWorst(event->children, worst);
    }
}

} // namespace topple
