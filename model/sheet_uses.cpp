#include "model/sheet_uses.h"

namespace topple {
namespace {

bool includesSheet(const EventList& events, const std::string& name) {
    return std::any_of(events.begin(), events.end(), [&](const Shared<Event>& event) {
        return (event->kind == EventKind::Include && sameName(event->name, name)) ||
               includesSheet(event->children, name);
    });
}

bool holdsRunningEvent(const EventList& events) {
    return std::any_of(events.begin(), events.end(), [](const Shared<Event>& event) {
        return event->kind == EventKind::Block || event->kind == EventKind::Include ||
               (event->kind == EventKind::Group && holdsRunningEvent(event->children));
    });
}

} // namespace

std::vector<std::string> layoutsRunning(const Project& project, const Sheet& sheet) {
    std::vector<std::string> names;
    for (const Shared<Layout>& layout : project.layouts)
        if (sameName(layout->eventSheet, sheet.name))
            names.push_back(layout->name);
    return names;
}

std::vector<std::string> sheetsIncluding(const Project& project, const Sheet& sheet) {
    std::vector<std::string> names;
    for (const Shared<Sheet>& other : project.sheets)
        if (other->id != sheet.id && includesSheet(other->events, sheet.name))
            names.push_back(other->name);
    return names;
}

bool needsToBeRun(const Sheet& sheet) {
    return holdsRunningEvent(sheet.events);
}

} // namespace topple
