#include "importer/events/row_arguments.h"
#include "importer/source/source_values.h"

namespace topple {
namespace {

// Makes Topple's instructions from one row of the table.
class RowApplier {
public:
    RowApplier(RowContext& context, const SourceInstruction& source, const KnownBehavior* behavior, bool isCondition,
               const MappingRow& row)
        : context_(context),
          source_(source),
          object_(*context.self),
          behavior_(behavior),
          isCondition_(isCondition),
          arguments_(context, source, row) {}

    void apply(const MappedStep& step, std::vector<Instruction>& made) {
        for (const MappedArgument& argument : step.arguments) {
            if (argument.name == "if")
                arguments_.expressionFor(argument.pattern);
            if (argument.name == "needs" && !holds(argument.pattern))
                throw RowDoesNotFit();
        }
        const size_t dot = step.target.find('.');
        const std::string owner = dot != std::string::npos ? step.target.substr(0, dot) : "";
        const std::string id = step.target.substr(dot + 1);
        context_.spellsSelf = !owner.empty() && owner != "Self" && owner != "Movements";
        if (id == "lacks")
            throw lackOf(step.arguments.front().name);
        if (id == "where")
            made.push_back(pickWhere(step));
        else if (id.starts_with('%'))
            made.push_back(helperCall(step));
        else if (owner == "Movements")
            addForEachBehavior(id, step, made);
        else if (id != "needless")
            made.push_back(instructionOf(ownerOf(owner), owner.empty() ? behavior_ : nullptr, id, step));
    }

    // Unless they say what Topple does anyway.
    void reportUnusedParameters(const MappingRow& row) const {
        if (row.front().target == "needless")
            return;
        for (const Field* parameter : arguments_.unused())
            if (!context_.conversion.tables.isHarmlessToDrop(slugOf(parameter->name), plainTextOf(parameter->value)))
                context_.conversion.report.add(
                    ImportTopic::Differences,
                    {TR("Import", "The parameter “{0}” of “{1}” has no counterpart, and is left out."), parameter->name,
                     source_.id},
                    object_.name);
    }

private:
    bool holds(const std::string& need) const {
        const std::map<std::string_view, bool> facts{{"inverted", source_.isInverted},
                                                     {"natural-size", object_.hasNaturalSize},
                                                     {"sprite", object_.plugin == "Sprite"},
                                                     {"one-parameter", arguments_.positionalCount() == 1}};
        return facts.contains(need) ? facts.at(need) : context_.conversion.idsInUse.contains(need);
    }

    const KnownObject& ownerOf(const std::string& owner) {
        if (owner.starts_with('$'))
            return arguments_.objectFor(owner);
        return owner == "System" ? context_.conversion.requiredObject(owner) : object_;
    }

    Instruction instructionOf(const KnownObject& object, const KnownBehavior* behavior, const std::string& id,
                              const MappedStep& step) {
        const KindDescriptor* kind = behavior != nullptr ? behavior->kind : object.kind;
        const InstructionDescriptor* descriptor = kind != nullptr ? kind->findInstruction(id, isCondition_) : nullptr;
        if (descriptor == nullptr)
            throw RowDoesNotFit();
        Instruction instruction = madeInstruction(object.name, id);
        instruction.behavior = behavior != nullptr ? behavior->name : "";
        instruction.isInverted = source_.isInverted;
        for (const ParameterDescriptor& parameter : descriptor->parameters)
            if (const MappedArgument* mapped = findNamed(step.arguments, parameter.id))
                appendUnless(instruction.arguments, parameter.id, arguments_.argumentFor(parameter, mapped->pattern),
                             {});
        return instruction;
    }

    Instruction pickWhere(const MappedStep& step) {
        context_.spellsSelf = true;
        const std::string test = arguments_.expressionFor(step.arguments.front().pattern);
        return madeInstruction("System", "pick-where",
                               {{"object", object_.name}, {"test", source_.isInverted ? '(' + test + ") = 0" : test}});
    }

    Instruction helperCall(const MappedStep& step) {
        context_.spellsSelf = true;
        Fields values;
        for (const MappedArgument& argument : step.arguments)
            if (argument.name != "needs")
                values.append(argument.name, arguments_.expressionFor(argument.pattern));
        return madeInstruction(kFunctionsObject, context_.conversion.helper(step.target.substr(1)), std::move(values));
    }

    void addForEachBehavior(const std::string& id, const MappedStep& step, std::vector<Instruction>& made) {
        for (const KnownBehavior& behavior : object_.behaviors)
            if (behavior.kind != nullptr && behavior.kind->findInstruction(id, isCondition_) != nullptr)
                made.push_back(instructionOf(object_, &behavior, id, step));
    }

