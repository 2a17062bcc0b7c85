#include "base/json.h"
#include "base/random.h"
#include "engine/catalogue.h"
#include "model/project_store.h"
#include "tests/support/paths.h"
#include "tests/support/played_game.h"

#include <gmock/gmock.h>

namespace topple {
namespace {

// Writes valid games out of everything in the catalogue, so a new instruction is covered as soon as it is declared.
class GameWriter {
public:
    GameWriter(std::uint64_t seed, std::vector<std::string> numbers) : random_(seed), numbers_(std::move(numbers)) {}

    Project write() {
        std::vector<std::string> instances;
        instances.reserve(60);
        for (int index = 0; index < 60; ++index)
            instances.push_back(jsonLine(Fields{{"object", anyOf(kObjects)},
                                                {"x", random_.fraction() * 400},
                                                {"y", random_.fraction() * 400},
                                                {"variables", Fields{{"v", index}}}}));
        std::vector<std::string> events(25);
        std::generate(events.begin(), events.end(), [this] { return event(true); });
        return projectFrom(
            {.objects =
                 R"({"name": "Plain", "variables": {"v": 0}}, {"name": "Words", "kind": "Text", "variables": {"v": 0}},
                                          {"name": "Tiles", "kind": "TiledBackground", "variables": {"v": 0}, "behaviors": [{"kind": "Physics"}]},
                                          {"name": "Body", "shape": "circle", "origin": [0, 1], "variables": {"v": 0}, "behaviors": [{"kind": "Physics", "ccd": true}]})",
             .instances = commaSeparated(instances),
             .events = commaSeparated(events),
             .variables = R"("v": 0)",
             .settings =
                 R"("assemblies": [{"name": "Pair", "instances": [{"object": "Body"}, {"object": "Plain", "x": 50}]}])"});
    }

private:
    struct Owner {
        std::string name;
        const KindDescriptor* kind;
    };

    inline static const std::vector<std::string> kObjects{"Plain", "Words", "Tiles", "Body"};

    template <class T>
    const T& anyOf(const std::vector<T>& items) {
        return items[random_.index(items.size())];
    }

    Owner anyOwner() {
        const auto kind = [](const char* id) {
            return &*std::find_if(builtInCatalogue().kinds.begin(), builtInCatalogue().kinds.end(),
                                  [&](const auto& each) { return each.id == id; });
        };
        return anyOf(std::vector<Owner>{{"System", kind("System")},
                                        {"System", kind("System")},
                                        {"Mouse", kind("Mouse")},
                                        {"Keyboard", kind("Keyboard")},
                                        {"Plain", kind("Sprite")},
                                        {"Words", kind("Text")},
                                        {"Tiles", kind("TiledBackground")},
                                        {"Body", kind("Sprite")},
                                        {"Body.Physics", kind("Physics")},
                                        {"Tiles.Physics", kind("Physics")}});
    }

    std::string number(int depth = 3) {
        const size_t form = depth == 0 ? random_.index(2) : random_.index(5);
        if (form == 0)
            return anyOf(numbers_);
        if (form == 1)
            return anyOf(kObjects) + anyOf<std::string>({".v", ".X", ".Y", ".v", ".X", "(1).v"});
        if (form == 2) {
            const std::string left = number(depth - 1);
            const std::string op =
                anyOf<std::string>({"+", "-", "*", "/", "%", "^", "<", ">=", "=", "&", "|", "? v :"});
            return "(" + left + " " + op + " " + number(depth - 1) + ")";
        }
        const Owner owner = anyOwner();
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
        if (isExpressionKind(parameter.kind))
            return number();
        if (isComputableKind(parameter.kind) && random_.index(6) == 0)
            return Fields{{"expression", number()}};
        if (!parameter.choices.empty())
            return anyOf(parameter.choices).id;
        const std::map<ParameterKind, Data> names{{ParameterKind::Key, "A"},
                                                  {ParameterKind::Color, "#123"},
                                                  {ParameterKind::Layer, "Main"},
                                                  {ParameterKind::Layout, "Level"},
                                                  {ParameterKind::Filter, ""},
                                                  {ParameterKind::Assembly, "Pair"},
                                                  {ParameterKind::Object, anyOf(kObjects)}};
        return names.contains(parameter.kind) ? names.at(parameter.kind) : "v";
    }

