#include "base/number_text.h"
#include "importer/events/row_context.h"
#include "importer/mapping/patterns.h"

namespace topple {
namespace {

// One step of `Ball(2).Physics.VelocityX`. Its arguments are converted already.
struct SourceName {
    std::string name;
    std::optional<std::vector<std::string>> arguments;

    std::vector<std::string> values() const { return arguments.value_or(std::vector<std::string>()); }
    std::string parentheses() const {
        std::string text;
        for (const std::string& argument : values())
            text.append(text.empty() ? "(" : ", ").append(argument);
        return text.empty() ? text : text + ')';
    }
};

[[noreturn]] void refuseExpression(Message cause) {
    throw NoCounterpart{ImportTopic::OtherRows, std::move(cause)};
}

// Rewrites the names, and leaves all between them as it was typed. Topple's parser cannot serve, since Construct's
// names may start with a digit.
class ExpressionRewriter {
public:
    ExpressionRewriter(RowContext& context, std::string_view source)
        : context_(context), conversion_(context.conversion), source_(source) {}

    // Up to the end, or in a list of arguments up to the next.
    std::string rewrite(int depth = 0) {
        constexpr int kDeepest = 100;
        constexpr size_t kMostGrowth = 20'000;
        if (depth > kDeepest)
            refuseExpression(TR("Import", "The expression is nested too deeply."));
        std::string text;
        for (int open = 0; at_ < source_.size();) {
            const char next = source_[at_];
            if (depth > 0 && open == 0 && (next == ',' || next == ')'))
                break;
            if (next == '"') {
                text += take(std::min(source_.find('"', at_ + 1), source_.size() - 1) + 1 - at_);
            } else if (const size_t length = lengthOfNumber(); length > 0) {
                text.append(next == '.' ? "0" : "").append(take(length));
            } else if (lengthOfWord(at_) > 0) {
                text += converted(takePath(depth));
                // A pattern may name its value twice, and so double it at each level.
                if (text.size() > source_.size() + kMostGrowth)
                    refuseExpression(TR("Import", "The expression is nested too deeply."));
            } else {
                open += static_cast<int>(next == '(') - static_cast<int>(next == ')');
                text += next == '\n' || next == '\r' ? ' ' : next;
                ++at_;
            }
        }
        return std::string(trimmed(text));
    }

private:
    std::string_view take(size_t length) { return source_.substr(std::exchange(at_, at_ + length), length); }

    size_t lengthOfWord(size_t start) const {
        constexpr char32_t kFirstSymbol = 0x2000;
        size_t end = start;
        // Construct allows emoji.
        for (size_t next = end; next < source_.size(); end = next)
            if (const char32_t character = nextCharacter(source_, next);
                !isNameCharacter(character) && character < kFirstSymbol)
                break;
        return end - start;
    }

    size_t lengthOfNumber() const {
        if (source_[at_] != '.' && std::isdigit(static_cast<unsigned char>(source_[at_])) == 0)
            return 0;
        const auto number = parseLeadingNumber(source_.substr(at_));
        return number && lengthOfWord(at_ + number->length) == 0 ? number->length : 0;
    }

    bool skipTo(char sign) {
        const size_t next = source_.find_first_not_of(" \t\r\n", at_);
        if (next == std::string_view::npos || source_[next] != sign)
            return false;
        at_ = sign == ')' ? next + 1 : std::min(source_.find_first_not_of(" \t\r\n", next + 1), source_.size());
        return true;
    }

    std::vector<SourceName> takePath(int depth) {
        std::vector<SourceName> path;
        for (bool goesOn = true; goesOn; goesOn = skipTo('.')) {
            SourceName part{std::string(take(lengthOfWord(at_)))};
            if (skipTo('(')) {
                part.arguments.emplace();
                for (bool hasMore = !skipTo(')'); hasMore; hasMore = !skipTo(')') && skipTo(','))
                    part.arguments->push_back(rewrite(depth + 1));
            }
            path.push_back(std::move(part));
        }
        return path;
    }

    std::string converted(const std::vector<SourceName>& path) {
        const SourceName& first = path.front();
        if (path.size() == 1) {
            const std::string variable = first.arguments ? "" : conversion_.variableNames.known(first.name);
            return !variable.empty() ? variable : builtIn(conversion_.requiredObject("System"), nullptr, {}, first);
        }
        const bool isSelf = sameName(first.name, "Self") && context_.self != nullptr;
        const KnownObject& object = isSelf ? *context_.self : conversion_.requiredObject(first.name);
        const SourceName& member = path[1];
        if (object.plugin == "Functions" || object.plugin == "Function")
            return functionValue(object, member);
        const std::string prefix = (isSelf && !context_.spellsSelf ? "Self" : object.name) + first.parentheses();
        if (path.size() == 2 && !member.arguments && findNamed(object.variables, member.name) != nullptr)
            return prefix + '.' + conversion_.memberNames.known(member.name);
        const KnownBehavior* behavior = path.size() > 2 ? object.behaviorCalled(member.name) : nullptr;
        if (behavior != nullptr && behavior->kind == nullptr)
            throw NoCounterpart{ImportTopic::AddOns,
                                {TR("Import", "The behavior “{0}” has no counterpart."), behavior->id}};
        return builtIn(object, behavior, behavior != nullptr ? prefix + '.' + behavior->name : prefix, path.back());
    }

