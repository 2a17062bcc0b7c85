#pragma once

#include "engine/events/function_nodes.h"
#include "engine/events/handler_step.h"

// How an object kind or a behavior declares what it offers, each thing beside the code that runs it.
namespace topple {

// A parameter, and the C++ type in which its handler receives it.
template <class Value>
struct Parameter {
    ParameterDescriptor descriptor;
};

namespace parameter {

Parameter<double> number(const char* id, Phrase label, const char* fallback = "0");
Parameter<double> angle(const char* id, Phrase label, const char* fallback = "0");
Parameter<bool> flag(const char* id, Phrase label, bool fallback = true);
Parameter<std::string> text(const char* id, Phrase label, const char* fallback = "\"\"");
// The index of the choice.
Parameter<size_t> choice(const char* id, Phrase label, std::vector<Choice> choices);
Parameter<Key> key();
// As colorNumber gives it.
Parameter<double> color(const char* fallback);
// The first may be left empty, for the instruction's own default.
Parameter<OptionalIndex> layer();
Parameter<OptionalIndex> chosenLayer();
Parameter<OptionalIndex> layout();
Parameter<TypeIndex> object(Phrase label = TR("Parameters", "Object"));
Parameter<double> x(const char* fallback = "0");
Parameter<double> y(const char* fallback = "0");
// Each of these two may be left empty, which stands for `whenEmpty`.
Parameter<OptionalIndex> objectOr(Phrase whenEmpty);
Parameter<OptionalIndex> filterOr(Phrase whenEmpty);
Parameter<NumberOrName> numberOrName(const char* id, Phrase label, const char* fallback, Suggestions suggestions);

// Leaves it out of the sentence.
template <class Value>
Parameter<Value> extra(Parameter<Value> parameter) {
    parameter.descriptor.isExtra = true;
    return parameter;
}

// These reach no handler: an instruction that has one compiles itself.
Parameter<void> comparison();
Parameter<void> numberOrText(const char* id, Phrase label, const char* fallback = "0");
Parameter<void> variable(ParameterKind kind);

} // namespace parameter

template <class... Values>
struct Parameters {
    explicit Parameters(Parameter<Values>... each) : descriptors{std::move(each.descriptor)...} {}

    std::vector<ParameterDescriptor> descriptors;
};

struct About {
    const char* id;
    Phrase name;
    Phrase sentence;
    Phrase help;
    PushKind push = PushKind::None;
};

using CompileInstruction = std::function<CompiledInstruction(const InstructionBinding&)>;
using CompileExpression = std::function<Operand(const ExpressionBinding&)>;

class KindBuilder {
public:
    explicit KindBuilder(KindDescriptor kind);

    KindCode& code() { return *code_; }
    // For the instructions and expressions that follow.
    void category(Phrase name) { category_ = name; }
    void traits(std::any traits) { traits_ = std::move(traits); }

    NumberField numberField(const char* name);
    TextField textField(const char* name);
    ListField listField(const char* name);
    void property(PropertyDescriptor descriptor);
    // A property that each instance keeps in a column, and that events can therefore change.
    NumberField numberProperty(PropertyDescriptor descriptor);
    TextField textProperty(PropertyDescriptor descriptor);

    // See HandlerStep for the forms that a handler can take.
    template <class... Values, class Handler>
    void action(const About& about, Parameters<Values...> parameters, Handler handler) {
        custom(InstructionRole::Action, about, std::move(parameters), compilerFor<Values...>(std::move(handler)));
    }
    template <class... Values, class Handler>
    void condition(const About& about, Parameters<Values...> parameters, Handler handler) {
        custom(InstructionRole::Test, about, std::move(parameters), compilerFor<Values...>(std::move(handler)));
    }
    // The handler says whether this occurrence of the cause is the one that the event asks for.
    template <class... Values, class Handler>
    void trigger(const Cause& cause, const About& about, Parameters<Values...> parameters, Handler handler) {
        add(InstructionRole::Trigger, about, std::move(parameters.descriptors),
            compilerFor<Values...>(std::move(handler)), &cause);
    }
    void trigger(const Cause& cause, const About& about);

    template <class... Values>
    void custom(InstructionRole role, const About& about, Parameters<Values...> parameters, CompileInstruction compile,
                const Cause* cause = nullptr) {
        add(role, about, std::move(parameters.descriptors), std::move(compile), cause);
    }
    // A condition with the parameters "op" and "value", on one of this kind's expressions, which is declared first.
    void comparison(const About& about, std::string_view expressionName);

    // See function_nodes.h for the forms that the lambda can take.
    template <class Lambda, class... Labels>
    void expression(const char* name, Phrase help, Lambda lambda, Labels... labels) {
        const auto compile = [lambda](const ExpressionBinding& binding) {
            return functionNode(lambda, binding.arguments, binding.self);
        };
        customExpression({name,
                          help,
                          {},
                          valueTypeOf<typename SignatureOf<Lambda>::Value>(),
                          describe(OwnParametersOf<Lambda>(), labels...)},
                         compile);
    }
    void fieldExpression(const char* name, Phrase help, NumberField field);
    void fieldExpression(const char* name, Phrase help, Column column);
    void fieldExpression(const char* name, Phrase help, TextField field);
    void customExpression(ExpressionDescriptor descriptor, CompileExpression compile);

    KindDescriptor finish() { return std::move(kind_); }

private:
    template <class... Values, class Handler>
    static CompileInstruction compilerFor(Handler handler) {
        return [handler](const InstructionBinding& binding) {
            return CompiledInstruction{.step = std::make_shared<HandlerStep<Handler, Values...>>(handler, binding)};
        };
    }

    template <class Value>
    static constexpr ValueType valueTypeOf() {
        return std::is_same_v<Value, std::string> ? ValueType::Text : ValueType::Number;
    }

    template <class... Values, class... Labels>
    static std::vector<ExpressionParameter> describe(TypeList<Values...> /*types*/, Labels... labels) {
        static_assert(sizeof...(Values) == sizeof...(Labels), "Each of the lambda's parameters needs a label.");
        return {ExpressionParameter{labels, valueTypeOf<Values>()}...};
    }

    void add(InstructionRole role, const About& about, std::vector<ParameterDescriptor> parameters,
             CompileInstruction compile, const Cause* cause);

    KindDescriptor kind_;
    std::shared_ptr<KindCode> code_ = std::make_shared<KindCode>();
    Phrase category_;
    std::any traits_;
};

} // namespace topple
