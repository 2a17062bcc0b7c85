#pragma once

#include "engine/events/function_nodes.h"
#include "engine/events/steps.h"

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
// An object or a family.
Parameter<Pickable> object(Phrase label = TR("Parameters", "Object"));
Parameter<double> x(const char* fallback = "0");
Parameter<double> y(const char* fallback = "0");
// Each of these two may be left empty, which stands for `whenEmpty`.
Parameter<std::optional<Pickable>> objectOr(Phrase whenEmpty);
Parameter<OptionalIndex> filterOr(Phrase whenEmpty);
Parameter<NumberOrName> numberOrName(const char* id, Phrase label, const char* fallback, Suggestions suggestions);

// A number or a text, as it is given.
Parameter<NumberOrName> anyValue(const char* id, Phrase label, const char* fallback = "0");
// A text with the id "tag", for which a form offers the tags that are in use.
Parameter<std::string> tag(const char* fallback = "\"\"");
// The name of a sound, and the path of a data file. Neither need exist.
Parameter<std::string> sound();
Parameter<std::string> file();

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
    bool remembers = false;
    bool needsFunction = false;
};

// The action that changes a property, and the expression that reads it. The sentence has {value}.
struct SetterText {
    Phrase name;
    Phrase sentence;
    const char* expression = nullptr;
};

// "set-max-speed" for "maxSpeed".
std::string setterIdFor(std::string_view propertyId);

using CompileInstruction = std::function<CompiledInstruction(const InstructionBinding&)>;
using CompileExpression = std::function<Operand(const ExpressionBinding&)>;

class KindBuilder {
public:
    explicit KindBuilder(KindDescriptor kind);

    KindCode& code() { return *code_; }
    // For the instructions and expressions that follow.
    void category(Phrase name) { category_ = name; }
    void traits(std::any traits) { traits_ = std::move(traits); }
    // For the expressions that follow: see ExpressionCode.
    void countsItsScans(bool counts) { countsItsScans_ = counts; }

    NumberField numberField(const char* name);
    TextField textField(const char* name);
    ListField listField(const char* name);
    // `State` is copyable, and has `Data saved() const` and `static State restored(const Data&)`. The second gets the
    // value of the property of this name, or null, for a new instance; and anything at all from a saved game. One that
    // can grow large also has `size_t bytes() const`: see Runtime::noteGrowth. With `size_t leastJsonBytes() const`, a
    // game that is too large to save is refused before it is written out.
    template <class State>
    StateField<State> stateField(const char* name) {
        code_->states.push_back({name, [](const std::any& state) { return std::any_cast<const State&>(state).saved(); },
                                 [](const Data& saved) { return std::any(State::restored(saved)); }});
        if constexpr (requires(const State& state) { state.bytes(); })
            code_->states.back().bytes = [](const std::any& state) {
                return std::any_cast<const State&>(state).bytes();
            };
        if constexpr (requires(const State& state) { state.leastJsonBytes(); })
            code_->states.back().leastJsonBytes = [](const std::any& state) {
                return std::any_cast<const State&>(state).leastJsonBytes();
            };
        return {code_->states.size() - 1};
    }
    // Several kinds may declare the same one. The name is its key in saved games.
    template <class T>
    void service(const char* name) {
        const auto copy = []([[maybe_unused]] const Service& original) -> std::unique_ptr<Service> {
            if constexpr (std::is_base_of_v<CacheService, T>)
                return std::make_unique<T>();
            else
                return std::make_unique<T>(static_cast<const T&>(original));
        };
        code_->services.push_back(
            {name, &kServiceType<T>, []() -> std::unique_ptr<Service> { return std::make_unique<T>(); }, copy});
    }
    void during(Phase phase, std::function<void(Runtime& runtime, Instance self)> act) {
        code_->act.at(static_cast<size_t>(phase)) = std::move(act);
    }

    void property(PropertyDescriptor descriptor);
    // A property that each instance keeps in a column, and that events can therefore change.
    NumberField numberProperty(PropertyDescriptor descriptor);
    TextField textProperty(PropertyDescriptor descriptor);

    // A number, flag or choice that is a property and an action: for "maxSpeed", "set-max-speed" with the parameter
    // "value". A number is kept within the property's limits. The property's help serves the action and the expression.
    NumberField setting(const PropertyDescriptor& descriptor, const SetterText& setter);
    // For a field that is declared already.
    void setting(NumberField field, const PropertyDescriptor& descriptor, const SetterText& setter);
    // The property "enabled", the action "set-enabled" and the condition "is-enabled".
    NumberField enabledSwitch(Phrase help);

    // See Handler for the forms that the lambda can take.
    template <class... Values, class Lambda>
    void action(const About& about, Parameters<Values...> parameters, Lambda lambda) {
        add(InstructionRole::Action, about, std::move(parameters.descriptors),
            handlerFrom<Values...>(std::move(lambda)), nullptr);
    }
    // The role may also be Pick, for one that cannot be inverted, or PolledTrigger.
    template <class... Values, class Lambda>
    void condition(const About& about, Parameters<Values...> parameters, Lambda lambda,
                   InstructionRole role = InstructionRole::Test) {
        add(role, about, std::move(parameters.descriptors), handlerFrom<Values...>(std::move(lambda)), nullptr);
    }
    // The lambda says whether this occurrence of the cause is the one that the event asks for.
    template <class... Values, class Lambda>
    void trigger(const Cause& cause, const About& about, Parameters<Values...> parameters, Lambda lambda) {
        add(InstructionRole::Trigger, about, std::move(parameters.descriptors),
            handlerFrom<Values...>(std::move(lambda)), &cause);
    }
    // For the occurrences whose tag is the parameter's text, whatever its case.
    void trigger(const Cause& cause, const About& about, Parameter<std::string> tag);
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
        add(name, help, describe(OwnParametersOf<Lambda>(), labels...),
            formulaFrom(std::move(lambda), OwnParametersOf<Lambda>()));
    }
    // See steadyNumber.
    void steadyExpression(const char* name, Phrase help, double (*read)(const Runtime& runtime));
    void fieldExpression(const char* name, Phrase help, NumberField field);
    void fieldExpression(const char* name, Phrase help, Column column);
    void fieldExpression(const char* name, Phrase help, TextField field);
    void customExpression(ExpressionDescriptor descriptor, CompileExpression compile);

    KindDescriptor finish() { return std::move(kind_); }

private:
    template <class... Values, class... Labels>
    static std::vector<ExpressionParameter> describe(TypeList<Values...> /*types*/, Labels... labels) {
        static_assert(sizeof...(Values) == sizeof...(Labels), "Each of the lambda's parameters needs a label.");
        return {ExpressionParameter{labels, valueTypeOf<Values>()}...};
    }

    void add(InstructionRole role, const About& about, std::vector<ParameterDescriptor> parameters,
             CompileInstruction compile, const Cause* cause);

    void add(InstructionRole role, const About& about, std::vector<ParameterDescriptor> parameters,
             std::shared_ptr<const Handler> handler, const Cause* cause);
    void add(const char* name, Phrase help, std::vector<ExpressionParameter> parameters,
             std::shared_ptr<const Formula> formula);

    KindDescriptor kind_;
    std::shared_ptr<KindCode> code_ = std::make_shared<KindCode>();
    Phrase category_;
    std::any traits_;
    bool countsItsScans_ = false;
};

} // namespace topple
