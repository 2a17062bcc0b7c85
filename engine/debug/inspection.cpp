#include "engine/debug/inspection.h"

#include "engine/events/declare.h"
#include "model/project_symbols.h"

namespace topple {
namespace {

Data shortened(const Data& value) {
    constexpr size_t kMostCharacters = 2000;
    const size_t end = byteOfCharacter(value.text(), kMostCharacters);
    return end < value.text().size() ? Data(value.text().substr(0, end) + "…") : value;
}

// "Ball" for the first, and "Ball(2)" for the third.
std::string nameInExpressions(Instance instance) {
    std::string name = instance.table.blueprint().object.name;
    if (instance.row > 0)
        name.append(1, '(').append(std::to_string(instance.row)).push_back(')');
    return name;
}

// Unless its text was too long to show whole.
void offerSetter(InspectedValue& shown, const Data& whole, const InstructionDescriptor& action, Tweak setter) {
    if (shown.value != whole)
        return;
    shown.parameter = &action.parameters.back();
    shown.setter = std::move(setter);
    shown.setter.action.name = action.id;
}

InspectedValue inspectVariable(Game& game, const VariableSymbol& variable, const ObjectSymbol& owner,
                               const PeekPlace& place) {
    const std::string expression = owner.hasInstances() ? owner.name + "." + variable.name : variable.name;
    Data value = game.peek(expression, place).value_or(Data());
    if (variable.initial.isFlag())
        value = value.flag();
    InspectedValue shown{variable.name, {}, shortened(value), expression};
    const bool isReachable = owner.hasInstances() || variable.lifetime == VariableSymbol::Lifetime::Global;
    if (const InstructionDescriptor* set = owner.kind->findInstruction("set", false);
        set != nullptr && isReachable && !variable.isConstant)
        offerSetter(shown, value, *set,
                    {{.object = owner.name, .arguments = {{"variable", variable.name}}}, place.instance});
    return shown;
}

// One kind or behavior of an instance, through the expressions and actions that it declares.
class ComponentInspector {
public:
    ComponentInspector(Game& game, Instance self)
        : game_(game),
          self_(self),
          kind_(*self.component().kind),
          behavior_(self.base.component > 0 ? self.component().name : std::string()) {}

    void addTo(std::vector<InspectedGroup>& groups) const {
        InspectedGroup settable{self_.component().name};
        InspectedGroup rest{.title = {TR("Debugger", "More about {0}"), settable.title}, .isSecondary = true};
        for (const ExpressionDescriptor& expression : kind_.expressions)
            if (std::optional<InspectedValue> value = inspect(expression))
                (value->parameter != nullptr ? settable : rest).values.push_back(std::move(*value));
        for (const PropertyDescriptor& property : kind_.properties)
            if (std::optional<InspectedValue> value = inspect(property))
                settable.values.push_back(std::move(*value));
        // A kind declares its own before those that all have.
        const auto isX = [](const InspectedValue& each) { return each.label.english() == "X"; };
        if (const auto x = std::find_if(settable.values.begin(), settable.values.end(), isX); behavior_.empty())
            std::rotate(settable.values.begin(), x, settable.values.end());
        for (InspectedGroup* group : {&settable, &rest})
            if (!group->values.empty())
                groups.push_back(std::move(*group));
    }

private:
    const std::string& objectName() const { return self_.table.blueprint().object.name; }

    // Null unless it takes just the value.
    const InstructionDescriptor* setterOf(std::string name) const {
        name.front() = lowerCase(name.substr(0, 1)).front();
        const InstructionDescriptor* action = kind_.findInstruction(setterIdFor(name), false);
        return action != nullptr && action->parameters.size() == 1 ? action : nullptr;
    }

    Tweak setterTweak() const { return {{.object = objectName(), .behavior = behavior_}, self_.uid()}; }

    std::optional<InspectedValue> inspect(const ExpressionDescriptor& expression) const {
        if (!expression.parameters.empty())
            return std::nullopt;
        const std::string member =
            std::string(behavior_.empty() ? 0 : 1, '.').append(behavior_).append(1, '.').append(expression.name);
        const Result<Data> value = game_.peek(objectName() + member, {.instance = self_.uid()});
        if (!value)
            return std::nullopt;
        InspectedValue shown{expression.name, expression.help, shortened(*value), nameInExpressions(self_) + member};
        const InstructionDescriptor* action = setterOf(expression.name);
        if (action != nullptr && isExpressionKind(action->parameters[0].kind))
            offerSetter(shown, *value, *action, setterTweak());
        return shown;
    }

