#include "eventsheets/references.h"

#include "base/text.h"

namespace topple {
namespace {

class ReferenceFinder {
public:
    explicit ReferenceFinder(const Referent& referent) : referent_(referent) {}

    std::vector<Reference> found;

    void visit(const std::vector<CheckedEvent>& events) {
        for (const CheckedEvent& event : events) {
            here_ = {event.source->id, event.number};
            for (const auto* list : {&event.conditions, &event.actions})
                for (const CheckedInstruction& instruction : *list)
                    visit(instruction);
            visit(event.children);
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

    bool isBehavior(const ObjectSymbol* owner, const BehaviorSymbol* behavior) const {
        return behavior != nullptr && is(Referent::Kind::Behavior, behavior->name) &&
               sameName(owner->name, referent_.object);
    }

    bool isVariable(const ObjectSymbol* owner, const VariableSymbol* variable) const {
        if (variable == nullptr)
            return false;
        if (variable->lifetime == VariableSymbol::Lifetime::Instance)
            return is(Referent::Kind::InstanceVariable, variable->name) && sameName(owner->name, referent_.object);
        return is(Referent::Kind::Variable, variable->name) && variable->declaration == referent_.declaration;
    }

    bool isPlace(ParameterKind kind, std::string_view name) const {
        return (kind == ParameterKind::Layer && is(Referent::Kind::Layer, name)) ||
               (kind == ParameterKind::Layout && is(Referent::Kind::Layout, name)) ||
               (kind == ParameterKind::Filter && is(Referent::Kind::Filter, name)) ||
               (kind == ParameterKind::Assembly && is(Referent::Kind::Assembly, name));
    }

    void visit(const CheckedInstruction& instruction) {
        here_.instruction = instruction.source->id;
        here_.parameter.clear();
        if (isObject(instruction.object))
            add(Reference::Site::Object);
        if (isBehavior(instruction.object, instruction.behavior))
            add(Reference::Site::Behavior);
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

// So that replacing one span does not move the others.
std::vector<Reference> lastFirst(std::vector<Reference> references) {
    std::stable_sort(references.begin(), references.end(),
                     [](const Reference& a, const Reference& b) { return a.span.begin > b.span.begin; });
    return references;
}

void replaceSpan(std::string& source, const Reference& reference, std::string_view newName) {
    const bool isQuoted = reference.site == Reference::Site::TextInExpression;
    source.replace(reference.span.begin, reference.span.end - reference.span.begin,
                   isQuoted ? quotedText(newName) : std::string(newName));
}

} // namespace

std::vector<Reference> findReferences(const Sheet& sheet, const Symbols& symbols, const Referent& referent) {
    ReferenceFinder finder(referent);
    finder.visit(checkSheet(sheet, symbols));
    return std::move(finder.found);
}

void rewriteReferences(Sheet& sheet, const std::vector<Reference>& references, std::string_view newName) {
    for (const Reference& reference : lastFirst(references)) {
        Instruction& instruction = *findInstruction(*editEvent(sheet, reference.event), reference.instruction);
        const Data& argument = instruction.arguments[reference.parameter];
        if (reference.site == Reference::Site::Object) {
            instruction.object = newName;
        } else if (reference.site == Reference::Site::Behavior) {
            instruction.behavior = newName;
        } else if (reference.site == Reference::Site::WholeArgument) {
            instruction.arguments.set(reference.parameter, std::string(newName));
        } else if (!argument.isNull()) {
            std::string source = expressionSource(argument);
            replaceSpan(source, reference, newName);
            instruction.arguments.set(reference.parameter,
                                      isComputed(argument) ? computedArgument(source) : Data(source));
        }
    }
}

std::string renamedInExpression(std::string source, const Scope& scope, const Referent& referent,
                                std::string_view newName) {
    ReferenceFinder finder(referent);
    finder.visit(checkExpression(source, scope).tree);
    for (const Reference& reference : lastFirst(finder.found))
        replaceSpan(source, reference, newName);
    return source;
}

} // namespace topple
