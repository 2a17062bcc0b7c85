#include "model/replace_object.h"

#include "eventsheets/mentions.h"

namespace topple {

namespace {

using RangeVisitor = std::function<void(const Event&, const CheckedInstruction&, const Scope&)>;

void visitEventsInRange(const EventList& events, const SheetSelection& selection, bool isAllIn, const Scope& outer,
                        const RangeVisitor& visit) {
    for (const Shared<Event>& event : events) {
        const bool isIn = isAllIn || selection.events.contains(event->id);
        Scope scope = outer;
        scope.enter(*event);
        for (const auto* list : {&event->conditions, &event->actions})
            for (const Instruction& instruction : *list)
                if (isIn || selection.instructions.contains(instruction.id))
                    visit(*event, checkInstruction(instruction, list == &event->conditions, scope), scope);
        scope.enter(event->children);
        visitEventsInRange(event->children, selection, isIn, scope, visit);
    }
}

void visitRange(const Sheet& sheet, const Symbols& symbols, const EventRange& range, const RangeVisitor& visit) {
    if (!range.sheet || range.sheet == sheet.id)
        visitEventsInRange(sheet.events, range.selection, range.selection.empty(), {&symbols}, visit);
}

std::optional<Message> firstErrorIn(const CheckedInstruction& instruction) {
    std::vector<Diagnostic> all = instruction.diagnostics;
    for (const CheckedArgument& argument : instruction.arguments)
        all.insert(all.end(), argument.diagnostics.begin(), argument.diagnostics.end());
    for (const Diagnostic& diagnostic : all)
        if (diagnostic.severity == Severity::Error)
            return diagnostic.message;
    return std::nullopt;
}

std::optional<Message> firstErrorAmong(const Sheet& sheet, const Symbols& symbols, const SheetSelection& selection) {
    std::optional<Message> error;
    visitEventsInRange(sheet.events, selection, false, {&symbols},
                       [&](const Event&, const CheckedInstruction& instruction, const Scope&) {
                           if (!error)
                               error = firstErrorIn(instruction);
                       });
    return error;
}

} // namespace

std::vector<std::string> objectsUsedIn(const Project& project, const Symbols& symbols, const EventRange& range) {
    std::map<std::string, size_t> counts;
    for (const Shared<Sheet>& sheet : project.sheets)
        visitRange(*sheet, symbols, range,
                   [&](const Event&, const CheckedInstruction& instruction, const Scope& scope) {
                       visitMentions(instruction, scope, [&](const Mention& mention, const Reference&) {
                           if (mention.kind == Referent::Kind::Object)
                               ++counts[std::string(mention.name)];
                       });
                   });
    std::vector<std::string> names;
    names.reserve(counts.size());
    for (const auto& [name, count] : counts)
        names.push_back(name);
    std::stable_sort(names.begin(), names.end(),
                     [&](const std::string& a, const std::string& b) { return counts[a] > counts[b]; });
    return names;
}

Result<size_t> replaceObject(Project& draft, const Symbols& symbols, const EventRange& range, const std::string& from,
                             const std::string& to) {
    const Referent replaced{Referent::Kind::Object, from};
    size_t changedCount = 0;
    for (Shared<Sheet>& sheet : draft.sheets) {
        std::vector<Reference> references;
        SheetSelection mustStaySound;
        visitRange(*sheet, symbols, range,
                   [&](const Event& event, const CheckedInstruction& instruction, const Scope& scope) {
                       const size_t before = references.size();
                       visitMentions(instruction, scope, [&](const Mention& mention, const Reference& reference) {
                           if (mention.isOf(replaced))
                               references.emplace_back(reference).event = event.id;
                       });
                       changedCount += references.size() > before ? 1U : 0U;
                       if (references.size() > before && !instruction.isFaulty())
                           mustStaySound.instructions.insert(instruction.source->id);
                   });
        if (references.empty())
            continue;
        rewriteReferences(sheet.edit(), references, to);
        if (std::optional<Message> error = firstErrorAmong(*sheet, symbols, mustStaySound))
            return fail(TR("Edits", "{0} cannot take the place of {1} here. {2}"), to, from, std::move(*error));
    }
    return changedCount;
}

} // namespace topple