    Data instruction(bool isCondition, bool mayTrigger) {
        for (;;) {
            const Owner owner = anyOwner();
            const InstructionDescriptor& chosen = anyOf(owner.kind->instructions);
            // Loops without a bound would only make the test slow.
            const bool isUnbounded =
                chosen.id == "while" || chosen.id == "for" || chosen.id == "repeat" || chosen.id == "spawn";
            if (chosen.isCondition() != isCondition || isUnbounded || chosen.role == InstructionRole::Else ||
                (chosen.looksLikeTrigger() && !mayTrigger))
                continue;
            Fields fields{{isCondition ? "is" : "do", owner.name + "." + chosen.id},
                          {"not", chosen.canInvert() && random_.index(2) == 0}};
            for (const ParameterDescriptor& parameter : chosen.parameters)
                fields.append(parameter.id, argument(parameter));
            return fields;
        }
    }

    std::string event(bool isTopLevel) {
        Data::List conditions(random_.index(2));
        std::generate(conditions.begin(), conditions.end(), [&] { return instruction(true, isTopLevel); });
        const Data::List actions{instruction(false, false), instruction(false, false)};
        return R"({"when": )" + jsonLine(conditions) + R"(, "then": )" + jsonLine(actions) + R"(, "events": [)" +
               (isTopLevel ? event(false) : "") + "]}";
    }

    Random random_;
    std::vector<std::string> numbers_;
};

TEST(RandomGames, PlayTheSameInBatchesAndOneAtATime) {
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        const Project project = GameWriter(seed, {"1", "2", "30", "0.5", "200", "v", "0"}).write();
        PlayedGame batched(project, {.seed = seed});
        PlayedGame single(project, {.seed = seed, .runsInBatches = false});
        for (int frame = 0; frame < 8; ++frame)
            ASSERT_EQ(batched.tap("A").hash(), single.tap("A").hash()) << "seed " << seed << ", frame " << frame;
    }
}

TEST(RandomGames, ExtremeNumbersNeverAbortOrLeaveAnInstanceNowhere) {
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        PlayedGame game(
            GameWriter(seed, {"0", "-1", "1e-30", "1e-3", "1e6", "-1e14", "1e300", "(0 / 0)", "infinity", "40"})
                .write());
        for (int frame = 0; frame < 10; ++frame)
            game.tap("A").tap("Mouse.Left");
        const DrawList list = game.draw(Game::Overlay::Physics);
        for (const DrawItem& item : list.layers.at(0).items)
            ASSERT_TRUE(isFinite(item.placement.position) && isFinite(item.placement.size) &&
                        std::isfinite(item.placement.angle))
                << "seed " << seed;
    }
}

TEST(Determinism, TheHashDependsOnTheSeedAndTheInputAndNothingElse) {
    const auto hashOf = [](std::uint64_t seed, double aimY, bool hasNewIds) {
        Project project = valueOf(ProjectStore(sourceFolder() / "projects/cannon", builtInCatalogue()).load());
        for (Shared<Event>& event : project.sheets[0].edit().events)
            if (hasNewIds)
                renewIds(event.edit());
        PlayedGame game(project, {.seed = seed});
        game.input(PointerMove{{500, aimY}});
        return game.play(2).tap("Mouse.Left").play(200).hash();
    };
    EXPECT_EQ(hashOf(1, 300, false), hashOf(1, 300, true));
    EXPECT_NE(hashOf(1, 300, false), hashOf(2, 300, false));
    EXPECT_NE(hashOf(1, 300, false), hashOf(1, 300.001, false));
}

TEST(Workloads, SwarmGivesItsChecksum) {
    PlayedGame game(valueOf(ProjectStore(sourceFolder() / "tests/bench/swarm.json", builtInCatalogue()).load()));
    const Fields report = game.play(600).report();
    Vec2 position;
    double hp = 0;
    for (const Data& dot : report["instances"].list()) {
        position = position + Vec2{dot.fields()["x"].number(), dot.fields()["y"].number()};
        hp += dot.fields()["variables"].fields()["hp"].number();
    }
    EXPECT_NEAR(position.x, 20000738.666667, 1e-5);
    EXPECT_NEAR(position.y, 19921677.9, 1e-5);
    EXPECT_NEAR(hp, 54572.55, 1e-5);
    EXPECT_EQ(game.number("Score"), 157);
}

} // namespace
} // namespace topple
