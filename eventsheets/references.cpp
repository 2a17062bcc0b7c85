#include "eventsheets/references.h"

#include "base/names.h"
#include "base/number_text.h"
#include "eventsheets/mentions.h"
#include <unordered_map>

namespace topple {
namespace {

// Checking is what takes the time, so only the instructions that might spell the name are checked.
class ReferenceFinder {
public:
    // Only up to a quote, since a quoted name has its quotes doubled.
    explicit ReferenceFinder(const Referent& referent)
        : referent_(referent), key_(nameKey(referent.name.substr(0, referent.name.find('"')))) {}

    std::vector<Reference> found;

    void visit(const EventList& events, const Scope& outer) {
        for (const Shared<Event>& event : events) {
            if (event->kind == EventKind::Comment || event->kind == EventKind::Variable)
                continue;
            ++eventNumber_;
            Scope scope = outer;
            scope.enter(*event);
            for (const Instruction& condition : event->conditions)
                visit(event->id, condition, true, scope);
            for (const Instruction& action : event->actions)
                visit(event->id, action, false, scope);
            scope.enter(event->children);
            visit(event->children, scope);
        }
    }

private:
    bool spellsIt(std::string_view text) const { return nameKey(text).find(key_) != std::string::npos; }

    bool maySpellIt(const Instruction& instruction) const {
        return spellsIt(instruction.object) || spellsIt(instruction.behavior) || spellsIt(instruction.name) ||
               std::any_of(instruction.arguments.begin(), instruction.arguments.end(),
                           [this](const Field& argument) { return spellsIt(expressionSource(argument.value)); });
    }

    void visit(EventId event, const Instruction& instruction, bool isCondition, const Scope& scope) {
        if (!maySpellIt(instruction))
            return;
        visitMentions(checkInstruction(instruction, isCondition, scope), scope,
                      [&](const Mention& mention, const Reference& reference) {
                          if (!mention.isOf(referent_))
                              return;
                          found.push_back(reference);
                          found.back().event = event;
                          found.back().eventNumber = eventNumber_;
                      });
    }