    // Those that have a column and an action, but no expression.
    std::optional<InspectedValue> inspect(const PropertyDescriptor& property) const {
        const std::optional<size_t> field = indexOfName(codeOf(kind_).numbers, property.id);
        const InstructionDescriptor* action = setterOf(property.id);
        const bool isNumber = property.kind == PropertyKind::Number;
        if (!field || action == nullptr || (isNumber && findNamed(kind_.expressions, property.id) != nullptr))
            return std::nullopt;
        const double number = self_[NumberField{*field}];
        InspectedValue shown{property.label, property.help, number};
        if (property.kind == PropertyKind::Flag)
            shown.value = number != 0;
        else if (property.kind == PropertyKind::Choice && number < static_cast<double>(property.choices.size()))
            shown.value = property.choices[static_cast<size_t>(number)].id;
        else if (!isNumber)
            return std::nullopt;
        offerSetter(shown, Data(shown.value), *action, setterTweak());
        return shown;
    }

    Game& game_;
    Instance self_;
    const KindDescriptor& kind_;
    std::string behavior_;
};

std::string quotedForExpression(const std::string& text) {
    std::string source = "\"";
    for (const char letter : text)
        source.append(letter == '"' ? 2 : 1, letter);
    return source + '"';
}

} // namespace

Tweak InspectedValue::tweakTo(const Data& wanted) const {
    Tweak tweak = setter;
    const bool isLiteral = value.isText() && isExpressionKind(parameter->kind);
    tweak.action.arguments.set(parameter->id, isLiteral ? Data(quotedForExpression(wanted.text())) : wanted);
    return tweak;
}

std::vector<InspectedObject> inspectObjects(Game& game) {
    std::vector<InspectedObject> objects;
    for (const Table& table : game.world().tables()) {
        const ObjectType& object = table.blueprint().object;
        const double* uids = table.numbers(Column::Uid);
        objects.push_back({object.id,
                           object.name,
                           table.size(),
                           {uids, uids + std::min<size_t>(table.size(), InspectedObject::kMostListed)}});
    }
    return objects;
}

std::vector<InspectedGroup> inspectVariables(Game& game, EventId stoppedAt) {
    const Symbols& symbols = game.symbols();
    InspectedGroup locals{TR("Debugger", "Local variables")};
    for (const VariableSymbol* local : scopeOfEvent(game.project(), symbols, stoppedAt).locals)
        locals.values.push_back(inspectVariable(game, *local, symbols.system(), {.event = stoppedAt}));
    InspectedGroup globals{TR("Debugger", "Global variables")};
    for (const VariableSymbol& global : symbols.globals)
        globals.values.push_back(inspectVariable(game, global, symbols.system(), {}));
    InspectedGroup system{TR("Debugger", "The game")};
    for (const char* name : {"LayoutName", "time", "tickcount", "timescale", "ScrollX", "ScrollY", "ObjectCount"})
        if (const Result<Data> value = game.peek(name))
            system.values.push_back({std::string(name), {}, *value, name});
    std::vector<InspectedGroup> groups{std::move(locals), std::move(globals), std::move(system)};
    std::erase_if(groups, [](const InspectedGroup& group) { return group.values.empty(); });
    return groups;
}

std::vector<InspectedGroup> inspectInstance(Game& game, std::uint64_t uid) {
    const std::optional<Instance> instance = game.world().find(uid);
    const ObjectSymbol* object =
        instance ? game.symbols().findObject(instance->table.blueprint().object.name) : nullptr;
    if (object == nullptr || object->kind == nullptr || !object->hasInstances())
        return {};
    std::vector<InspectedGroup> groups;
    InspectedGroup variables{TR("Debugger", "Instance variables")};
    for (const VariableSymbol& variable : object->variables) {
        variables.values.push_back(inspectVariable(game, variable, *object, {.instance = uid}));
        variables.values.back().expression = nameInExpressions(*instance) + '.' + variable.name;
    }
    if (!variables.values.empty())
        groups.push_back(std::move(variables));
    ComponentInspector(game, *instance).addTo(groups);
    for (const Component& behavior : instance->table.blueprint().behaviors)
        if (behavior.kind != nullptr)
            ComponentInspector(game, instance->as(behavior)).addTo(groups);
    std::stable_partition(groups.begin(), groups.end(), [](const InspectedGroup& each) { return !each.isSecondary; });
    return groups;
}

} // namespace topple
