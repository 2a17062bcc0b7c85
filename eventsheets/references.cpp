#include "eventsheets/references.h"

#include "base/names.h"
#include "base/number_text.h"

namespace topple {
namespace {

class ReferenceFinder {
public:
    explicit ReferenceFinder(const Referent& referent) : referent_(referent) {}

    std::vector<Reference> found;

    void visit(const std::vector<CheckedEvent>& events, const Scope& outer) {
        for (const CheckedEvent& event : events) {
            Scope scope = outer;
            scope.enter(*event.source);
            here_ = {event.source->id, event.number};
            for (const auto* list : {&event.conditions, &event.actions})
                for (const CheckedInstruction& instruction : *list)
                    visit(instruction, scope);
            scope.enter(event.source->children);
            visit(event.children, scope);
        }
    }

    void visit(const Expression& expression) {
        const Meaning& meaning = expression.meaning;
        if (isObject(meaning.object) && !sameName(expression.path[0].name, "Self"))
            add(Reference::Site::InExpression, expression.path[0].span);
        if (isBehavior(meaning.object, meaning.behavior))
            add(Reference::Site::InExpression, expression.path[1].span);
        if (isVariable(meaning.object, meaning.variable))
            add(Reference::Site::InExpression, expression.path.back().span);
        if (meaning.builtIn != nullptr && expression.path.size() == 1 && !expression.path[0].hasParentheses &&
            is(Referent::Kind::BareBuiltIn, meaning.builtIn->name))
            add(Reference::Site::InExpression, expression.path[0].span);
        // By its spelling, so that a call with the wrong number of values counts too.
        if (expression.path.size() > 1 && sameName(expression.path[0].name, kFunctionsObject) &&
            is(Referent::Kind::Function, expression.path[1].name))
            add(Reference::Site::InExpression, expression.path[1].span);
        for (const NamePart& part : expression.path)
            for (const Expression& argument : part.arguments)
                visit(argument);
        for (const Expression& operand : expression.operands)
            visit(operand);
    }

private:
    void add(Reference::Site site, Span span = {}) {
        found.push_back(here_);
        found.back().site = site;
        found.back().span = span;
    }

    bool is(Referent::Kind kind, std::string_view name) const {
        return referent_.kind == kind && sameName(referent_.name, name);
    }

    bool isObject(const ObjectSymbol* object) const {
        return object != nullptr && is(Referent::Kind::Object, object->name);
    }

    bool isOwner(const ObjectSymbol& object) const {
        const auto isIt = [this](const std::string& name) { return sameName(name, referent_.object); };
        return isIt(object.name) || std::any_of(object.families.begin(), object.families.end(), isIt);
    }

    bool isBehavior(const ObjectSymbol* owner, const BehaviorSymbol* behavior) const {
        return behavior != nullptr && is(Referent::Kind::Behavior, behavior->name) && isOwner(*owner);
    }

    bool isVariable(const ObjectSymbol* owner, const VariableSymbol* variable) const {
        if (variable == nullptr)
            return false;
        if (variable->lifetime == VariableSymbol::Lifetime::Instance)
            return is(Referent::Kind::InstanceVariable, variable->name) && isOwner(*owner);
        return is(Referent::Kind::Variable, variable->name) && variable->declaration == referent_.declaration;
    }

    bool isPlace(ParameterKind kind, std::string_view name) const {
        return (kind == ParameterKind::Layer && is(Referent::Kind::Layer, name)) ||
               (kind == ParameterKind::Layout && is(Referent::Kind::Layout, name)) ||
               (kind == ParameterKind::Filter && is(Referent::Kind::Filter, name)) ||
               (kind == ParameterKind::Assembly && is(Referent::Kind::Assembly, name)) ||
               (kind == ParameterKind::Sound && is(Referent::Kind::Sound, name)) ||
               (kind == ParameterKind::File && is(Referent::Kind::File, name)) ||
               (kind == ParameterKind::Group && is(Referent::Kind::Group, name));
    }

    void visitCall(const CheckedInstruction& call, const Scope& scope) {
        if (is(Referent::Kind::Function, call.source->name))
            add(Reference::Site::Call);
        if (call.descriptor != nullptr)
            return;
        // Its function may come back, and then its values should still be right.
        for (const Field& argument : call.source->arguments) {
            here_.parameter = argument.name;
            visit(checkExpression(expressionSource(argument.value), scope).tree);
        }
    }

    void visit(const CheckedInstruction& instruction, const Scope& scope) {
        here_.instruction = instruction.source->id;
        here_.parameter.clear();
        if (isObject(instruction.object))
            add(Reference::Site::Object);
        if (isBehavior(instruction.object, instruction.behavior))
            add(Reference::Site::Behavior);
        if (instruction.source->isCall())
            visitCall(instruction, scope);
        for (const CheckedArgument& argument : instruction.arguments) {
            here_.parameter = argument.parameter->id;
            if (argument.expression) {
                visit(*argument.expression);
                visitPlaceNames(*argument.expression, argument.parameter->kind);
            } else if (isObject(argument.object) || isVariable(instruction.object, argument.variable) ||
                       isPlace(argument.parameter->kind, argument.name)) {
                add(Reference::Site::WholeArgument);
            }
        }
    }

    // Quoted text names a layer, layout or the like only where it is the computed value itself.
    void visitPlaceNames(const Expression& expression, ParameterKind kind) {
        if (expression.kind == Expression::Kind::Text && isPlace(kind, expression.text))
            add(Reference::Site::TextInExpression, expression.span);
        if (expression.kind == Expression::Kind::Conditional) {
            visitPlaceNames(expression.operands[1], kind);
            visitPlaceNames(expression.operands[2], kind);
        }
    }

    const Referent& referent_;
    Reference here_;
};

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
    finder.visit(checkSheet(sheet, symbols), {&symbols});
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
    for (const Replacement& each : replacements) {
        const Reference& reference = each.reference;
        Instruction& instruction = instructionAt(sheet, reference);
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

std::string renamedInExpression(std::string source, const Scope& scope, const Referent& referent,
                                std::string_view newName) {
    ReferenceFinder finder(referent);
    finder.visit(checkExpression(source, scope).tree);
    std::stable_sort(finder.found.begin(), finder.found.end(), comesLater);
    for (const Reference& reference : finder.found)
        replaceSpan(source, reference, newName);
    return source;
}

} // namespace topple
