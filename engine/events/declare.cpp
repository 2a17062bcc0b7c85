#include "engine/events/declare.h"

namespace topple {
namespace parameter {

Parameter<double> number(const char* id, Phrase label, const char* fallback) {
    return {{id, label, ParameterKind::Number, fallback}};
}

Parameter<double> angle(const char* id, Phrase label, const char* fallback) {
    return {{id, label, ParameterKind::Angle, fallback}};
}

Parameter<bool> flag(const char* id, Phrase label, bool fallback) {
    return {{id, label, ParameterKind::Flag, fallback}};
}

Parameter<std::string> text(const char* id, Phrase label, const char* fallback) {
    return {{id, label, ParameterKind::Text, fallback}};
}

Parameter<size_t> choice(const char* id, Phrase label, std::vector<Choice> choices) {
    const std::string first = choices.front().id;
    return {{id, label, ParameterKind::Choice, first, std::move(choices)}};
}

Parameter<Key> key() {
    return {{"key", TR("Parameters", "Key"), ParameterKind::Key}};
}

Parameter<double> color(const char* fallback) {
    return {{"color", TR("Parameters", "Color"), ParameterKind::Color, fallback}};
}

Parameter<OptionalIndex> layer() {
    return {{"layer", TR("Parameters", "Layer"), ParameterKind::Layer, ""}};
}

Parameter<OptionalIndex> chosenLayer() {
    return {{"layer", TR("Parameters", "Layer"), ParameterKind::Layer}};
}

Parameter<OptionalIndex> layout() {
    return {{"layout", TR("Parameters", "Layout"), ParameterKind::Layout}};
}

Parameter<TypeIndex> object(Phrase label) {
    return {{"object", label, ParameterKind::Object}};
}

Parameter<double> x(const char* fallback) {
    return number("x", TR("Parameters", "X"), fallback);
}

Parameter<double> y(const char* fallback) {
    return number("y", TR("Parameters", "Y"), fallback);
}

Parameter<OptionalIndex> objectOr(Phrase whenEmpty) {
    return {{.id = "object",
             .label = TR("Parameters", "Object"),
             .kind = ParameterKind::Object,
             .fallback = "",
             .whenEmpty = whenEmpty}};
}

Parameter<OptionalIndex> filterOr(Phrase whenEmpty) {
    return {{.id = "filter",
             .label = TR("Parameters", "Filter"),
             .kind = ParameterKind::Filter,
             .fallback = "",
             .whenEmpty = whenEmpty}};
}

Parameter<NumberOrName> numberOrName(const char* id, Phrase label, const char* fallback, Suggestions suggestions) {
    return {{.id = id,
             .label = label,
             .kind = ParameterKind::NumberOrText,
             .fallback = fallback,
             .suggestions = suggestions}};
}

Parameter<void> comparison() {
    return {{"op",
             TR("Parameters", "Comparison"),
             ParameterKind::Comparison,
             "=",
             {{"=", TR("Parameters", "equal to")},
              {"<>", TR("Parameters", "not equal to")},
              {"<", TR("Parameters", "less than")},
              {"<=", TR("Parameters", "at most")},
              {">", TR("Parameters", "greater than")},
              {">=", TR("Parameters", "at least")}}}};
}

Parameter<void> numberOrText(const char* id, Phrase label, const char* fallback) {
    return {{id, label, ParameterKind::NumberOrText, fallback}};
}

Parameter<void> variable(ParameterKind kind) {
    return {{"variable", TR("Parameters", "Variable"), kind}};
}

} // namespace parameter

KindBuilder::KindBuilder(KindDescriptor kind) : kind_(std::move(kind)), category_(kind_.name) {
    kind_.implementation = code_;
    if (kind_.role == KindRole::Object)
        for (const char* name :
             {"x", "y", "width", "height", "angle", "opacity", "visible", "layer", "depth", "uid", "destroyed"})
            numberField(name);
}

NumberField KindBuilder::numberField(const char* name) {
    code_->numbers.push_back({name});
    return {code_->numbers.size() - 1};
}

TextField KindBuilder::textField(const char* name) {
    code_->texts.push_back({name});
    return {code_->texts.size() - 1};
}

ListField KindBuilder::listField(const char* name) {
    code_->lists.push_back({name});
    return {code_->lists.size() - 1};
}

void KindBuilder::property(PropertyDescriptor descriptor) {
    kind_.properties.push_back(std::move(descriptor));
}

NumberField KindBuilder::numberProperty(PropertyDescriptor descriptor) {
    property(std::move(descriptor));
    return numberField(kind_.properties.back().id.c_str());
}

TextField KindBuilder::textProperty(PropertyDescriptor descriptor) {
    property(std::move(descriptor));
    return textField(kind_.properties.back().id.c_str());
}

void KindBuilder::trigger(const Cause& cause, const About& about) {
    trigger(cause, about, Parameters(), [](Runtime& /*runtime*/) { return true; });
}

void KindBuilder::comparison(const About& about, std::string_view expressionName) {
    const ExpressionDescriptor& subject = kind_.expressions.at(indexOfName(kind_.expressions, expressionName).value());
    const CompileExpression read = static_cast<const ExpressionCode&>(*subject.implementation).compile;
    const Phrase label = TR("Parameters", "Value");
    const ParameterDescriptor value = subject.result == ValueType::Text ? parameter::text("value", label).descriptor
                                                                        : parameter::number("value", label).descriptor;
    custom(InstructionRole::Test, about, Parameters(parameter::comparison(), Parameter<void>{value}),
           [read](const InstructionBinding& binding) {
               return filterStep(binding.self.type,
                                 compared(read({binding.self}), binding.number(0), binding.arguments[1].value),
                                 binding.isInverted);
           });
}

void KindBuilder::fieldExpression(const char* name, Phrase help, NumberField field) {
    customExpression({name, help, {}, ValueType::Number}, [field](const ExpressionBinding& binding) {
        return readColumn(binding.self, ValueType::Number, binding.self.base.numbers + field.index);
    });
}

void KindBuilder::fieldExpression(const char* name, Phrase help, Column column) {
    fieldExpression(name, help, NumberField{static_cast<size_t>(column)});
}

void KindBuilder::fieldExpression(const char* name, Phrase help, TextField field) {
    customExpression({name, help, {}, ValueType::Text}, [field](const ExpressionBinding& binding) {
        return readColumn(binding.self, ValueType::Text, binding.self.base.texts + field.index);
    });
}

void KindBuilder::customExpression(ExpressionDescriptor descriptor, CompileExpression compile) {
    auto code = std::make_shared<ExpressionCode>();
    code->compile = std::move(compile);
    descriptor.category = category_;
    descriptor.implementation = std::move(code);
    kind_.expressions.push_back(std::move(descriptor));
}

void KindBuilder::add(InstructionRole role, const About& about, std::vector<ParameterDescriptor> parameters,
                      CompileInstruction compile, const Cause* cause) {
    auto code = std::make_shared<InstructionCode>();
    code->compile = std::move(compile);
    code->cause = cause;
    code->traits = traits_;
    kind_.instructions.push_back({about.id, about.name, about.sentence, about.help, category_, role, about.push,
                                  std::move(parameters), std::move(code)});
}

} // namespace topple