    std::string builtIn(const KnownObject& object, const KnownBehavior* behavior, const std::string& prefix,
                        const SourceName& part) {
        const std::string& owner = behavior != nullptr ? behavior->id : object.plugin;
        const KindDescriptor* kind = behavior != nullptr ? behavior->kind : object.kind;
        const std::string* pattern = conversion_.tables.expressionFor(owner, behavior != nullptr, part.name);
        if (pattern != nullptr && pattern->starts_with("lacks "))
            throw lackOf(partsBetween(*pattern, " ").back());
        if (pattern != nullptr && !isIdentifier(*pattern))
            return filled(*pattern, prefix, part);
        const ExpressionDescriptor* found =
            kind != nullptr ? findNamed(kind->expressions, pattern != nullptr ? *pattern : part.name) : nullptr;
        if (found == nullptr && object.isPlaceholder && behavior == nullptr)
            throw object.lack();
        if (found == nullptr)
            refuseExpression(
                {TR("Import", "The expression “{0}” of {1} has no counterpart."), lowerCase(part.name), owner});
        // The user's own names win.
        if (prefix.empty())
            return (conversion_.variableNames.known(found->name).empty() ? "" : "System.") + found->name +
                   part.parentheses();
        const bool isHidden = behavior == nullptr && (findNamed(object.variables, found->name) != nullptr ||
                                                      object.behaviorCalled(found->name) != nullptr);
        return prefix + (isHidden ? ".System." : ".") + found->name + part.parentheses();
    }

    std::string filled(const std::string& pattern, const std::string& prefix, const SourceName& part) {
        const std::vector<std::string> values = part.values();
        return filledPattern(pattern, [&](const PatternReference& reference) {
            if (reference.sign == '%')
                return conversion_.helper(reference.name);
            const size_t index = std::stoul(reference.name);
            if (index > values.size())
                refuseExpression({TR("Import", "The expression “{0}” has too few values."), part.name});
            return index == 0 ? prefix : values[index - 1];
        });
    }

    std::string functionValue(const KnownObject& object, const SourceName& member) {
        std::vector<std::string> values = member.values();
        if (const ImportedFunction* function =
                object.plugin == "Functions" ? context_.functions.called(member.name) : nullptr)
            return callExpression(*function, values);
        if (sameName(member.name, "ReturnValue"))
            return conversion_.helper(context_.didLastCallGiveText ? "ReturnText" : "ReturnValue");
        if (sameName(member.name, "Param") && !values.empty())
            return positionalParameter(context_, values.front());
        const auto name =
            sameName(member.name, "Call") && !values.empty() ? textConstantOf(values.front()) : std::nullopt;
        if (!name)
            refuseExpression({TR("Import", "The expression “{0}” of {1} has no counterpart."), lowerCase(member.name),
                              object.plugin});
        values.erase(values.begin());
        // One that does not run gives 0 or empty text.
        std::string sum;
        const std::vector<ImportedFunction*> handlers = handlersInReach(context_, *name);
        for (ImportedFunction* handler : handlers) {
            if (handler->returns == Returns::Nothing) {
                handler->returns = Returns::Number;
                context_.functions.hasLearned = true;
            }
            if (!sum.empty())
                sum += handler->returns == Returns::Text ? " & " : " + ";
            sum += callExpression(*handler, values);
        }
        if (handlers.empty())
            return "0";
        return handlers.size() > 1 ? '(' + sum + ')' : sum;
    }

    RowContext& context_;
    Conversion& conversion_;
    std::string_view source_;
    size_t at_ = 0;
};

} // namespace

std::string convertExpression(RowContext& context, std::string_view source) {
    return ExpressionRewriter(context, source).rewrite();
}

std::string callExpression(const ImportedFunction& function, const std::vector<std::string>& values) {
    SourceName call{function.name, values};
    call.arguments->resize(function.parameters.size());
    for (size_t index = values.size(); index < function.parameters.size(); ++index)
        call.arguments->at(index) = function.parameters[index].value.isText() ? "\"\"" : "0";
    return std::string(kFunctionsObject) + '.' + call.name + call.parentheses();
}

std::string positionalParameter(const RowContext& context, std::string_view index) {
    const double number = numberConstantOf(index).value_or(-1);
    if (context.function == nullptr ||
        !(number >= 0 && number < static_cast<double>(context.function->parameters.size())))
        refuseExpression(TR("Import", "A parameter can be read only in its function, and only by a fixed number."));
    return context.function->parameters[static_cast<size_t>(number)].name;
}

} // namespace topple
