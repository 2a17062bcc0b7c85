#include "eventsheets/symbols.h"

#include "base/names.h"

namespace topple {
namespace {

bool declaresVariable(const Event& event) {
    return event.kind == EventKind::Variable && !event.isDisabled;
}

void declareLocals(const EventList& events, std::map<EventId, VariableSymbol>& locals) {
    using Lifetime = VariableSymbol::Lifetime;
    for (const Shared<Event>& event : events) {
        if (declaresVariable(*event))
            locals[event->id] =
                symbolOf(event->variable, event->isStatic ? Lifetime::Static : Lifetime::Local, event->id);
        declareLocals(event->children, locals);
    }
}

} // namespace

VariableSymbol symbolOf(const Variable& variable, VariableSymbol::Lifetime lifetime, EventId declaration) {
    return {variable.name, variable.value, variable.isConstant, lifetime, declaration};
}

void Symbols::declareVariablesOf(const Sheet& sheet) {
    for (const Shared<Event>& event : sheet.events) {
        if (declaresVariable(*event))
            globals.push_back(symbolOf(event->variable, VariableSymbol::Lifetime::Global, event->id));
        declareLocals(event->children, locals);
    }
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

Scope scopeAt(const Symbols& symbols, const Sheet& sheet, const EventPath& path) {
    Scope scope{&symbols};
    const EventList* list = &sheet.events;
    for (size_t level = 0; level + 1 < path.size(); ++level) {
        list = &list->at(path[level])->children;
        scope.enter(*list);
    }
    return scope;
}

bool isReservedName(std::string_view name) {
    const auto reserved = {"Self", "Functions", "System", "Keyboard", "Mouse", "Touch", "Gamepad", "Audio"};
    return std::any_of(reserved.begin(), reserved.end(), [&](const char* word) { return sameName(word, name); });
}

} // namespace topple
