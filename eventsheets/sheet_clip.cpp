#include "eventsheets/sheet_clip.h"

#include "base/json.h"
#include "eventsheets/sheet_json.h"

#include <algorithm>

namespace topple {
namespace {

void collectPaths(const EventList& events, const SheetSelection& selection, EventPath& path,
                  std::vector<EventPath>& found) {
    const auto holdsSelected = [&](const std::vector<Instruction>& list) {
        return !selection.instructions.empty() && std::any_of(list.begin(), list.end(), [&](const Instruction& each) {
            return selection.instructions.contains(each.id);
        });
    };
    const size_t most = selection.events.size() + selection.instructions.size();
    for (size_t index = 0; index < events.size() && found.size() < most; ++index) {
        const Event& event = *events[index];
        const bool isSelected = selection.events.contains(event.id);
        path.push_back(index);
        if (isSelected || holdsSelected(event.conditions) || holdsSelected(event.actions))
            found.push_back(path);
        if (!isSelected)
            collectPaths(event.children, selection, path, found);
        path.pop_back();
    }
}

SheetClip readClipParts(const Data& data) {
    IdSource source;
    const IdScope ids{source, "clipboard"};
    FieldReader reader({data, {}});
    SheetClip clip;
    for (const Located& event : reader.list("events"))
        clip.events.emplace_back(readEvent(event, ids));
    for (const Located& condition : reader.list("conditions"))
        clip.conditions.push_back(readInstruction(condition, true, ids));
    for (const Located& action : reader.list("actions"))
        clip.actions.push_back(readInstruction(action, false, ids));
    renewIds(clip);
    return clip;
}

} // namespace

std::vector<EventPath> pathsOf(const Sheet& sheet, const SheetSelection& selection) {
    std::vector<EventPath> found;
    EventPath path;
    collectPaths(sheet.events, selection, path, found);
    return found;
}

SheetClip clipOf(const Sheet& sheet, const SheetSelection& selection) {
    const auto isSelected = [&](const Instruction& each) { return selection.instructions.contains(each.id); };
    SheetClip clip;
    for (const EventPath& path : pathsOf(sheet, selection)) {
        const Shared<Event>& event = siblingsAt(sheet, path)[path.back()];
        if (selection.events.contains(event->id)) {
            clip.events.push_back(event);
            continue;
        }
        std::copy_if(event->conditions.begin(), event->conditions.end(), std::back_inserter(clip.conditions),
                     isSelected);
        std::copy_if(event->actions.begin(), event->actions.end(), std::back_inserter(clip.actions), isSelected);
    }
    return clip;
}

SheetSelection selectionOf(const SheetClip& clip) {
    SheetSelection selection;
    for (const Shared<Event>& event : clip.events)
        selection.events.insert(event->id);
    for (const auto* list : {&clip.conditions, &clip.actions})
        for (const Instruction& instruction : *list)
            selection.instructions.insert(instruction.id);
    return selection;
}

void renewIds(SheetClip& clip) {
    for (Shared<Event>& event : clip.events)
        renewIds(event.edit());
    for (auto* list : {&clip.conditions, &clip.actions})
        for (Instruction& instruction : *list)
            renewIds(instruction);
}

std::string clipJson(const SheetClip& clip) {
    Data::List events;
    for (const Shared<Event>& event : clip.events)
        events.push_back(eventData(*event));
    Fields fields;
    appendUnless(fields, "events", std::move(events), Data::List{});
    for (const bool areConditions : {true, false}) {
        Data::List list;
        for (const Instruction& instruction : areConditions ? clip.conditions : clip.actions)
            list.push_back(instructionData(instruction, areConditions));
        appendUnless(fields, areConditions ? "conditions" : "actions", std::move(list), Data::List{});
    }
    return jsonDocument(fields, {.oneLinePerItem = {"when", "then", "conditions", "actions"}});
}

Result<SheetClip> readClip(std::string_view json) {
    const Data data = parseJson(json).value_or(Data());
    Result<SheetClip> clip = data.isFields() ? tryReading([&] { return readClipParts(data); }) : SheetClip();
    if (!clip)
        return fail(TR("Edits", "What is on the clipboard cannot be pasted: {0}"), clip.error().message());
    if (clip->empty())
        return fail(TR("Edits", "The clipboard holds no events, conditions or actions."));
    return clip;
}

} // namespace topple
