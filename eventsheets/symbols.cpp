#include "eventsheets/symbols.h"

#include "eventsheets/functions_kind.h"

#include "base/names.h"

namespace topple {
namespace {

bool declaresVariable(const Event& event) {
    return event.kind == EventKind::Variable && !event.isDisabled;
}

FunctionSymbol symbolOfFunction(const Event& event) {
    FunctionSymbol function{event.name, event.id, {}, event.returns, event.comment};
    for (const Variable& parameter : event.parameters)
        function.parameters.push_back(symbolOf(parameter, VariableSymbol::Lifetime::Parameter, event.id));
    return function;
}

// A disabled function or group is declared too, so that switching it off breaks nothing else.
void declareEvents(const EventList& events, bool areAtTop, Symbols& symbols) {
    using Lifetime = VariableSymbol::Lifetime;
    for (const Shared<Event>& event : events) {
        if (declaresVariable(*event) && areAtTop)
            symbols.globals.push_back(symbolOf(event->variable, Lifetime::Global, event->id));
        else if (declaresVariable(*event))
            symbols.locals[event->id] =
                symbolOf(event->variable, event->isStatic ? Lifetime::Static : Lifetime::Local, event->id);
        else if (event->kind == EventKind::Group)
            symbols.groups.push_back({event->name, event->isActive, event->id});
        else if (event->kind == EventKind::Function)
            symbols.functions.push_back(symbolOfFunction(*event));
        declareEvents(event->children, false, symbols);
    }
}

} // namespace

VariableSymbol symbolOf(const Variable& variable, VariableSymbol::Lifetime lifetime, EventId declaration) {
    return {variable.name, variable.value, variable.isConstant, lifetime, declaration};
}

void Symbols::declareContentsOf(const Sheet& sheet) {
    sheets.push_back(sheet.name);
    declareEvents(sheet.events, true, *this);
}

void Symbols::declareFunctionsObject() {
    functionsKind = std::make_shared<const KindDescriptor>(describeFunctions(functions));
    const auto firstPlaced =
        std::find_if(objects.begin(), objects.end(), [](const ObjectSymbol& each) { return each.hasInstances(); });
    objects.insert(firstPlaced, {kFunctionsObject, functionsKind.get()});
    objectIndices.reserve(objects.size());
    for (size_t index = 0; index < objects.size(); ++index)
        objectIndices.emplace(nameKey(objects[index].name), index);
}

const ObjectSymbol* Symbols::findObject(std::string_view name) const {
    const auto found = objectIndices.find(nameKey(name));
    return found != objectIndices.end() ? &objects[found->second] : nullptr;
}

const FunctionSymbol* Symbols::functionDeclaredBy(EventId event) const {
    const auto found = std::find_if(functions.begin(), functions.end(),
                                    [&](const FunctionSymbol& each) { return each.declaration == event; });
    return found != functions.end() ? &*found : nullptr;
}

const VariableSymbol* Scope::findVariable(std::string_view name) const {
    for (auto local = locals.rbegin(); local != locals.rend(); ++local)
        if (sameName((*local)->name, name))
            return *local;
    return findNamed(symbols->globals, name);
}

std::vector<const VariableSymbol*> Scope::variables() const {
    std::vector<const VariableSymbol*> visible(locals.rbegin(), locals.rend());
    for (const VariableSymbol& global : symbols->globals)
        visible.push_back(&global);
    std::erase_if(visible, [this](const VariableSymbol* each) { return findVariable(each->name) != each; });
    return visible;
}

void Scope::enter(const EventList& siblings) {
    for (const Shared<Event>& event : siblings)
        if (const auto local = symbols->locals.find(event->id); local != symbols->locals.end())
            locals.push_back(&local->second);
}

void Scope::enter(const Event& event) {
    if (event.kind != EventKind::Function)
        return;
    function = symbols->functionDeclaredBy(event.id);
    if (function != nullptr)
        for (const VariableSymbol& parameter : function->parameters)
            locals.push_back(&parameter);
}

Scope scopeAt(const Symbols& symbols, const Sheet& sheet, const EventPath& path) {
    Scope scope{&symbols};
    const EventList* list = &sheet.events;
    for (size_t level = 0; level + 1 < path.size(); ++level) {
        scope.enter(*list->at(path[level]));
        list = &list->at(path[level])->children;
        scope.enter(*list);
    }
    if (!path.empty() && path.back() < list->size())
        scope.enter(*(*list)[path.back()]);
    return scope;
}

bool isReservedName(std::string_view name) {
    const auto reserved = {"Self", "Functions", "System", "Keyboard", "Mouse", "Touch", "Gamepad", "Audio"};
    return std::any_of(reserved.begin(), reserved.end(), [&](const char* word) { return sameName(word, name); });
}

} // namespace topple
