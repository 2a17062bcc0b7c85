#include "engine/events/declare.h"

#include "base/number_text.h"

namespace topple {

std::string setterIdFor(std::string_view propertyId) {
    std::string id = "set-";
    for (const char letter : propertyId) {
        const bool isCapital = letter >= 'A' && letter <= 'Z';
        id.append(isCapital ? "-" : "").push_back(isCapital ? static_cast<char>(letter - 'A' + 'a') : letter);
    }
    return id;
}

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

Parameter<Pickable> object(Phrase label) {
    return {{"object", label, ParameterKind::Object}};
}

Parameter<double> x(const char* fallback) {
    return number("x", TR("Parameters", "X"), fallback);
}

Parameter<double> y(const char* fallback) {
    return number("y", TR("Parameters", "Y"), fallback);
}

Parameter<std::optional<Pickable>> objectOr(Phrase whenEmpty) {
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

Parameter<NumberOrName> anyValue(const char* id, Phrase label, const char* fallback) {
    return numberOrName(id, label, fallback, Suggestions::None);
}

Parameter<std::string> tag(const char* fallback) {
    return {{.id = "tag",
             .label = TR("Parameters", "Tag"),
             .kind = ParameterKind::Text,
             .fallback = fallback,
             .suggestions = Suggestions::Tags}};
}

Parameter<std::string> sound() {
    return {{"sound", TR("Parameters", "Sound"), ParameterKind::Sound}};
}

Parameter<std::string> file() {
    return {{"file", TR("Parameters", "File"), ParameterKind::File}};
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
    if (kind_.role == KindRole::Object || kind_.role == KindRole::MixedFamily)
        for (const char* name : kColumnNames)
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

void KindBuilder::trigger(const Cause& cause, const About& about, Parameter<std::string> tag) {
    trigger(cause, about, Parameters(std::move(tag)),
            [](Runtime& runtime, const std::string& wanted) { return sameName(runtime.triggerTag, wanted); });
}

NumberField KindBuilder::setting(const PropertyDescriptor& descriptor, const SetterText& setter) {
    const NumberField field = numberField(descriptor.id.c_str());
    setting(field, descriptor, setter);
    return field;
}

void KindBuilder::setting(NumberField field, const PropertyDescriptor& descriptor, const SetterText& setter) {
    property(descriptor);
    const std::string id = setterIdFor(descriptor.id);
    const About about{id.c_str(), setter.name, setter.sentence, descriptor.help};
    if (descriptor.kind == PropertyKind::Flag) {
        action(about, Parameters(parameter::flag("value", descriptor.label)),
               [field](Instance self, bool isOn) { self[field] = isOn ? 1 : 0; });
    } else if (descriptor.kind == PropertyKind::Choice) {
        action(about, Parameters(parameter::choice("value", descriptor.label, descriptor.choices)),
               [field](Instance self, size_t choice) { self[field] = static_cast<double>(choice); });
    } else {
        const std::string fallback = numberText(descriptor.fallback.number());
        action(about, Parameters(parameter::number("value", descriptor.label, fallback.c_str())),
               [field, least = descriptor.minimum, most = descriptor.maximum](Instance self, double value) {
                   self[field] = std::clamp(value, least, most);
               });
    }
    if (setter.expression != nullptr)
        fieldExpression(setter.expression, descriptor.help, field);
}

NumberField KindBuilder::enabledSwitch(Phrase help) {
    const NumberField field = setting({.id = "enabled",
                                       .label = TR("Parameters", "Enabled"),
                                       .help = help,
                                       .kind = PropertyKind::Flag,
                                       .fallback = true},
                                      {TR("Objects", "Set enabled"), TR("Objects", "Set enabled to {value}")});
    condition({"is-enabled", TR("Objects", "Is enabled"), TR("Objects", "Is enabled"),
               TR("Objects", "Keeps the instances for which this is switched on.")},
              Parameters(), [field](Instance self) { return self[field] != 0; });
    return field;
}

void KindBuilder::comparison(const About& about, std::string_view expressionName) {
    const ExpressionDescriptor& subject = kind_.expressions.at(indexOfName(kind_.expressions, expressionName).value());
    const CompileExpression read = static_cast<const ExpressionCode&>(*subject.implementation).compile;
    const Phrase label = TR("Parameters", "Value");
    ParameterDescriptor value = subject.result == ValueType::Text ? parameter::text("value", label).descriptor
                                                                  : parameter::number("value", label).descriptor;
    if (subject.result == ValueType::Any)
        value.kind = ParameterKind::NumberOrText;
    custom(InstructionRole::Test, about, Parameters(parameter::comparison(), Parameter<void>{value}),
           [read, picks = kind_.role != KindRole::AlwaysThere](const InstructionBinding& binding) {
               NumberPtr test = compared(read({binding.self}), binding.number(0), binding.arguments[1].value);
               return picks ? filterStep(binding.self.type, std::move(test), binding.isInverted)
                            : testStep(std::move(test), binding.isInverted);
           });
}

void KindBuilder::steadyExpression(const char* name, Phrase help, double (*read)(const Runtime& runtime)) {
    customExpression({name, help, {}, ValueType::Number},
                     [node = steadyNumber(read)](const ExpressionBinding& /*binding*/) { return Operand{node}; });
}

void KindBuilder::fieldExpression(const char* name, Phrase help, NumberField field) {
    customExpression({name, help, {}, ValueType::Number}, [field](const ExpressionBinding& binding) {
        return readColumn(binding.self, ValueType::Number, field.index);
    });
}

void KindBuilder::fieldExpression(const char* name, Phrase help, Column column) {
    fieldExpression(name, help, NumberField{static_cast<size_t>(column)});
}

void KindBuilder::fieldExpression(const char* name, Phrase help, TextField field) {
    customExpression({name, help, {}, ValueType::Text}, [field](const ExpressionBinding& binding) {
        return readColumn(binding.self, ValueType::Text, field.index);
    });
}

void KindBuilder::customExpression(ExpressionDescriptor descriptor, CompileExpression compile) {
    auto code = std::make_shared<ExpressionCode>();
    code->compile = std::move(compile);
    code->countsItsScans = countsItsScans_;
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
                                  std::move(parameters), std::move(code), about.remembers, about.needsFunction});
}

void KindBuilder::add(InstructionRole role, const About& about, std::vector<ParameterDescriptor> parameters,
                      std::shared_ptr<const Handler> handler, const Cause* cause) {
    add(
        role, about, std::move(parameters),
        [handler = std::move(handler)](const InstructionBinding& binding) { return handlerStep(handler, binding); },
        cause);
}

void KindBuilder::add(const char* name, Phrase help, std::vector<ExpressionParameter> parameters,
                      std::shared_ptr<const Formula> formula) {
    const ValueType result = formula->form.result;
    customExpression({name, help, {}, result, std::move(parameters)},
                     [formula = std::move(formula)](const ExpressionBinding& binding) {
                         return formulaNode(formula, binding.arguments, binding.self);
                     });
}

} // namespace topple
