#include "importer/events/made_sheets.h"

#include "base/json.h"
#include "eventsheets/sheet_json.h"
#include "importer/events/hierarchies.h"
#include "importer/mapping/patterns.h"

namespace topple {
namespace {

std::string addMadeSheet(Conversion& conversion, const std::string& wish, EventList events, Phrase purpose) {
    if (events.empty())
        return {};
    conversion.report.add(ImportTopic::Differences, {purpose, freePartName(conversion.project.sheets, wish)});
    std::vector<Shared<Sheet>>& sheets = conversion.project.sheets;
    return sheets.emplace_back(Sheet{SheetId::random(), freePartName(sheets, wish), std::move(events)})->name;
}

std::string nameOfStorage(const Conversion& conversion) {
    for (const auto& [key, object] : conversion.objects)
        if (object.plugin == "LocalStorage")
            return object.name;
    return {};
}

} // namespace

void addHelperSheet(Conversion& conversion, const ImportedFunctions& functions) {
    const Data helpers = parseJson(kHelperEventsText).value();
    const auto textOf = [&](const Field& helper) {
        return filledPattern(jsonLine(helper.value), [&](const PatternReference& reference) {
            return reference.name == "Storage" ? nameOfStorage(conversion) : conversion.helper(reference.name);
        });
    };
    // A function brings the variables that it names into use.
    for (const Field& helper : helpers.fields())
        if (conversion.helperNames.contains(helper.name))
            textOf(helper);
    EventList events;
    IdSource ids;
    for (const Field& helper : helpers.fields()) {
        if (!conversion.helperNames.contains(helper.name))
            continue;
        const Data json = parseJson(textOf(helper)).value();
        events.emplace_back(readEvent({json, helper.name}, {ids, "helpers"}));
    }
    events.insert(events.end(), functions.relays().begin(), functions.relays().end());
    addMadeSheet(conversion, "Helpers", std::move(events),
                 TR("Import", "The new sheet “{0}” has functions and variables for what Construct did by itself."));
}

std::string addHierarchySheet(Conversion& conversion) {
    return addMadeSheet(
        conversion, "Hierarchies", hierarchyEvents(conversion),
        TR("Import",
           "The new sheet “{0}” joins children to their parents. It finds those of the layouts by their tags."));
}

} // namespace topple
