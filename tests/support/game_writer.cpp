#include "tests/support/game_writer.h"

#include "base/json.h"
#include "base/random.h"
#include "engine/catalogue.h"
#include "model/project_symbols.h"
#include "tests/support/sheet_text.h"

namespace topple {
namespace {

class GameWriter {
public:
    GameWriter(std::uint64_t seed, const GameRecipe& recipe) : random_(seed), recipe_(recipe) {
        const Project project = projectFrom({.objects = recipe.objects});
        const Symbols symbols = symbolsOf(project, builtInCatalogue());
        objects_ = namesOf(project.objects);
        for (const std::string& name : recipe.owners) {
            const size_t dot = name.find('.');
            const ObjectSymbol& object = *findNamed(symbols.objects, name.substr(0, dot));
            owners_.push_back({name, dot == std::string::npos
                                         ? object.kind
                                         : findNamed(object.behaviors, name.substr(dot + 1))->kind});
        }
    }

    Project write() {
        std::vector<std::string> instances(recipe_.instanceCount);
        for (size_t index = 0; index < instances.size(); ++index)
            instances[index] = jsonLine(Fields{{"object", anyOf(objects_)},
                                               {"x", random_.fraction() * 400},
                                               {"y", random_.fraction() * 400},
                                               {"variables", Fields{{"v", static_cast<double>(index)}}}});
        std::vector<std::string> events(recipe_.eventCount);
        std::generate(events.begin(), events.end(), [this] { return event(true); });
        events.emplace_back(R"({"group": "Group"})");
        return projectFrom(
            {recipe_.objects, commaSeparated(instances), commaSeparated(events), R"("v": 0)", recipe_.settings});
    }

private:
    struct Owner {
        std::string name;
        const KindDescriptor* kind;
    };

    enum class Wanted { Action, Test, TestOrTrigger, Trigger };

    template <class T>
    const T& anyOf(const std::vector<T>& items) {
        return items[random_.index(items.size())];
    }

    std::string number(size_t depth) {
        const size_t form = depth == 0 ? random_.index(2) : random_.index(5);
        if (form == 0)
            return anyOf(recipe_.numbers);
        if (form == 1)
            return anyOf(objects_) + anyOf<std::string>({".v", ".X", ".Y", ".v", ".X", "(1).v"});
        if (form == 2) {
            const std::string left = number(depth - 1);
            const std::string op =
                anyOf<std::string>({"+", "-", "*", "/", "%", "^", "<", ">=", "=", "&", "|", "? v :"});
            return "(" + left + " " + op + " " + number(depth - 1) + ")";
        }
        const Owner owner = anyOf(owners_);
        if (owner.kind->expressions.empty())
            return "v";
        const ExpressionDescriptor& builtIn = anyOf(owner.kind->expressions);
        std::vector<std::string> arguments;
        arguments.reserve(builtIn.parameters.size());
        for (const ExpressionParameter& parameter : builtIn.parameters)
            arguments.push_back((parameter.type == ValueType::Text ? "\"\" & " : "") + number(depth - 1));
        const std::string call = owner.name + "." + builtIn.name + "(" + commaSeparated(arguments) + ")";
        return builtIn.result == ValueType::Text ? "len(" + call + ")" : call;
    }

    Data argument(const ParameterDescriptor& parameter) {
        const auto usual = recipe_.arguments.find(parameter.id);
        if (usual != recipe_.arguments.end() && (!isExpressionKind(parameter.kind) || random_.index(8) > 0))
            return anyOf(usual->second);
        if (isExpressionKind(parameter.kind))
            return number(recipe_.expressionDepth);
        if (isComputableKind(parameter.kind) && random_.index(6) == 0)
            return Fields{{"expression", number(recipe_.expressionDepth)}};
        if (!parameter.choices.empty())
            return anyOf(parameter.choices).id;
        if (parameter.kind == ParameterKind::Object)
            return parameter.fallback == Data("") && random_.index(4) == 0 ? std::string() : anyOf(objects_);
        const std::map<ParameterKind, Data> names{{ParameterKind::Key, "A"},
                                                  {ParameterKind::Group, "Group"},
                                                  {ParameterKind::Color, "#123"},
                                                  {ParameterKind::Layer, "Main"},
                                                  {ParameterKind::Layout, "Level"}};
        return names.contains(parameter.kind) ? names.at(parameter.kind) : "v";
    }

    bool suits(const InstructionDescriptor& chosen, Wanted wanted) const {
        // Loops without a bound would only make the test slow.
        const bool isUnbounded =
            chosen.id == "while" || chosen.id == "for" || chosen.id == "repeat" || chosen.id == "spawn";
        if (isUnbounded || chosen.needsFunction || recipe_.leftOut.contains(chosen.id) ||
            chosen.role == InstructionRole::Else || chosen.isCondition() == (wanted == Wanted::Action))
            return false;
        return wanted == Wanted::TestOrTrigger || chosen.looksLikeTrigger() == (wanted == Wanted::Trigger);
    }

    Data instruction(Wanted wanted) {
        for (;;) {
            const Owner owner = anyOf(owners_);
            const InstructionDescriptor& chosen = anyOf(owner.kind->instructions);
            if (!suits(chosen, wanted))
                continue;
            Fields fields{{chosen.isCondition() ? "is" : "do", owner.name + "." + chosen.id},
                          {"not", chosen.canInvert() && random_.index(2) == 0}};
            for (const ParameterDescriptor& parameter : chosen.parameters)
                fields.append(parameter.id, argument(parameter));
            return fields;
        }
    }

    std::string event(bool isTopLevel) {
        Data::List conditions;
        if (random_.index(2) == 0)
            conditions.push_back(instruction(!isTopLevel              ? Wanted::Test
                                             : recipe_.favorsTriggers ? Wanted::Trigger
                                                                      : Wanted::TestOrTrigger));
        if (isTopLevel && !recipe_.gate.empty())
            conditions.push_back(valueOf(parseJson(recipe_.gate)));
        const Data::List actions{instruction(Wanted::Action), instruction(Wanted::Action)};
        return R"({"when": )" + jsonLine(conditions) + R"(, "then": )" + jsonLine(actions) + R"(, "events": [)" +
               (isTopLevel ? event(false) : "") + "]}";
    }

    Random random_;
    const GameRecipe& recipe_;
    std::vector<std::string> objects_;
    std::vector<Owner> owners_;
};

} // namespace

Project writeGame(std::uint64_t seed, const GameRecipe& recipe) {
    return GameWriter(seed, recipe).write();
}

} // namespace topple