    RowContext& context_;
    const SourceInstruction& source_;
    const KnownObject& object_;
    const KnownBehavior* behavior_;
    bool isCondition_;
    RowArguments arguments_;
};

// As in `Ball.UID = 3`, or with the two as the sides of a comparison.
bool hasTypedUid(const Instruction& row) {
    if (row.name == "uid-exists" || row.name == "pick-by-uid")
        return numberConstantOf(row.arguments["uid"].text()).has_value();
    std::string text;
    for (const Field& argument : row.arguments)
        text.append(argument.value.text()).append(" ");
    const std::vector<Token> tokens = tokenize(text);
    const auto isUid = [&](size_t at) { return at < tokens.size() && sameName(tokens[at].text, "UID"); };
    const auto isNumber = [&](size_t at) { return at < tokens.size() && tokens[at].kind == TokenKind::Number; };
    for (size_t at = 1; at < tokens.size(); ++at) {
        const std::string sign = text.substr(tokens[at].span.begin, tokens[at].span.end - tokens[at].span.begin);
        if ((sign == "=" || sign == "<>") &&
            ((isUid(at - 1) && isNumber(at + 1)) || (isNumber(at - 1) && isUid(at + 3))))
            return true;
    }
    return false;
}

// Topple's layers are side by side, so what was said of a layer is said of each that was in it.
void repeatForSubLayers(const RowContext& context, std::vector<Instruction>& made) {
    if (made.size() != 1 || (made[0].name != "set-layer-visible" && made[0].name != "set-layer-opacity"))
        return;
    std::set<std::string> seen;
    for (size_t index = 0; index < made.size(); ++index) {
        for (const SourceLayout& layout : context.conversion.source.layouts) {
            for (const SourceLayer& layer : layout.layers) {
                if (layer.parent.empty() || (!layer.isOwnVisible && made[0].arguments["visible"].flag()) ||
                    !sameName(layer.parent, made[index].arguments["layer"].text()) ||
                    !seen.insert(layer.settings.name).second)
                    continue;
                made.push_back(madeInstruction("System", made[0].name, made[0].arguments));
                made.back().arguments.set("layer", layer.settings.name);
            }
        }
    }
}

} // namespace

std::vector<Instruction> convertInstruction(RowContext& context, const SourceInstruction& source, bool isCondition) {
    context.self = nullptr;
    if (source.form == SourceInstruction::Form::Script)
        throw lackOf("javascript");
    if (auto made = convertFunctionRow(context, source, isCondition))
        return std::move(*made);
    const KnownObject& object = context.conversion.requiredObject(source.object);
    const KnownBehavior* behavior = object.behaviorCalled(source.behavior);
    if (!source.behavior.empty() && (behavior == nullptr || behavior->kind == nullptr))
        throw NoCounterpart{ImportTopic::AddOns,
                            {TR("Import", "The behavior “{0}” has no counterpart."),
                             behavior != nullptr ? behavior->id : source.behavior}};
    const std::string& owner = behavior != nullptr ? behavior->id : object.plugin;
    for (const MappingRow* row :
         context.conversion.tables.rowsFor(owner, behavior != nullptr, isCondition, source.number, slugOf(source.id))) {
        try {
            std::vector<Instruction> made;
            RowApplier applier(context, source, behavior, isCondition, *row);
            for (const MappedStep& step : *row)
                applier.apply(step, made);
            applier.reportUnusedParameters(*row);
            if (std::any_of(made.begin(), made.end(), hasTypedUid))
                context.conversion.report.add(
                    ImportTopic::Differences,
                    TR("Import", "Instances have new UIDs, so one that is typed as a number is wrong."),
                    originalTextOf(source));
            repeatForSubLayers(context, made);
            return made;
        } catch (const RowDoesNotFit&) {
            continue;
        }
    }
    if (object.isPlaceholder && behavior == nullptr)
        throw object.lack();
    throw NoCounterpart{ImportTopic::OtherRows, {TR("Import", "“{0}” of {1} has no counterpart."), source.id, owner}};
}

std::string originalTextOf(const SourceInstruction& source) {
    if (source.form == SourceInstruction::Form::Script)
        return source.id;
    std::string text = source.isInverted ? "not " : "";
    for (const std::string& owner : {source.object, source.behavior})
        text += owner.empty() ? "" : owner + " › ";
    text += source.id;
    for (const Field& parameter : source.parameters)
        text += (&parameter == source.parameters.begin() ? " (" : ", ") + plainTextOf(parameter.value);
    return source.parameters.empty() ? text : text + ')';
}

} // namespace topple
