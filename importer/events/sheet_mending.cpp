#include "importer/events/sheet_mending.h"

#include "eventsheets/check_sheet.h"
#include "eventsheets/unconverted.h"
#include "importer/events/row_context.h"
#include "model/project_symbols.h"

namespace topple {
namespace {

// Construct's editor refuses text among numbers unless only the running game can tell which it is.
void findTextAmongNumbers(const Expression& expression, bool needsNumber, std::vector<Span>& spans) {
    if (needsNumber && expression.type == ValueType::Text && expression.kind == Expression::Kind::Name)
        spans.push_back(expression.span);
    const std::vector<Expression>& operands = expression.operands;
    const bool hasNumber = std::any_of(operands.begin(), operands.end(),
                                       [](const Expression& each) { return each.type == ValueType::Number; });
    const bool isBinary = expression.kind == Expression::Kind::Binary;
    const bool isArithmetic =
        expression.kind == Expression::Kind::Negation || (isBinary && expression.op >= Operator::Add);
    for (const Expression& operand : operands)
        findTextAmongNumbers(operand, isArithmetic || (isBinary && expression.op != Operator::And && hasNumber), spans);
    const ExpressionDescriptor* builtIn = expression.meaning.builtIn;
    for (const NamePart& part : expression.path) {
        for (size_t index = 0; index < part.arguments.size(); ++index) {
            const bool isOwn = &part == &expression.path.back() && builtIn != nullptr && !builtIn->parameters.empty();
            findTextAmongNumbers(part.arguments[index],
                                 isOwn && builtIn->parameters[std::min(index, builtIn->parameters.size() - 1)].type ==
                                              ValueType::Number,
                                 spans);
        }
    }
}

// False if there was none.
bool readTextAsNumbers(const CheckedInstruction& checked, Instruction& instruction) {
    const auto isNumber = [](const CheckedArgument& each) {
        if (each.variable != nullptr)
            return each.variable->type() == ValueType::Number;
        return each.parameter->kind == ParameterKind::NumberOrText && each.expression &&
               each.expression->type == ValueType::Number;
    };
    const bool involvesNumber =
        std::any_of(checked.arguments.begin(), checked.arguments.end(), isNumber) &&
        std::any_of(checked.arguments.begin(), checked.arguments.end(), [](const CheckedArgument& each) {
            return each.variable != nullptr || each.parameter->kind == ParameterKind::Comparison;
        });
    bool isChanged = false;
    for (const CheckedArgument& argument : checked.arguments) {
        const ParameterKind kind = argument.parameter->kind;
        std::vector<Span> spans;
        if (argument.expression && !argument.diagnostics.empty() && isExpressionKind(kind))
            findTextAmongNumbers(*argument.expression, kind <= ParameterKind::Flag, spans);
        if (argument.expression && spans.empty() && kind == ParameterKind::NumberOrText && involvesNumber)
            findTextAmongNumbers(*argument.expression, true, spans);
        std::string source = expressionSource(instruction.arguments[argument.parameter->id]);
        std::multimap<size_t, const char*, std::greater<>> insertions;
        for (const Span span : spans)
            insertions.insert({{span.begin, "float("}, {span.end, ")"}});
        for (const auto& [at, text] : insertions)
            source.insert(std::min(at, source.size()), text);
        if (!spans.empty())
            instruction.arguments.set(argument.parameter->id, source);
        isChanged = isChanged || !spans.empty();
    }
    return isChanged;
}

std::optional<Message> firstErrorIn(const std::vector<Diagnostic>& diagnostics) {
    for (const Diagnostic& diagnostic : diagnostics)
        if (diagnostic.severity == Severity::Error)
            return diagnostic.message;
    return std::nullopt;
}

std::optional<Message> firstErrorIn(const CheckedInstruction& instruction) {
    std::optional<Message> error = firstErrorIn(instruction.diagnostics);
    for (const CheckedArgument& argument : instruction.arguments)
        error = error ? error : firstErrorIn(argument.diagnostics);
    return error;
}

class RowMender {
public:
    RowMender(RowOrigins& origins, bool mayRewrite) : origins_(origins), mayRewrite_(mayRewrite) {}

    bool hasChanged = false;

