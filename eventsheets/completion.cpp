#include "eventsheets/completion.h"

#include "base/json.h"
#include "base/names.h"
#include "eventsheets/check_expression.h"

#include <algorithm>

namespace topple {
namespace {

// The index of the parenthesis that the one at `closing` closes, or 0 if there is none.
size_t openingOf(const std::vector<Token>& tokens, size_t closing) {
    int depth = 0;
    for (size_t index = closing; index > 0; --index) {
        depth += static_cast<int>(tokens[index].is(")")) - static_cast<int>(tokens[index].is("("));
        if (depth == 0)
            return index;
    }
    return 0;
}

// The names that lead up to the token at `index`: {"Ball", "Physics"} in `Ball(2).Physics.Mass`.
std::vector<std::string> qualifiersOf(const std::vector<Token>& tokens, size_t index) {
    std::vector<std::string> names;
    while (index >= 2 && tokens[index - 1].is(".")) {
        index -= 2;
        if (tokens[index].is(")"))
            index = std::max<size_t>(openingOf(tokens, index), 1) - 1;
        names.insert(names.begin(), tokens[index].text);
    }
    return names;
}

// What has the members that can follow those names.
struct MemberOwner {
    const ObjectSymbol* object = nullptr; // Null after a behavior, and with no names.
    const KindDescriptor* kind = nullptr;
};

MemberOwner ownerAfter(const std::vector<std::string>& qualifiers, const Scope& scope) {
    if (qualifiers.empty())
        return {nullptr, scope.symbols->system().kind};
    const ObjectSymbol* object =
        sameName(qualifiers[0], "Self") ? scope.self : findNamed(scope.symbols->objects, qualifiers[0]);
    if (object == nullptr || qualifiers.size() > 2)
        return {};
    if (qualifiers.size() == 1)
        return {object, object->kind};
    const BehaviorSymbol* behavior = findNamed(object->behaviors, qualifiers[1]);
    return {nullptr, behavior != nullptr ? behavior->kind : nullptr};
}

Completion variableCompletion(const VariableSymbol& variable) {
    if (variable.lifetime == VariableSymbol::Lifetime::Parameter)
        return {Completion::Kind::Variable,
                variable.name,
                variable.name,
                variable.name,
                TR("Completion", "The value that the call of this function handed in."),
                TR("Completion", "Parameter")};
    const Phrase help = variable.isConstant ? TR("Completion", "A constant: it is always {0}.")
                                            : TR("Completion", "A variable that starts as {0}.");
    return {
        Completion::Kind::Variable,  variable.name, variable.name, variable.name, {help, jsonLine(variable.initial)},
        TR("Completion", "Variable")};
}

Completion objectCompletion(const std::string& name, Message help) {
    return {Completion::Kind::Object, name, name + ".", name, std::move(help), TR("Completion", "Object")};
}

Completion objectCompletion(const ObjectSymbol& object) {
    if (object.name == kFunctionsObject)
        return objectCompletion(object.name,
                                TR("Completion", "Choose this to see your functions that return a value."));
    Completion item = objectCompletion(
        object.name, {TR("Completion", "Choose this to see what you can ask about {0}."), object.name});
    if (object.isFamily)
        item.category = TR("Completion", "Family");
    return item;
}

void offerBuiltIns(std::vector<Completion>& items, const KindDescriptor* kind, const std::string& prefix) {
    if (kind == nullptr)
        return;
    for (const ExpressionDescriptor& builtIn : kind->expressions) {
        const std::string name = prefix + builtIn.name;
        items.push_back({Completion::Kind::BuiltIn,
                         name,
                         builtIn.parameters.empty() ? name : name + "(",
                         {TR("Completion", "{0}{1}"), prefix, signatureOf(builtIn)},
                         builtIn.help,
                         builtIn.category});
    }
}

void offerVariablesAndObjects(std::vector<Completion>& items, const Scope& scope) {
    for (const VariableSymbol* variable : scope.variables())
        items.push_back(variableCompletion(*variable));
    if (scope.self != nullptr && scope.self->hasInstances())
        items.push_back(
            objectCompletion("Self", {TR("Completion", "The instance of {0} that this condition or action is about."),
                                      scope.self->name}));
    for (const ObjectSymbol& object : scope.symbols->objects)
        if (&object != &scope.symbols->system() && object.kind != nullptr && !object.kind->expressions.empty())
            items.push_back(objectCompletion(object));
    // So that a function is found by its own name.
    offerBuiltIns(items, scope.symbols->functionsKind.get(), std::string(kFunctionsObject) + ".");
}

void offerBehaviors(std::vector<Completion>& items, const ObjectSymbol& object) {
    for (const BehaviorSymbol& behavior : object.behaviors) {
        if (behavior.kind == nullptr)
            continue;
        items.push_back({Completion::Kind::Behavior, behavior.name, behavior.name + ".", behavior.name,
                         behavior.kind->help, TR("Completion", "Behavior")});
        offerBuiltIns(items, behavior.kind, behavior.name + ".");
    }
}

bool holdsInOrder(std::string_view name, std::string_view letters) {
    size_t matched = 0;
    for (const char byte : name)
        if (matched < letters.size() && byte == letters[matched])
            ++matched;
    return matched == letters.size();
}

// Higher is better, and 0 is no match. Both are name keys.
int matchQuality(std::string_view name, std::string_view typed) {
    const std::string_view lastPart = name.substr(name.find('.') + 1);
    if (name == typed)
        return 5;
    if (name.starts_with(typed))
        return 4;
    if (lastPart.starts_with(typed))
        return 3;
    if (typed.size() > 1 && name.find(typed) != std::string_view::npos)
        return 2;
    const auto isShortFor = [typed](std::string_view whole) {
        return whole.starts_with(typed.front()) && holdsInOrder(whole, typed);
    };
    return isShortFor(lastPart) || isShortFor(name) ? 1 : 0;
}

const ExpressionDescriptor* overloadFor(const KindDescriptor* kind, std::string_view name, size_t argument) {
    if (kind == nullptr)
        return nullptr;
    for (const ExpressionDescriptor& builtIn : kind->expressions)
        if (sameName(builtIn.name, name) && (builtIn.repeatsLast || argument < builtIn.parameters.size()))
            return &builtIn;
    return findNamed(kind->expressions, name);
}

} // namespace

Completions namesAt(std::string_view source, size_t cursor, const Scope& scope) {
    cursor = std::min(cursor, source.size());
    const std::vector<Token> tokens = tokenize(source);
    Completions result{{cursor, cursor}};
    size_t index = 0;
    while (tokens[index].span.begin < cursor)
        ++index;
    if (index > 0 && tokens[index - 1].span.end >= cursor && tokens[index - 1].kind != TokenKind::Symbol) {
        if (tokens[--index].kind != TokenKind::Name)
            return result;
        result.replaced = tokens[index].span;
    }
    const std::vector<std::string> qualifiers = qualifiersOf(tokens, index);
    const MemberOwner owner = ownerAfter(qualifiers, scope);
    if (qualifiers.empty())
        offerVariablesAndObjects(result.items, scope);
    if (owner.object != nullptr)
        for (const VariableSymbol& variable : owner.object->variables)
            result.items.push_back(variableCompletion(variable));
    offerBuiltIns(result.items, owner.kind, {});
    if (owner.object != nullptr)
        offerBehaviors(result.items, *owner.object);
    return result;
}

Completions completionsAt(std::string_view source, size_t cursor, const Scope& scope) {
    Completions result = namesAt(source, cursor, scope);
    const std::string typed = nameKey(source.substr(result.replaced.begin, cursor - result.replaced.begin));
    if (typed.empty())
        return result;
    const auto qualityOf = [&](const Completion& item) { return matchQuality(nameKey(item.name), typed); };
    std::erase_if(result.items, [&](const Completion& item) { return qualityOf(item) == 0; });
    std::stable_sort(result.items.begin(), result.items.end(),
                     [&](const Completion& a, const Completion& b) { return qualityOf(a) > qualityOf(b); });
    return result;
}

std::optional<OpenCall> callAt(std::string_view source, size_t cursor, const Scope& scope) {
    struct Parenthesis {
        size_t token = 0;
        size_t commas = 0;
    };
    const std::vector<Token> tokens = tokenize(source.substr(0, cursor));
    std::vector<Parenthesis> open;
    for (size_t index = 0; index < tokens.size(); ++index) {
        if (tokens[index].is("("))
            open.push_back({index});
        else if (tokens[index].is(")") && !open.empty())
            open.pop_back();
        else if (tokens[index].is(",") && !open.empty())
            ++open.back().commas;
    }
    for (; !open.empty(); open.pop_back()) {
        const Parenthesis& innermost = open.back();
        if (innermost.token == 0 || tokens[innermost.token - 1].kind != TokenKind::Name)
            continue;
        const size_t name = innermost.token - 1;
        const KindDescriptor* kind = ownerAfter(qualifiersOf(tokens, name), scope).kind;
        if (const ExpressionDescriptor* builtIn = overloadFor(kind, tokens[name].text, innermost.commas))
            return OpenCall{builtIn, innermost.commas};
    }
    return std::nullopt;
}

} // namespace topple
