#include "eventsheets/check_expression.h"

#include "base/names.h"

namespace topple {
namespace {

bool takesCount(const ExpressionDescriptor& builtIn, size_t count) {
    return builtIn.repeatsLast ? count >= builtIn.parameters.size() : count == builtIn.parameters.size();
}

ValueType parameterType(const ExpressionDescriptor& builtIn, size_t index) {
    return builtIn.parameters[std::min(index, builtIn.parameters.size() - 1)].type;
}

// 0: the wrong count. 1: text where a number belongs. 2: a value that has to be converted. 3: exact.
int fitOf(const ExpressionDescriptor& builtIn, const std::vector<Expression>& arguments) {
    if (!takesCount(builtIn, arguments.size()))
        return 0;
    int fit = 3;
    for (size_t index = 0; index < arguments.size(); ++index) {
        const ValueType given = arguments[index].type;
        const ValueType wanted = parameterType(builtIn, index);
        if (given != ValueType::Unknown && wanted != ValueType::Any && given != wanted)
            fit = std::min(fit, given == ValueType::Text ? 1 : 2);
    }
    return fit;
}

template <class... Lists>
std::vector<std::string> namesOfAll(const Lists&... lists) {
    std::vector<std::string> all;
    for (const std::vector<std::string>& names : {namesOf(lists)...})
        all.insert(all.end(), names.begin(), names.end());
    return all;
}

class ExpressionChecker {
public:
    ExpressionChecker(const Scope& scope, std::vector<Diagnostic>& diagnostics)
        : scope_(scope), diagnostics_(diagnostics) {}

    void check(Expression& expression) {
        for (Expression& operand : expression.operands)
            check(operand);
        for (NamePart& part : expression.path)
            for (Expression& argument : part.arguments)
                check(argument);
        expression.type = typeOf(expression);
    }

    void requireNumber(const Expression& expression) {
        if (expression.type == ValueType::Text)
            error(TR("Expressions", "This is text, but a number is needed here. float(…) turns text into a number."),
                  expression.span);
    }

private:
    ValueType error(Message message, Span span) {
        diagnostics_.push_back({Severity::Error, std::move(message), span});
        return ValueType::Unknown;
    }

    ValueType typeOf(Expression& expression) {
        switch (expression.kind) {
        case Expression::Kind::Missing:
            break;
        case Expression::Kind::Number:
            return ValueType::Number;
        case Expression::Kind::Text:
            return ValueType::Text;
        case Expression::Kind::Name:
            return resolveName(expression);
        case Expression::Kind::Negation:
            requireNumber(expression.operands[0]);
            return ValueType::Number;
        case Expression::Kind::Binary:
            return typeOfBinary(expression);
        case Expression::Kind::Conditional:
            requireNumber(expression.operands[0]);
            return expression.operands[1].type == ValueType::Any || expression.operands[2].type == ValueType::Any
                       ? ValueType::Any
                       : textIfEitherIs(expression.operands[1], expression.operands[2]);
        }
        return ValueType::Unknown;
    }

    static ValueType textIfEitherIs(const Expression& a, const Expression& b) {
        if (a.type == ValueType::Text || b.type == ValueType::Text)
            return ValueType::Text;
        if (a.type == ValueType::Unknown || b.type == ValueType::Unknown)
            return ValueType::Unknown;
        return a.type == b.type ? a.type : ValueType::Any;
    }

    ValueType typeOfBinary(const Expression& expression) {
        const Expression& left = expression.operands[0];
        const Expression& right = expression.operands[1];
        if (expression.op == Operator::And)
            return textIfEitherIs(left, right);
        if (expression.op >= Operator::Equal && expression.op <= Operator::GreaterOrEqual) {
            if (left.type != right.type && isCertain(left.type) && isCertain(right.type))
                diagnostics_.push_back({Severity::Warning,
                                        TR("Expressions", "Text is compared with a number: they are never equal."),
                                        expression.span});
        } else if (expression.op == Operator::Add && textIfEitherIs(left, right) == ValueType::Text) {
            return error(TR("Expressions", "+ adds numbers. To join text, use &."), expression.span);
        } else {
            requireNumber(left);
            requireNumber(right);
        }
        return ValueType::Number;
    }

    // The user's names win, so that a new built-in never captures one of them.
    ValueType resolveName(Expression& expression) {
        const NamePart& first = expression.path.front();
        const bool isSelf = sameName(first.name, "Self");
        const ObjectSymbol* object = isSelf ? scope_.self : scope_.symbols->findObject(first.name);
        const VariableSymbol* variable = scope_.findVariable(first.name);
        const KindDescriptor& system = *scope_.symbols->system().kind;
        if (isSelf && (object == nullptr || !object->hasInstances()))
            return error(TR("Expressions", "Self can only be used in the conditions and actions of an object."),
                         first.span);
        if (expression.path.size() > 1 && object != nullptr)
            return resolveMember(expression, *object);
        if (expression.path.size() > 1)
            return error(withSuggestion({TR("Checker", "There is no object “{0}”."), first.name}, first.name,
                                        namesOf(scope_.symbols->objects)),
                         first.span);
        if (variable != nullptr && !first.hasParentheses) {
            expression.meaning.variable = variable;
            return variable->type();
        }
        if (findNamed(system.expressions, first.name) != nullptr)
            return resolveBuiltIn(expression, system, 0);
        if (variable != nullptr)
            return error({TR("Expressions", "“{0}” is a variable, so it takes no parentheses."), first.name},
                         expression.span);
        if (object != nullptr) {
            expression.meaning.object = object;
            return error(
                {TR("Expressions", "“{0}” is an object. Add a dot and what you want to know, as in {0}.X"), first.name},
                first.span);
        }
        std::vector<std::string> known = namesOfAll(scope_.symbols->objects, system.expressions);
        for (const VariableSymbol* each : scope_.variables())
            known.insert(known.begin(), each->name);
        if (closestMatch(first.name, known))
            return error(withSuggestion({TR("Expressions", "“{0}” is not known."), first.name}, first.name, known),
                         first.span);
        return error(
            {TR("Expressions", "“{0}” is not known. If it is text, put it between double quotes."), first.name},
            first.span);
    }

