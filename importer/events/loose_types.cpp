#include "eventsheets/check_sheet.h"
#include "importer/events/sheet_mending.h"
#include "model/project_symbols.h"

namespace topple {
namespace {

class TypeLearner {
public:
    explicit TypeLearner(ImportedFunctions& functions) : functions_(functions) {}

    void lookAt(const std::vector<CheckedEvent>& events, ImportedFunction* function) {
        for (const CheckedEvent& event : events) {
            ImportedFunction* own =
                event.source->kind == EventKind::Function ? functions_.withNewName(event.source->name) : function;
            for (const auto* list : {&event.conditions, &event.actions})
                for (const CheckedInstruction& instruction : *list)
                    lookAt(instruction, own);
            lookAt(event.children, own);
        }
    }

    // What an array holds may be either, so there the function's own use of it decides.
    void conclude(ImportReport& report) {
        for (const auto& [parameter, function] : givenAnything_)
            if (usedAsText_.contains(parameter))
                makeText(*parameter);
        if (functions_.hasLearned)
            return;
        for (const auto& [parameter, function] : givenAnything_)
            mixed_.insert(function);
        for (const std::string& function : mixed_)
            report.add(
                ImportTopic::Differences,
                TR("Import",
                   "A function's parameter or result is always a number or always a text, and this one may be given either. Check its types."),
                function);
    }

private:
    void makeText(Variable& parameter) {
        functions_.hasLearned = !std::exchange(parameter.value, "").isText() || functions_.hasLearned;
    }

    void notePassing(const std::string& name, size_t index, const Expression& value) {
        ImportedFunction* function = functions_.withNewName(name);
        if (function == nullptr || !function->hasLooseParameters || index >= function->parameters.size())
            return;
        if (value.type == ValueType::Text)
            makeText(function->parameters[index]);
        else if (value.type == ValueType::Any)
            givenAnything_.emplace(&function->parameters[index], name);
        else if (value.type == ValueType::Number && function->parameters[index].value.isText())
            mixed_.insert(name);
    }

    void noteUseAsText(const Expression& value, ImportedFunction* function) {
        if (function == nullptr || value.meaning.variable == nullptr || value.meaning.object != nullptr)
            return;
        if (const auto index = indexOfName(function->parameters, value.meaning.variable->name))
            usedAsText_.insert(&function->parameters[*index]);
    }

    void lookAt(const Expression& expression, ImportedFunction* function) {
        for (const Expression& operand : expression.operands) {
            lookAt(operand, function);
            if (expression.operands.front().type == ValueType::Text ||
                expression.operands.back().type == ValueType::Text)
                noteUseAsText(operand, function);
        }
        for (const NamePart& part : expression.path) {
            for (size_t index = 0; index < part.arguments.size(); ++index) {
                lookAt(part.arguments[index], function);
                if (expression.path.front().name == kFunctionsObject)
                    notePassing(part.name, index, part.arguments[index]);
            }
        }
    }

    void lookAt(const CheckedInstruction& instruction, ImportedFunction* function) {
        const auto isText = [](const CheckedArgument& each) {
            return each.variable != nullptr ? each.variable->type() == ValueType::Text
                                            : each.expression && each.expression->type == ValueType::Text;
        };
        const bool involvesText = std::any_of(instruction.arguments.begin(), instruction.arguments.end(), isText);
        for (size_t index = 0; index < instruction.arguments.size(); ++index) {
            const CheckedArgument& argument = instruction.arguments[index];
            if (!argument.expression)
                continue;
            lookAt(*argument.expression, function);
            const ParameterKind kind = argument.parameter->kind;
            if (kind == ParameterKind::Text || kind == ParameterKind::Sound || kind == ParameterKind::Layout ||
                (kind == ParameterKind::NumberOrText && involvesText))
                noteUseAsText(*argument.expression, function);
            if (instruction.source->isCall())
                notePassing(instruction.source->name, index, *argument.expression);
        }
        if (instruction.source->name != "set-return-value" || function == nullptr || !function->hasLooseResult)
            return;
        if (const std::optional<Expression>& result = instruction.arguments.at(0).expression;
            result && result->type == ValueType::Any)
            mixed_.insert(function->name);
        if (involvesText)
            functions_.hasLearned =
                std::exchange(function->returns, Returns::Text) != Returns::Text || functions_.hasLearned;
    }

    ImportedFunctions& functions_;
    std::map<Variable*, std::string> givenAnything_; // With the function's name.
    std::set<std::string> mixed_;
    std::set<Variable*> usedAsText_;
};

} // namespace

void learnLooseTypes(Conversion& conversion, ImportedFunctions& functions) {
    const Symbols symbols = symbolsOf(conversion.project, conversion.catalogue);
    TypeLearner learner(functions);
    for (const Shared<Sheet>& sheet : conversion.project.sheets)
        learner.lookAt(checkSheet(*sheet, symbols), nullptr);
    learner.conclude(conversion.report);
}

} // namespace topple
