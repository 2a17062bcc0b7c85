#include "engine/catalogue.h"
#include "engine/debug/debugger.h"
#include "engine/debug/inspection.h"
#include "tests/support/played_game.h"

#include <gmock/gmock.h>

namespace topple {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Debugged : public testing::Test {
protected:
    void start(const std::vector<std::string>& events) {
        project = projectFrom(
            {.objects =
                 R"({"name": "A", "variables": {"v": 0, "word": "x"}, "behaviors": [{"kind": "Physics", "gravityScale": 0}]})",
             .instances =
                 R"({"object": "A", "x": 0, "variables": {"v": 1}}, {"object": "A", "x": 100, "variables": {"v": 2}},
                             {"object": "A", "x": 200, "variables": {"v": 3}})",
             .events = commaSeparated(events),
             .variables = R"("K": 0)"});
        game.emplace(project);
        game->observe(&debugger);
    }
    void playFrame() {
        debugger.beginFrame();
        game->step();
        debugger.endFrame();
    }
    const Event& event(size_t index) const { return *project.sheets[0]->events[index]; }
    std::string countsOf(const Instruction& condition) {
        const FrameTrace trace = debugger.tracer().trace(true);
        if (!trace.conditions.contains(condition.id))
            return "untested";
        const ConditionTrace& each = trace.conditions.at(condition.id);
        return std::to_string(each.pickedBefore) + ">" + std::to_string(each.pickedAfter) + " " +
               std::to_string(each.passes) + "/" + std::to_string(each.tests);
    }
    double peekAt(const DebugStop& stop, const char* expression) {
        return valueOf(game->peek(expression, {.event = stop.event})).number();
    }
    InspectedValue valueNamed(const std::vector<InspectedGroup>& groups, const std::string& label) const {
        for (const InspectedGroup& group : groups)
            for (const InspectedValue& value : group.values)
                if (value.label.english() == label)
                    return value;
        throw std::runtime_error("Nothing is called " + label);
    }

    Project project;
    std::optional<PlayedGame> game;
    std::function<void(const DebugStop&)> atStop;
    double now = 0;
    Debugger debugger{{[this]() -> Game& { return *game; }, [this](const DebugStop& stop) { atStop(stop); },
                       [this] { return ++now; }}};
};

TEST_F(Debugged, TheTraceSaysWhatEachConditionKeptAndWhichOneStoppedItsEvent) {
    start({when({"A.compare-x op=> value=50", "A.compare-variable variable=v op== value=3"}, {"A.destroy"}),
           when({"System.compare a=K b=1", "A.compare-x op=> value=0"}, {}), when({"System.for-each object=A"}, {}),
           when({"A.on-destroyed"}, {}), when({"Keyboard.on-key-pressed key=A"}, {})});
    playFrame();
    EXPECT_EQ(countsOf(event(0).conditions[0]), "3>2 1/1");
    EXPECT_EQ(countsOf(event(0).conditions[1]), "2>1 1/1");
    EXPECT_EQ(countsOf(event(1).conditions[0]), "0>0 0/1");
    EXPECT_EQ(countsOf(event(1).conditions[1]), "untested");
    EXPECT_EQ(countsOf(event(2).conditions[0]), "2>2 2/1");
    EXPECT_EQ(countsOf(event(3).conditions[0]), "3>1 1/1");
    const FrameTrace trace = debugger.tracer().trace(true);
    EXPECT_EQ(trace.conditions.at(event(0).conditions[1].id).kept.at(0).placement.position.x, 200);
    EXPECT_EQ(trace.framesSinceRun.size(), 3U);
    playFrame();
    EXPECT_EQ(debugger.tracer().trace(false).framesSinceRun.at(event(3).id), 1U);
}

TEST_F(Debugged, BreakpointsStopInLoopsTriggersAndFunctionsWhenTheirConditionHolds) {
    start(
        {when({"System.for-each object=A"}, {}), when({"A.on-destroyed"}, {}),
         R"({"function": "Hit", "parameters": [{"name": "by", "value": 0}], "then": [{"do": "System.add", "variable": "K", "value": "by"}]})",
         R"({"when": [{"is": "A.compare-x", "op": "<", "value": "50"}], "then": [{"call": "Hit", "args": {"by": "7"}}, {"do": "A.destroy"}]})"});
    debugger.breakpoints = {{event(0).id, "A.v > 1"}, {event(1).id, ""}, {event(2).id, "by = 7"}};
    std::vector<double> seen;
    atStop = [&](const DebugStop& stop) { seen.push_back(peekAt(stop, stop.event == event(2).id ? "by" : "A.v")); };
    playFrame();
    EXPECT_THAT(seen, ElementsAre(2, 3, 7, 1));
}