    const Referent& referent_;
    std::string key_;
    int eventNumber_ = 0;
};

using EventsById = std::unordered_map<std::uint64_t, Event*>;

bool holdsWanted(const Event& event, const EventsById& wanted) {
    return wanted.contains(event.id.bits) ||
           std::any_of(event.children.begin(), event.children.end(),
                       [&](const Shared<Event>& child) { return holdsWanted(*child, wanted); });
}

// Unshares the wanted events and their ancestors in one walk, where editEvent would take a walk for each.
void editWanted(EventList& events, EventsById& wanted) {
    for (Shared<Event>& event : events) {
        if (!holdsWanted(*event, wanted))
            continue;
        if (const auto found = wanted.find(event->id.bits); found != wanted.end())
            found->second = &event.edit();
        editWanted(event.edit().children, wanted);
    }
}

// So that changing one span does not move the others.
bool comesLater(const Reference& a, const Reference& b) {
    return a.span.begin > b.span.begin;
}

void replaceSpan(std::string& source, const Reference& reference, std::string_view newName) {
    const bool isQuoted = reference.site == Reference::Site::TextInExpression;
    source.replace(reference.span.begin, reference.span.end - reference.span.begin,
                   isQuoted ? quotedText(newName) : std::string(newName));
}

Instruction& instructionAt(Sheet& sheet, const Reference& reference) {
    return *findInstruction(*editEvent(sheet, reference.event), reference.instruction);
}

template <class Edit>
void editSource(Instruction& instruction, const std::string& parameter, Edit edit) {
    const Data& argument = instruction.arguments[parameter];
    if (argument.isNull())
        return;
    std::string source = expressionSource(argument);
    edit(source);
    instruction.arguments.set(parameter, isComputed(argument) ? computedArgument(source) : Data(source));
}

struct CallValues {
    std::vector<std::string> values;
    size_t length = 0; // Up to the closing parenthesis, if there are parentheses.
};

// Reads what follows a function's name. Nothing if a parenthesis is left open.
std::optional<CallValues> callValuesIn(std::string_view rest) {
    const std::vector<Token> tokens = tokenize(rest);
    CallValues call;
    if (!tokens.front().is("("))
        return call;
    int depth = 0;
    size_t begin = tokens.front().span.end;
    for (const Token& token : tokens) {
        depth += static_cast<int>(token.is("(")) - static_cast<int>(token.is(")"));
        if (depth > 1 || (depth == 1 && !token.is(",")))
            continue;
        call.values.emplace_back(trimmed(rest.substr(begin, token.span.begin - begin)));
        begin = call.length = token.span.end;
        if (depth == 0)
            return call;
    }
    return std::nullopt;
}

void rearrangeValues(std::string& source, size_t nameEnd, const ParameterChange& change) {
    const std::optional<CallValues> call = callValuesIn(std::string_view(source).substr(nameEnd));
    if (!call)
        return;
    std::string list;
    for (size_t index = 0; index < change.after.size(); ++index) {
        const std::optional<size_t> origin = change.origins[index];
        const Data& fallback = change.after[index].value;
        list += index == 0 ? "(" : ", ";
        if (origin && *origin < call->values.size() && !call->values[*origin].empty())
            list += call->values[*origin];
        else
            list += fallback.isText() ? quotedText(fallback.text()) : numberText(fallback.number());
    }
    source.replace(nameEnd, call->length, list.empty() ? list : list + ")");
}

Fields rearrangedArguments(const Fields& arguments, const ParameterChange& change) {
    Fields result;
    for (size_t index = 0; index < change.after.size(); ++index)
        if (const std::optional<size_t> origin = change.origins[index])
            if (const Data* value = arguments.find(change.before[*origin].name))
                result.append(change.after[index].name, *value);
    for (const Field& field : arguments)
        if (findNamed(change.before, field.name) == nullptr && result.find(field.name) == nullptr)
            result.append(field.name, field.value);
    return result;
}

bool keepsOrder(const ParameterChange& change) {
    for (size_t index = 0; index < change.origins.size(); ++index)
        if (change.origins[index] != index)
            return false;
    return change.before.size() == change.after.size();
}

} // namespace

std::vector<Reference> findReferences(const Sheet& sheet, const Symbols& symbols, const Referent& referent) {
    ReferenceFinder finder(referent);
    finder.visit(sheet.events, {&symbols});
    return std::move(finder.found);
}

void rewriteReferences(Sheet& sheet, const std::vector<Reference>& references, std::string_view newName) {
    std::vector<Replacement> replacements;
    replacements.reserve(references.size());
    for (const Reference& reference : references)
        replacements.push_back({reference, std::string(newName)});
    rewriteReferences(sheet, std::move(replacements));
}

void rewriteReferences(Sheet& sheet, std::vector<Replacement> replacements) {
    std::stable_sort(replacements.begin(), replacements.end(),
                     [](const Replacement& a, const Replacement& b) { return comesLater(a.reference, b.reference); });
    EventsById events;
    for (const Replacement& each : replacements)
        events[each.reference.event.bits] = nullptr;
    editWanted(sheet.events, events);
    for (const Replacement& each : replacements) {
        const Reference& reference = each.reference;
        Instruction& instruction = *findInstruction(*events.at(reference.event.bits), reference.instruction);
        if (reference.site == Reference::Site::Object)
            instruction.object = each.name;
        else if (reference.site == Reference::Site::Behavior)
            instruction.behavior = each.name;
        else if (reference.site == Reference::Site::Call)
            instruction.name = each.name;
        else if (reference.site == Reference::Site::WholeArgument)
            instruction.arguments.set(reference.parameter, each.name);
        else
            editSource(instruction, reference.parameter,
                       [&](std::string& source) { replaceSpan(source, reference, each.name); });
    }
}

void rearrangeCalls(Sheet& sheet, std::vector<Reference> calls, const ParameterChange& change) {
    const bool isOrderKept = keepsOrder(change);
    if (isOrderKept && namesOf(change.before) == namesOf(change.after))
        return;
    // Actions have no span, so their keys change only after the expressions under those keys.
    std::stable_sort(calls.begin(), calls.end(), comesLater);
    for (const Reference& call : calls) {
        Instruction& instruction = instructionAt(sheet, call);
        if (call.site == Reference::Site::Call)
            instruction.arguments = rearrangedArguments(instruction.arguments, change);
        else if (!isOrderKept)
            editSource(instruction, call.parameter,
                       [&](std::string& source) { rearrangeValues(source, call.span.end, change); });
    }
}

std::vector<Referent> referentsIn(const Instruction& instruction, bool isCondition, const Scope& scope) {
    std::vector<Referent> referents;
    visitMentions(checkInstruction(instruction, isCondition, scope), scope,
                  [&](const Mention& mention, const Reference& /*reference*/) {
                      const auto isKnown = [&](const Referent& each) { return mention.isOf(each); };
                      if (mention.kind != Referent::Kind::BareBuiltIn &&
                          std::none_of(referents.begin(), referents.end(), isKnown))
                          referents.push_back(mention.referent());
                  });
    return referents;
}

bool givesNameLike(std::string_view source, const Scope& scope, const Referent& referent) {
    std::optional<Mention> given = kindOfNameGivenBy(checkExpression(source, scope).tree);
    if (given)
        given->name = referent.name;
    return given && given->isOf(referent);
}

std::string renamedInExpression(std::string source, const Scope& scope, const Referent& referent,
                                std::string_view newName) {
    std::vector<Reference> found;
    visitMentions(checkExpression(source, scope).tree, [&](const Mention& mention, const Reference& reference) {
        if (mention.isOf(referent))
            found.push_back(reference);
    });
    std::stable_sort(found.begin(), found.end(), comesLater);
    for (const Reference& reference : found)
        replaceSpan(source, reference, newName);
    return source;
}

} // namespace topple
