// Runs the events that a cause sets off.
#include "engine/events/runtime.h"

namespace topple {

struct Runtime::Occurrence {
    const Cause& cause;
    const Instance* self = nullptr;
    const Instance* other = nullptr;
    bool isForEveryComponent = false;
    bool isEcho = false;
    std::string_view tag;
};

bool Runtime::isHeard(const Cause& cause, TypeIndex type) const {
    const std::vector<const Cause*>& heard = program->causes[static_cast<size_t>(type)];
    return std::find(heard.begin(), heard.end(), &cause) != heard.end();
}

void Runtime::fire(const Cause& cause, std::string_view tag) {
    runHandlers({.cause = cause, .tag = tag});
}

void Runtime::fire(const Cause& cause, Instance self, std::string_view tag) {
    if (sheet_ && isHeard(cause, self.table.blueprint().type))
        runHandlers({.cause = cause, .self = &self, .tag = tag});
}

void Runtime::fire(const Cause& cause, const Touch& about, Other need) {
    const std::optional<Instance> self = world.find(about.self);
    const std::optional<Instance> other = about.other ? world.find(*about.other) : std::nullopt;
    if (!self || (about.other && !other && need != Other::MayBeGone))
        return;
    const Touch* interrupted = std::exchange(touch, &about);
    runHandlers({cause, &*self, other ? &*other : nullptr, true, need == Other::IsEcho});
    touch = interrupted;
}

void Runtime::listListeningSheets() {
    std::vector<const CompiledSheet*> sheets;
    std::vector<bool> isListed(program->sheets.size());
    const auto isActive = [this](VariableSlot group) { return state.numbers[group.index] != 0; };
    const auto list = [&](const auto& recurse, size_t index) -> void {
        isListed[index] = true;
        for (const CompiledSheet::Inclusion& inclusion : program->sheets[index].inclusions)
            if (!isListed[inclusion.sheet] && std::all_of(inclusion.groups.begin(), inclusion.groups.end(), isActive))
                recurse(recurse, inclusion.sheet);
        sheets.push_back(&program->sheets[index]);
    };
    list(list, *sheet_);
    listeningSheets_ = std::make_shared<const std::vector<const CompiledSheet*>>(std::move(sheets));
}

void Runtime::runHandlers(const Occurrence& occurrence) {
    if (!sheet_)
        return;
    const Instance* self = occurrence.self;
    const size_t audience = self != nullptr ? static_cast<size_t>(self->table.blueprint().type) : world.tables().size();
    if (const std::vector<const Cause*>& heard = program->causes[audience];
        std::find(heard.begin(), heard.end(), &occurrence.cause) == heard.end())
        return;
    if (++triggerDepth_ > kMaxTriggerDepth)
        throw GameHalt{{TR("Engine", "Triggers set each other off more than {0} deep, so the game was stopped."),
                        std::to_string(kMaxTriggerDepth)}};
    if (!listeningSheets_)
        listListeningSheets();

    const StepSource* interruptedStep = runningStep;
    const size_t interruptedCursor = cursor;
    std::string interruptedTag = std::exchange(triggerTag, std::string(occurrence.tag));
    // A handler may switch a group, which replaces the list.
    const auto sheets = listeningSheets_;
    for (const CompiledSheet* sheet : *sheets) {
        for (const CompiledSheet::Listener listener : sheet->listeners[audience]) {
            const TriggerHandler& handler = sheet->handlers[listener.handler];
            if (handler.cause == &occurrence.cause &&
                (self == nullptr || occurrence.isForEveryComponent || listener.component == self->base.component))
                runHandler(handler, occurrence);
        }
    }
    triggerTag = std::move(interruptedTag);
    runningStep = interruptedStep;
    cursor = interruptedCursor;
    --triggerDepth_;
}

void Runtime::runHandler(const TriggerHandler& handler, const Occurrence& occurrence) {
    std::array<PickedRow, 2> causing;
    size_t count = 0;
    if (occurrence.self != nullptr)
        causing[count++] = {handler.self, world.rowIn(handler.self, *occurrence.self).value()};
    if (const Instance* other = occurrence.other) {
        const TypeIndex ownType = other->table.blueprint().type;
        const Pickable type = handler.other.value_or(world.isA(ownType, handler.self) ? handler.self : ownType);
        const std::optional<Row> row = world.rowIn(type, *other);
        if (!row || (occurrence.isEcho && type == handler.self))
            return;
        causing[count++] = {type, *row};
    }

    std::vector<Data> interruptedLocals;
    if (isInEvent())
        for (const VariableSlot local : handler.locals)
            interruptedLocals.push_back(state.valueAt(local));
    const Picks::Mark mark = picks.mark();
    picks.pickAllOfEverything();
    picks.setEach(std::span(causing).first(count));
    {
        const Nesting nesting(*this);
        runBlock(handler.block, 0);
    }
    picks.restore(mark);
    for (size_t index = 0; index < interruptedLocals.size(); ++index)
        state.assign(handler.locals[index], interruptedLocals[index]);
    // Settling would move the row that the next handler is about, so that is left to the caller.
    if (!isInEvent() && count == 0 && !isInPhase)
        world.settle();
}

} // namespace topple
