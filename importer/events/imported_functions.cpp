#include "importer/events/imported_functions.h"

#include "base/number_text.h"
#include "importer/mapping/patterns.h"
#include "importer/source/source_values.h"

namespace topple {
namespace {

constexpr double kMostPositionalParameters = 50;

std::string keyOfCustomAction(std::string_view object, std::string_view name) {
    return "action " + nameKey(object) + ' ' + nameKey(name);
}

size_t countUpTo(std::string_view index) {
    const auto number = parseLeadingNumber(index);
    return number && number->value >= 0 && number->value < kMostPositionalParameters
               ? static_cast<size_t>(number->value) + 1
               : 0;
}

size_t parametersReadBy(const SourceInstruction& instruction) {
    constexpr std::string_view kReading = ".param(";
    size_t count = 0;
    for (const Field& parameter : instruction.parameters) {
        std::string text = lowerCase(plainTextOf(parameter.value));
        std::erase(text, ' ');
        for (size_t at = text.find(kReading); at != std::string::npos; at = text.find(kReading, at + 1))
            count = std::max(count, countUpTo(std::string_view(text).substr(at + kReading.size())));
    }
    if (slugOf(instruction.id) == "compare-parameter" && !instruction.parameters.empty())
        count = std::max(count, countUpTo(plainTextOf(instruction.parameters.begin()->value)));
    return count;
}

void forEachInstructionUnder(const SourceEvent& top, const std::function<void(const SourceInstruction&)>& visit) {
    const auto visitEvent = [&](const SourceEvent& event) {
        std::for_each(event.conditions.begin(), event.conditions.end(), std::cref(visit));
        std::for_each(event.actions.begin(), event.actions.end(), std::cref(visit));
    };
    visitEvent(top);
    forEachSourceEvent(top.children, visitEvent);
}

Returns returnsOfType(std::string_view type) {
    if (type == "string")
        return Returns::Text;
    return type == "number" || type == "any" ? Returns::Number : Returns::Nothing;
}

} // namespace

Instruction madeInstruction(std::string object, std::string name, Fields arguments) {
    return {.id = InstructionId::random(),
            .object = std::move(object),
            .name = std::move(name),
            .arguments = std::move(arguments)};
}

Event madeEvent(std::vector<Instruction> conditions, std::vector<Instruction> actions) {
    return {.id = EventId::random(), .conditions = std::move(conditions), .actions = std::move(actions)};
}

ImportedFunctions::ImportedFunctions(Conversion& conversion) : conversion_(conversion) {
    for (const SourceSheet& sheet : conversion.source.sheets)
        declareIn(sheet.events, sheet);
}

bool ImportedFunctions::isOnFunction(const SourceInstruction& condition) const {
    const KnownObject* object = conversion_.object(condition.object);
    return object != nullptr && object->plugin == "Function" && !condition.isDisabled &&
           !condition.parameters.empty() && (condition.number == "0" || condition.id == "on-function");
}

void ImportedFunctions::declareIn(const std::vector<SourceEvent>& events, const SourceSheet& sheet) {
    using Kind = SourceEvent::Kind;
    for (const SourceEvent& event : events) {
        const auto trigger = std::find_if(event.conditions.begin(), event.conditions.end(),
                                          [this](const SourceInstruction& each) { return isOnFunction(each); });
        if (event.kind == Kind::Function) {
            declare(event, "function " + nameKey(event.name), event.name, sheet);
        } else if (event.kind == Kind::CustomAction) {
            declare(event, keyOfCustomAction(event.object, event.name), event.object + '_' + event.name, sheet);
        } else if (trigger != event.conditions.end() && (!event.isAny || event.conditions.size() == 1)) {
            if (const auto name = textConstantOf(trigger->parameters.begin()->value.text()))
                declareHandler(event, *name, sheet);
        } else {
            declareIn(event.children, sheet);
        }
    }
}

ImportedFunction& ImportedFunctions::declare(const SourceEvent& event, const std::string& key, std::string name,
                                             const SourceSheet& sheet) {
    ImportedFunction& function =
        functions_.emplace_back(ImportedFunction{conversion_.functionNames.fresh(name), &sheet, event.parameters,
                                                 returnsOfType(event.returnType), false, event.returnType == "any"});
    if (function.name != name)
        conversion_.report.add(ImportTopic::Names,
                               {TR("Import", "“{0}” is now “{1}”."), std::move(name), function.name});
    for (Variable& parameter : function.parameters)
        parameter.name = conversion_.variableNames.known(parameter.name);
    byKey_.emplace(key, &function);
    return *(byEvent_[&event] = byNewName_[function.name] = &function);
}

void ImportedFunctions::declareHandler(const SourceEvent& event, const std::string& name, const SourceSheet& sheet) {
    ImportedFunction& function = declare(event, "handler " + nameKey(name), name, sheet);
    function.hasLooseParameters = function.hasLooseResult = true;
    forEachInstructionUnder(event, [&](const SourceInstruction& instruction) {
        for (const size_t count = parametersReadBy(instruction); function.parameters.size() < count;) {
            if (positionalNames_.size() == function.parameters.size())
                positionalNames_.push_back(
                    conversion_.variableNames.fresh("param" + std::to_string(positionalNames_.size())));
            function.parameters.push_back({.name = positionalNames_[function.parameters.size()], .value = 0});
        }
        if (slugOf(instruction.id) == "set-return-value")
            function.returns = Returns::Number;
    });
}

ImportedFunction* ImportedFunctions::declaredBy(const SourceEvent& event) {
    const auto found = byEvent_.find(&event);
    return found != byEvent_.end() ? found->second : nullptr;
}

ImportedFunction* ImportedFunctions::withKey(const std::string& key) {
    const auto found = byKey_.lower_bound(key);
    return found != byKey_.end() && found->first == key ? found->second : nullptr;
}

ImportedFunction* ImportedFunctions::called(std::string_view name) {
    return withKey("function " + nameKey(name));
}

ImportedFunction* ImportedFunctions::withNewName(std::string_view name) {
    const auto found = byNewName_.find(std::string(name));
    return found != byNewName_.end() ? found->second : nullptr;
}

std::vector<ImportedFunction*> ImportedFunctions::handlersOf(std::string_view name) {
    std::vector<ImportedFunction*> handlers;
    for (auto [each, end] = byKey_.equal_range("handler " + nameKey(name)); each != end; ++each)
        handlers.push_back(each->second);
    return handlers;
}

std::optional<std::string> ImportedFunctions::customAction(const KnownObject& object, const std::string& family,
                                                           const std::string& name) {
    const std::string relayKey = "relay " + family + ' ' + keyOfCustomAction(object.name, name);
    if (const ImportedFunction* relay = withKey(relayKey))
        return relay->name;
    const ImportedFunction* own = family.empty() || sameName(family, object.source->name)
                                      ? withKey(keyOfCustomAction(object.source->name, name))
                                      : nullptr;
    std::vector<std::pair<const KnownObject*, const ImportedFunction*>> ways;
    for (const SourceObject& other : conversion_.source.objects) {
        const auto lists = [](const SourceObject& holder, const SourceObject& member) {
            return std::count(holder.members.begin(), holder.members.end(), member.name) > 0;
        };
        const bool isOverride = own != nullptr && lists(*object.source, other);
        const bool isInherited = own == nullptr && ways.empty() && lists(other, *object.source) &&
                                 (family.empty() || sameName(family, other.name));
        if (const ImportedFunction* theirs =
                isOverride || isInherited ? withKey(keyOfCustomAction(other.name, name)) : nullptr)
            ways.emplace_back(conversion_.object(other.name), theirs);
    }
    if (ways.empty())
        return own != nullptr ? std::optional(own->name) : std::nullopt;
    if (own != nullptr)
        ways.emplace_back(&object, own);
    return addRelay(relayKey, object, *ways.back().second, ways);
}

// An object and its family are picked apart. The last of several ways is the family's own, for the other members.
std::string
ImportedFunctions::addRelay(const std::string& key, const KnownObject& from, const ImportedFunction& model,
                            const std::vector<std::pair<const KnownObject*, const ImportedFunction*>>& ways) {
    ImportedFunction& function = functions_.emplace_back(
        ImportedFunction{conversion_.functionNames.fresh(model.name + "_for_" + from.name), nullptr, model.parameters});
    byKey_.emplace(key, byNewName_[function.name] = &function);
    Event relay = madeEvent({});
    relay.kind = EventKind::Function;
    relay.name = function.name;
    relay.parameters = function.parameters;
    relay.copiesPicks = true;
    const auto memberTest = [&](const KnownObject& member, const char* op) {
        return madeInstruction(
            "System", "pick-where",
            {{"object", from.name}, {"test", from.name + ".ObjectName " + op + ' ' + quotedText(member.name)}});
    };
    std::vector<Instruction> isOtherMember;
    for (const auto& [object, action] : ways) {
        Event way = madeEvent(object == &from ? isOtherMember : std::vector<Instruction>());
        if (object != &from && from.source->isFamily) {
            way.conditions.push_back(memberTest(*object, "="));
            isOtherMember.push_back(memberTest(*object, "<>"));
        }
        if (object != &from)
            way.actions.push_back(
                madeInstruction("System", "share-picks", {{"object", object->name}, {"other", from.name}}));
        Instruction& call = way.actions.emplace_back(madeInstruction(kFunctionsObject, action->name));
        for (size_t index = 0; index < std::min(action->parameters.size(), relay.parameters.size()); ++index)
            call.arguments.append(action->parameters[index].name, relay.parameters[index].name);
        relay.children.emplace_back(std::move(way));
    }
    setRelay(std::move(relay));
    return function.name;
}

void ImportedFunctions::setRelay(Event function) {
    std::erase_if(relays_, [&](const Shared<Event>& each) { return each->name == function.name; });
    relays_.emplace_back(std::move(function));
}

std::set<std::string> ImportedFunctions::handlerNames() const {
    constexpr std::string_view kStart = "handler ";
    std::set<std::string> names;
    for (const auto& [key, function] : byKey_)
        if (key.starts_with(kStart))
            names.insert(key.substr(kStart.size()));
    return names;
}

} // namespace topple
