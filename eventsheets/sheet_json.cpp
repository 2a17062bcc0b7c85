#include "eventsheets/sheet_json.h"

#include "base/json.h"
#include "base/text.h"

#include <array>

namespace topple {

namespace {

Data readInitialValue(const Located& json) {
    if (json.data.isList() || json.data.isFields())
        json.rejectAsNot(TR("Files", "a number, text, true or false"));
    return json.data.isNull() ? Data(0) : json.data;
}

void readVariableDetails(FieldReader& reader, Variable& variable) {
    variable.value = readInitialValue(reader.take("value"));
    variable.isConstant = reader.flag("constant", false);
    variable.description = reader.text("description");
}

Fields variableDetails(const Variable& variable) {
    Fields fields{{"value", variable.value}};
    appendUnless(fields, "constant", variable.isConstant, false);
    appendUnless(fields, "description", variable.description, "");
    fields.appendAll(variable.unknown);
    return fields;
}

constexpr std::array<std::pair<EventKind, const char*>, 3> kNamedKinds{
    {{EventKind::Group, "group"}, {EventKind::Function, "function"}, {EventKind::Include, "include"}}};

EventKind kindOfEvent(const FieldReader& reader, const Located& json) {
    for (const auto& [kind, key] : kNamedKinds)
        if (reader.has(key))
            return kind;
    if (reader.has("when") || reader.has("then") || reader.has("events") || json.data.fields().empty())
        return EventKind::Block;
    if (reader.has("variable"))
        return EventKind::Variable;
    return reader.has("comment") ? EventKind::Comment : EventKind::Unsupported;
}

EventList readEvents(FieldReader& owner, const IdScope& ids) {
    EventList events;
    for (const Located& json : owner.list("events"))
        events.emplace_back(readEvent(json, ids));
    return events;
}

void readSignature(FieldReader& reader, Event& function) {
    for (const Located& json : reader.list("parameters")) {
        FieldReader details(json);
        Variable& parameter = function.parameters.emplace_back(Variable{.name = details.requiredText("name")});
        readVariableDetails(details, parameter);
        parameter.unknown = details.rest();
    }
    function.returns = static_cast<Returns>(reader.choice("returns", {"nothing", "number", "text"}));
    function.copiesPicks = reader.flag("copyPicked", false);
}

void appendSignature(Fields& fields, const Event& function) {
    Data::List parameters;
    for (const Variable& parameter : function.parameters) {
        Fields entry{{"name", parameter.name}};
        entry.appendAll(variableDetails(parameter));
        parameters.emplace_back(std::move(entry));
    }
    appendUnless(fields, "parameters", std::move(parameters), Data::List{});
    if (function.returns != Returns::Nothing)
        fields.append("returns", function.returns == Returns::Number ? "number" : "text");
    appendUnless(fields, "copyPicked", function.copiesPicks, false);
}

Data::List eventsData(const EventList& events) {
    Data::List list;
    for (const Shared<Event>& event : events)
        list.push_back(eventData(*event));
    return list;
}

Data::List instructionsData(const std::vector<Instruction>& instructions, bool areConditions) {
    Data::List list;
    for (const Instruction& instruction : instructions)
        list.push_back(instructionData(instruction, areConditions));
    return list;
}

} // namespace

std::string IdScope::keyFor(const Located& where, const Data& savedId) const {
    return savedId.isNull() ? part + " " + where.path : jsonLine(savedId);
}

Sheet readSheet(const Located& json, IdSource& ids) {
    FieldReader reader(json);
    Sheet sheet;
    sheet.name = reader.requiredText("name");
    const IdScope scope{ids, "sheet " + sheet.name};
    sheet.id = ids.derive<SheetId>(scope.part);
    sheet.events = readEvents(reader, scope);
    sheet.unknown = reader.rest();
    return sheet;
}

Event readEvent(const Located& json, const IdScope& ids) {
    FieldReader reader(json);
    Event event;
    event.kind = kindOfEvent(reader, json);
    event.savedId = reader.take("id").data;
    event.id = ids.idFor<EventId>(json, event.savedId);
    event.isDisabled = reader.flag("disabled", false);
    if (event.kind != EventKind::Unsupported)
        event.comment = reader.text("comment");
    if (event.kind == EventKind::Variable) {
        event.variable.name = reader.requiredText("variable");
        readVariableDetails(reader, event.variable);
        event.isStatic = reader.flag("static", false);
    }
    for (const auto& [kind, key] : kNamedKinds)
        if (event.kind == kind)
            event.name = reader.text(key);
    if (event.kind == EventKind::Group)
        event.isActive = reader.flag("active", true);
    if (event.kind == EventKind::Function)
        readSignature(reader, event);
    if (event.holdsInstructions()) {
        event.isAny = reader.flag("any", false);
        for (const Located& condition : reader.list("when"))
            event.conditions.push_back(readInstruction(condition, true, ids));
        for (const Located& action : reader.list("then"))
            event.actions.push_back(readInstruction(action, false, ids));
    }
    if (event.holdsEvents())
        event.children = readEvents(reader, ids);
    event.unknown = reader.rest();
    return event;
}

Instruction readInstruction(const Located& json, bool isCondition, const IdScope& ids) {
    FieldReader reader(json);
    Instruction instruction;
    instruction.savedId = reader.take("id").data;
    instruction.id = ids.idFor<InstructionId>(json, instruction.savedId);
    const char* key = isCondition ? "is" : "do";
    if (reader.has(key)) {
        const std::string fullName(trimmed(reader.text(key)));
        const size_t firstDot = fullName.find('.');
        const size_t lastDot = fullName.rfind('.');
        if (firstDot == std::string::npos || lastDot == firstDot + 1 || fullName.ends_with('.'))
            reader.take(key).rejectAsNot(TR("Files", "an object and an instruction, such as \"Ball.destroy\""));
        instruction.object = fullName.substr(0, firstDot);
        if (lastDot > firstDot)
            instruction.behavior = fullName.substr(firstDot + 1, lastDot - firstDot - 1);
        instruction.name = fullName.substr(lastDot + 1);
    }
    const bool isCall = !isCondition && !reader.has(key) && reader.has("call");
    if (isCall) {
        instruction.object = kFunctionsObject;
        instruction.name = reader.requiredText("call");
        instruction.arguments = reader.fields("args");
    }
    instruction.isInverted = reader.flag("not", false);
    instruction.isDisabled = reader.flag("disabled", false);
    instruction.comment = reader.text("comment");
    (isCall ? instruction.unknown : instruction.arguments) = reader.rest();
    return instruction;
}

void requireFewEnoughNames(const Located& list) {
    constexpr size_t kMostNames = 20'000;
    if (list.data.list().size() + list.data.fields().size() > kMostNames)
        list.reject({TR("Files", "There are more than {0} of these."), std::to_string(kMostNames)});
}

std::vector<Variable> readVariables(FieldReader& owner) {
    requireFewEnoughNames(owner.take("variables"));
    std::vector<Variable> variables;
    const std::string path = owner.take("variables").path;
    for (const Field& field : owner.fields("variables")) {
        const Located json{field.value, path + "." + field.name};
        Variable variable{.name = field.name};
        if (field.value.isFields()) {
            FieldReader reader(json);
            readVariableDetails(reader, variable);
            variable.unknown = reader.rest();
        } else {
            variable.value = readInitialValue(json);
        }
        variables.push_back(std::move(variable));
    }
    return variables;
}

Data sheetData(const Sheet& sheet) {
    Fields fields{{"name", sheet.name}, {"events", eventsData(sheet.events)}};
    fields.appendAll(sheet.unknown);
    return fields;
}

Data eventData(const Event& event) {
    Fields fields;
    appendUnless(fields, "id", event.savedId, {});
    if (event.kind == EventKind::Variable) {
        fields.append("variable", event.variable.name);
        fields.appendAll(variableDetails(event.variable));
        appendUnless(fields, "static", event.isStatic, false);
    }
    for (const auto& [kind, key] : kNamedKinds)
        if (event.kind == kind)
            fields.append(key, event.name);
    if (event.kind == EventKind::Group)
        appendUnless(fields, "active", event.isActive, true);
    if (event.kind == EventKind::Function)
        appendSignature(fields, event);
    if (event.kind == EventKind::Comment || !event.comment.empty())
        fields.append("comment", event.comment);
    appendUnless(fields, "disabled", event.isDisabled, false);
    if (event.holdsInstructions()) {
        appendUnless(fields, "any", event.isAny, false);
        // Written even when empty: it is what tells an event from a comment.
        if (event.kind == EventKind::Block || !event.conditions.empty())
            fields.append("when", instructionsData(event.conditions, true));
        appendUnless(fields, "then", instructionsData(event.actions, false), Data::List{});
    }
    if (event.holdsEvents())
        appendUnless(fields, "events", eventsData(event.children), Data::List{});
    fields.appendAll(event.unknown);
    return fields;
}

Data instructionData(const Instruction& instruction, bool isCondition) {
    Fields fields;
    if (instruction.isCall() && !isCondition) {
        fields.append("call", instruction.name);
        appendUnless(fields, "args", instruction.arguments, Fields{});
        fields.appendAll(instruction.unknown);
    } else {
        if (!instruction.name.empty())
            fields.append(isCondition ? "is" : "do", instruction.fullName());
        fields.appendAll(instruction.arguments);
    }
    appendUnless(fields, "not", instruction.isInverted, false);
    appendUnless(fields, "disabled", instruction.isDisabled, false);
    appendUnless(fields, "comment", instruction.comment, "");
    appendUnless(fields, "id", instruction.savedId, {});
    return fields;
}

Fields variablesData(const std::vector<Variable>& variables) {
    Fields fields;
    for (const Variable& variable : variables) {
        Fields details = variableDetails(variable);
        fields.append(variable.name, details.size() == 1 ? variable.value : Data(std::move(details)));
    }
    return fields;
}

} // namespace topple