    EventList mended(const std::vector<CheckedEvent>& events) {
        EventList list;
        for (const CheckedEvent& checked : events) {
            Event event = *checked.source;
            for (size_t index = 0; index < event.conditions.size(); ++index)
                mend(checked.conditions[index], event.conditions[index], true);
            for (size_t index = 0; index < event.actions.size(); ++index)
                mend(checked.actions[index], event.actions[index], false);
            if (const std::optional<Message> error = firstErrorIn(checked.diagnostics))
                markMisplaced(checked, event, *error);
            event.children = mended(checked.children);
            list.emplace_back(std::move(event));
        }
        return list;
    }

private:
    void mend(const CheckedInstruction& checked, Instruction& instruction, bool isCondition) {
        if (mayRewrite_ && readTextAsNumbers(checked, instruction))
            hasChanged = true;
        else if (const std::optional<Message> error = firstErrorIn(checked))
            mark(instruction, isCondition, *error);
    }

    void mark(Instruction& instruction, bool isCondition, const Message& cause) {
        const SourceInstruction* source = origins_[instruction.id].source;
        instruction = markedRow(source != nullptr ? originalTextOf(*source) : instruction.fullName(), isCondition,
                                instruction.isDisabled);
        origins_[instruction.id] = {source, NoCounterpart{ImportTopic::OtherRows, cause}};
        hasChanged = true;
    }

    // A trigger, a loop or an Else, where Topple allows none.
    void markMisplaced(const CheckedEvent& checked, Event& event, const Message& cause) {
        for (size_t index = event.conditions.size(); index-- > 0;) {
            const CheckedInstruction& condition = checked.conditions[index];
            if (!condition.source->isDisabled &&
                (condition.hasRole(InstructionRole::Trigger) || condition.hasRole(InstructionRole::Else) ||
                 (event.isAny && condition.hasRole(InstructionRole::Loop))))
                return mark(event.conditions[index], true, cause);
        }
    }

    RowOrigins& origins_;
    bool mayRewrite_;
};

void reportMarkedIn(Conversion& conversion, const RowOrigins& origins, const Sheet& sheet, const EventList& events,
                    int& number, std::set<const SourceInstruction*>& marked) {
    for (const Shared<Event>& event : events) {
        number += event->kind != EventKind::Comment && event->kind != EventKind::Variable ? 1 : 0;
        for (const auto* list : {&event->conditions, &event->actions}) {
            for (const Instruction& instruction : *list) {
                const auto origin = origins.find(instruction.id);
                if (origin == origins.end() || !origin->second.lack)
                    continue;
                marked.insert(origin->second.source);
                conversion.report.add(origin->second.lack->topic, origin->second.lack->cause,
                                      {TR("Import", "{0}, event {1}"), sheet.name, std::to_string(number)});
            }
        }
        reportMarkedIn(conversion, origins, sheet, event->children, number, marked);
    }
}

} // namespace

Instruction markedRow(std::string original, bool isCondition, bool isDisabled) {
    Instruction row = madeInstruction("System", isCondition ? kUnconvertedCondition : kUnconvertedAction);
    row.comment = std::move(original);
    row.isDisabled = isDisabled;
    return row;
}

void mendRows(Conversion& conversion, RowOrigins& origins) {
    // A mended row can bring the next fault to light, as when an event has three triggers.
    constexpr int kRoundsOfRewriting = 3;
    const Symbols symbols = symbolsOf(conversion.project, conversion.catalogue);
    for (Shared<Sheet>& sheet : conversion.project.sheets) {
        for (int round = 0;; ++round) {
            RowMender mender(origins, round < kRoundsOfRewriting);
            EventList events = mender.mended(checkSheet(*sheet, symbols));
            conversion.tick();
            if (!mender.hasChanged)
                break;
            sheet.edit().events = std::move(events);
        }
    }
}

void reportMarkedRows(Conversion& conversion, const RowOrigins& origins) {
    std::set<const SourceInstruction*> marked;
    for (const Shared<Sheet>& sheet : conversion.project.sheets) {
        int number = 0;
        reportMarkedIn(conversion, origins, *sheet, sheet->events, number, marked);
    }
    marked.erase(nullptr);
    conversion.report.markedCount = marked.size();
}

} // namespace topple
