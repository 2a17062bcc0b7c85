// Runs every condition, action and expression of the catalogue, each in a frame of its own.
#include "base/json.h"
#include "engine/catalogue.h"
#include "tests/support/played_game.h"

#include <gmock/gmock.h>

namespace topple {
namespace {

struct Trial {
    const char* number = nullptr; // For every number. Null leaves the defaults.
    const char* text = nullptr;
    bool hasInstances = true;
    double PropertyDescriptor::* properties = nullptr; // The end of its range that each numeric property is set to.
};

const std::array<Trial, 8> kTrials{{
    {},
    {.hasInstances = false},
    {"0", R"("")", true, &PropertyDescriptor::minimum},
    {"-1", R"(".")"},
    {"1e15", R"(repeat("é ", 300))", true, &PropertyDescriptor::maximum},
    {"-1e15", R"("../../x" & newline & "{0}")"},
    {"0 / 0", R"("[[1e999]")"},
    {"loopindex + infinity", R"("1")"},
}};

class Walk {
public:
    Walk(const KindDescriptor& kind, const Trial& trial) : kind_(kind), trial_(trial) {
        owner_ =
            kind.role == KindRole::AlwaysThere ? kind.id : (kind.role == KindRole::Behavior ? "It." + kind.id : "It");
        for (const InstructionDescriptor& instruction : kind.instructions)
            addInstruction(instruction);
        for (const ExpressionDescriptor& expression : kind.expressions)
            addExpression(expression);
    }

    // Gives how many steps ran into a limit. The walk then goes on with the next, in a new game.
    size_t run() const {
        size_t halts = 0;
        for (size_t next = 0; next < steps_.size();) {
            const size_t first = next;
            PlayedGame game(project(first));
            for (; next < steps_.size() && game.halt() == nullptr; ++next)
                playStep(game, next);
            if (game.halt() == nullptr)
                game.tap("F9").tap("F10").play(2).draw(Game::Overlay::Physics);
            // Properties at their limits may stop it before any step, and then would do so every time.
            if (game.halt() != nullptr && game.number("Step") == 0)
                return steps_.size();
            halts += game.halt() != nullptr ? 1 : 0;
            // "Reset global variables" loses the count.
            if (game.halt() == nullptr && kind_.id != "System") {
                EXPECT_EQ(game.number("Done"), next - first);
            }
            EXPECT_THAT(game.haltMessage(), testing::Not(testing::HasSubstr("out of memory"))) << steps_[next - 1];
            game.hash();
        }
        return halts;
    }

private:
    static void playStep(PlayedGame& game, size_t step) {
        const bool isDown = step % 4 < 2;
        game.input(PointerMove{{100, 100}});
        game.input(ButtonChange{MouseButton::Left, isDown});
        game.input(ButtonChange{buttonNamed(step % 8 < 4 ? "Right" : "Up").value(), isDown});
        game.input(PadButtonChange{0, PadButton::A, isDown});
        game.input(TypedText{"é"});
        game.play(1).draw();
    }

    Data argumentFor(const ParameterDescriptor& parameter, size_t salt) const {
        const char* extreme = parameter.kind == ParameterKind::Text ? trial_.text : trial_.number;
        if (isExpressionKind(parameter.kind))
            return extreme != nullptr ? Data(extreme) : parameter.fallback;
        if (!parameter.choices.empty())
            return parameter.choices[trial_.number != nullptr ? salt % parameter.choices.size() : 0].id;
        if (isComputableKind(parameter.kind) && trial_.number != nullptr)
            return Fields{{"expression", salt % 2 == 0 ? trial_.number : trial_.text}};
        const std::map<ParameterKind, Data> names{
            {ParameterKind::Key, "Up"},       {ParameterKind::Color, "#123"},
            {ParameterKind::Layer, "Main"},   {ParameterKind::Layout, "Level"},
            {ParameterKind::Group, "Group"},  {ParameterKind::Assembly, "Pair"},
            {ParameterKind::Filter, ""},      {ParameterKind::Sound, "missing"},
            {ParameterKind::File, "missing"}, {ParameterKind::Object, std::array{"Other", "It", "Both"}.at(salt % 3)}};
        return names.contains(parameter.kind) ? names.at(parameter.kind) : "v";
    }

    void addInstruction(const InstructionDescriptor& instruction) {
        const size_t salt = steps_.size() + static_cast<size_t>(&trial_ - kTrials.data());
        Fields fields{{instruction.isCondition() ? "is" : "do", owner_ + "." + instruction.id}};
        for (const ParameterDescriptor& parameter : instruction.parameters)
            fields.append(parameter.id, argumentFor(parameter, salt));
        const std::string json = jsonLine(fields);
        const std::string stop = R"(], "then": [{"do": "System.stop-loop"}])";
        if (instruction.role == InstructionRole::Trigger)
            triggers_.push_back(R"({"when": [)" + json + "]}");
        else if (instruction.role == InstructionRole::Else)
            steps_.push_back(R"("events": [{"when": []}, {"when": [)" + json + "]}]");
        else
            steps_.push_back(instruction.isCondition() ? R"("events": [{"when": [)" + json + stop + "}]"
                                                       : R"("then": [)" + json + "]");
    }

    void addExpression(const ExpressionDescriptor& expression) {
        std::vector<std::string> arguments;
        for (const ExpressionParameter& parameter : expression.parameters) {
            const char* extreme = parameter.type == ValueType::Text ? trial_.text : trial_.number;
            arguments.emplace_back(extreme != nullptr ? extreme
                                                      : (parameter.type == ValueType::Text ? R"("Main")" : "1"));
        }
        const Fields set{{"do", "System.set"},
                         {"variable", "Result"},
                         {"value", owner_ + "." + expression.name + "(" + commaSeparated(arguments) + ")"}};
        steps_.push_back(R"("then": [)" + jsonLine(set) + "]");
    }

    std::string objects() const {
        Fields properties{{"kind", kind_.id}};
        for (const PropertyDescriptor& property : kind_.properties)
            if (trial_.properties != nullptr && property.kind == PropertyKind::Number)
                properties.append(property.id, property.*trial_.properties);
        Fields it{{"name", "It"}, {"variables", Fields{{"v", 0}}}};
        if (kind_.role == KindRole::Object)
            it.appendAll(properties);
        else if (kind_.role == KindRole::Behavior)
            it.append("behaviors", Data::List{Data(properties)});
        return jsonLine(it) +
               R"(, {"name": "Other", "behaviors": [{"kind": "Solid"}, {"kind": "Physics", "type": "fixed"}]})";
    }

    // Each step is a function, so that Return can be among them.
    Project project(size_t firstStep) const {
        const auto refill = [&](const std::string& object) {
            if (!trial_.hasInstances)
                return when({}, {object + ".destroy"});
            return when({"System.compare a=" + object + ".Count op=< b=2"},
                        {"System.create object=" + object + " x=100 y=100 + Step % 40"});
        };
        std::vector<std::string> events = triggers_;
        events.insert(events.end(),
                      {R"({"group": "Group"})", refill("It"), refill("Other"), when({}, {"System.add variable=Step"}),
                       when({"Keyboard.on-key-pressed key=F9"}, {"System.save"}),
                       when({"Keyboard.on-key-pressed key=F10"}, {"System.load"})});
        for (size_t step = firstStep; step < steps_.size(); ++step) {
            const std::string name = "Step" + std::to_string(step);
            events.push_back(R"({"function": ")" + name + R"(", )" + steps_[step] + "}");
            events.push_back(R"({"when": [{"is": "System.compare", "a": "tickcount", "b": )" +
                             std::to_string(step - firstStep) +
                             R"(}], "then": [{"do": "System.add", "variable": "Done"}, {"call": ")" + name + R"("}]})");
        }
        return projectFrom(
            {objects(), "", commaSeparated(events), R"("v": 0, "Step": 0, "Done": 0, "Result": "")",
             R"("families": [{"name": "Both", "members": ["It", "Other"]}], "assemblies": [{"name": "Pair", "instances": [{"object": "Other"}]}])"});
    }

    const KindDescriptor& kind_;
    const Trial& trial_;
    std::string owner_;
    std::vector<std::string> steps_;
    std::vector<std::string> triggers_;
};

std::vector<std::string> walkedKinds() {
    std::vector<std::string> ids;
    for (const KindDescriptor& kind : builtInCatalogue().kinds)
        if (kind.role == KindRole::AlwaysThere || kind.role == KindRole::Object || kind.role == KindRole::Behavior)
            ids.push_back(kind.id);
    return ids;
}

class CatalogueWalk : public testing::TestWithParam<std::string> {};

TEST_P(CatalogueWalk, EveryInstructionSurvivesDefaultExtremeAndNoInstanceArguments) {
    const auto& kinds = builtInCatalogue().kinds;
    const KindDescriptor& kind =
        *std::find_if(kinds.begin(), kinds.end(), [](const KindDescriptor& each) { return each.id == GetParam(); });
    for (const Trial& trial : kTrials) {
        SCOPED_TRACE("trial " + std::to_string(&trial - kTrials.data()));
        const Walk walk(kind, trial);
        const size_t halts = walk.run();
        // A huge number may well run into a limit, but the defaults never do.
        if (trial.number == nullptr) {
            EXPECT_EQ(halts, 0U);
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Kinds, CatalogueWalk, testing::ValuesIn(walkedKinds()),
                         [](const auto& each) { return each.param; });

} // namespace
} // namespace topple