    ValueType resolveMember(Expression& expression, const ObjectSymbol& object) {
        const std::vector<NamePart>& path = expression.path;
        if (object.hasInstances())
            expression.meaning.object = &object;
        if (path[0].hasParentheses && (!object.hasInstances() || path[0].arguments.size() != 1))
            return error(
                TR("Expressions", "The parentheses after an object take the number of one instance, as in Ball(0).X"),
                path[0].span);
        if (path[0].hasParentheses)
            requireNumber(path[0].arguments[0]);
        const NamePart& member = path[1];
        const VariableSymbol* variable = findNamed(object.variables, member.name);
        if (variable != nullptr && path.size() == 2 && !member.hasParentheses) {
            expression.meaning.variable = variable;
            return variable->type();
        }
        const BehaviorSymbol* behavior = findNamed(object.behaviors, member.name);
        const KindDescriptor* kind = behavior != nullptr ? behavior->kind : object.kind;
        expression.meaning.behavior = behavior;
        if (kind == nullptr)
            return error({TR("Checker", "This version of Topple does not know what kind of thing “{0}” is."),
                          behavior != nullptr ? behavior->name : object.name},
                         expression.span);
        if (behavior != nullptr && path.size() == 2)
            return error({TR("Expressions", "“{0}” is a behavior. Add a dot and what you want to know."), member.name},
                         member.span);
        const bool isQualified = path.size() > 2 && (behavior != nullptr || sameName(member.name, "System"));
        if (isQualified && member.hasParentheses)
            return error({TR("Expressions", "“{0}” takes no parentheses."), member.name}, member.span);
        const size_t partIndex = isQualified ? 2 : 1;
        if (findNamed(kind->expressions, path[partIndex].name) != nullptr)
            return resolveBuiltIn(expression, *kind, partIndex);
        if (kind == scope_.symbols->functionsKind.get() && kind->findInstruction(member.name, false) != nullptr)
            return error(
                {TR("Expressions", "“{0}” returns nothing, so it can only be called as an action."), member.name},
                member.span);
        const auto known = isQualified ? namesOf(kind->expressions)
                                       : namesOfAll(object.variables, object.behaviors, kind->expressions);
        const NamePart& unknown = path[partIndex];
        return error(withSuggestion({TR("Expressions", "{0} has no “{1}”."), path[partIndex - 1].name, unknown.name},
                                    unknown.name, known),
                     unknown.span);
    }

    ValueType resolveBuiltIn(Expression& expression, const KindDescriptor& kind, size_t partIndex) {
        const NamePart& part = expression.path[partIndex];
        if (partIndex + 1 < expression.path.size())
            return error({TR("Expressions", "“{0}” is a value, so no dot can follow it."), part.name},
                         expression.path[partIndex + 1].span);
        const ExpressionDescriptor* best = findNamed(kind.expressions, part.name);
        for (const ExpressionDescriptor& candidate : kind.expressions)
            if (sameName(candidate.name, part.name) && fitOf(candidate, part.arguments) > fitOf(*best, part.arguments))
                best = &candidate;
        if (!takesCount(*best, part.arguments.size()))
            return error(
                {TR("Expressions", "This has the wrong number of values. Write it as {0}"), signatureOf(*best)},
                expression.span);
        for (size_t index = 0; index < part.arguments.size(); ++index)
            if (parameterType(*best, index) == ValueType::Number)
                requireNumber(part.arguments[index]);
        expression.meaning.builtIn = best;
        return best->result;
    }

    const Scope& scope_;
    std::vector<Diagnostic>& diagnostics_;
};

} // namespace

CheckedExpression checkExpression(std::string_view source, const Scope& scope, ValueType expected) {
    CheckedExpression checked;
    checked.tree = parseExpression(source, checked.diagnostics);
    const size_t syntaxErrors = checked.diagnostics.size();
    ExpressionChecker checker(scope, checked.diagnostics);
    checker.check(checked.tree);
    if (expected == ValueType::Number)
        checker.requireNumber(checked.tree);
    // Names in a broken tree are still resolved, for renaming, but complaints about them would only mislead.
    if (syntaxErrors > 0)
        checked.diagnostics.resize(syntaxErrors);
    return checked;
}

Message signatureOf(const ExpressionDescriptor& builtIn) {
    if (builtIn.parameters.empty())
        return builtIn.name;
    constexpr Phrase kComma = TR("Expressions", "{0}, {1}");
    Message list = builtIn.parameters.front().label;
    for (size_t index = 1; index < builtIn.parameters.size(); ++index)
        list = Message(kComma, list, builtIn.parameters[index].label);
    if (builtIn.repeatsLast)
        list = Message(kComma, list, std::string("…"));
    return {TR("Expressions", "{0}({1})"), builtIn.name, list};
}

} // namespace topple