TEST_F(Debugged, AConditionThatCannotBeReadStopsTheGameAndSaysWhy) {
    start({when({}, {}), R"({"function": "F", "returns": "number"})"});
    std::vector<std::string> faults;
    atStop = [&](const DebugStop& stop) { faults.push_back(stop.faultInCondition.value().english()); };
    for (const char* condition : {"Nope", "Functions.F"}) {
        debugger.breakpoints = {{event(0).id, condition}};
        playFrame();
    }
    EXPECT_THAT(faults, ElementsAre(HasSubstr("Nope"), HasSubstr("could change the game")));
}

TEST_F(Debugged, EachStepByActionRunsOneAndAStepByEventSkipsWhatDoesNotRun) {
    start({when({}, {"System.add variable=K value=1", "System.add variable=K value=10"}),
           when({"System.compare a=1 b=2"}, {}), when({}, {"System.add variable=K value=100"})});
    debugger.breakpoints = {{event(0).id, ""}};
    for (const auto stride : {Debugger::Stride::Action, Debugger::Stride::Event}) {
        std::vector<double> seen;
        const double before = game->number("K");
        atStop = [&](const DebugStop& stop) {
            seen.push_back(peekAt(stop, "K") - before);
            debugger.stride = stride;
        };
        playFrame();
        EXPECT_EQ(seen,
                  stride == Debugger::Stride::Action ? std::vector<double>({0, 1, 11}) : std::vector<double>({0, 11}));
    }
}

TEST_F(Debugged, ValuesAreChangedThroughWhatInspectionOffersAndOnlyInThatInstance) {
    start({});
    const std::vector<InspectedGroup> second = inspectInstance(*game, 1);
    EXPECT_EQ(valueNamed(second, "X").value, Data(100));
    EXPECT_EQ(valueNamed(second, "VelocityX").expression, "A(1).Physics.VelocityX");
    valueOf(game->tweak(valueNamed(second, "VelocityY").tweakTo("30 * 2")));
    valueOf(game->tweak(valueNamed(second, "word").tweakTo("say \"hi\"")));
    valueOf(game->tweak(valueNamed(second, "Prevent rotation").tweakTo(true)));
    valueOf(game->tweak(valueNamed(inspectVariables(*game, {}), "K").tweakTo("5")));
    EXPECT_THAT(errorOf(game->tweak(valueNamed(second, "X").tweakTo("1 +"))), testing::Not(""));
    EXPECT_NEAR(game->play(60).number("A(1).Y"), 60, 0.01);
    EXPECT_EQ(game->text("A(0).Y & A(0).word & A(1).word & K"), "0xsay \"hi\"5");
    EXPECT_EQ(valueNamed(inspectInstance(*game, 1), "Prevent rotation").value, Data(true));
    valueOf(game->tweak(valueNamed(second, "Type").tweakTo("fixed")));
    EXPECT_EQ(game->play(1).number("A(1).Physics.Mass"), 0);
}

TEST_F(Debugged, TheProfilerGivesEachEventItsOwnTimeAndNoneOfAStops) {
    start({when({"System.repeat count=10"}, {"System.add variable=K value=1"}),
           when({}, {"System.add variable=K value=1"})});
    debugger.setProfiling(true);
    debugger.breakpoints = {{event(1).id, ""}};
    atStop = [&](const DebugStop& /*stop*/) { now += 1000; };
    playFrame();
    playFrame();
    // The clock moves on by 1 whenever it is read, which is as a step begins and as it ends.
    const FrameProfile profile = debugger.profiler()->profile();
    EXPECT_EQ(profile.ownTimes.at(event(0).id), 21);
    EXPECT_EQ(profile.ownTimes.at(event(1).id), 1);
    EXPECT_EQ(profile.events, 22);
    EXPECT_EQ(profile.physics, 1);
    EXPECT_LT(profile.behaviors, 10);
}

} // namespace
} // namespace topple
