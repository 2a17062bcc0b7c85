#include "eventsheets/completion.h"

#include "base/names.h"
#include "engine/catalogue.h"
#include "model/project_symbols.h"
#include "tests/support/projects.h"

#include <gmock/gmock.h>

namespace topple {
namespace {

using testing::Contains;
using testing::IsEmpty;
using testing::IsSupersetOf;
using testing::Not;

class Completing : public testing::Test {
protected:
    // With the cursor at the end.
    std::vector<std::string> namesAfter(const std::string& typed) const {
        return namesOf(completionsAt(typed, typed.size(), scope).items);
    }
    std::string callAfter(const std::string& typed) const {
        const auto call = callAt(typed, typed.size(), scope);
        return call ? call->builtIn->name + " " + std::to_string(call->argument) : "";
    }

    const Symbols symbols = symbolsOf(
        projectFrom({.objects = R"({"name": "Ball", "variables": {"Lives": 3}, "behaviors": [{"kind": "Physics"}]})",
                     .events = R"({"function": "Jump"},
                                  {"function": "Mix", "returns": "number", "parameters": [{"name": "first"}, {"name": "second"}]})",
                     .variables = R"("Score": 0, "Añejo": 1)",
                     .settings = R"("families": [{"name": "Toys", "members": ["Ball"], "variables": {"Price": 2}}])"}),
        builtInCatalogue());
    Scope scope{&symbols};
};

TEST_F(Completing, AnEmptyFieldOffersVariablesObjectsAndFunctions) {
    EXPECT_THAT(namesAfter(""), IsSupersetOf({"Score", "Ball", "Mouse", "distance"}));
    EXPECT_THAT(namesAfter(""), Not(Contains("Self")));
    scope.self = findNamed(symbols.objects, "Ball");
    EXPECT_THAT(namesAfter("1 + "), Contains("Self"));
    EXPECT_THAT(namesAfter("self."), Contains("Lives"));
}

TEST_F(Completing, ADotOffersTheMembersWithThoseOfBehaviors) {
    EXPECT_THAT(namesAfter("Ball."), IsSupersetOf({"Lives", "X", "Physics", "Physics.VelocityX"}));
    EXPECT_THAT(namesAfter("Ball."), Not(Contains("Score")));
    EXPECT_THAT(namesAfter("ball(max(1, 2)).physics."), Contains("VelocityX"));
    EXPECT_THAT(namesAfter("Nothing."), IsEmpty());
}

TEST_F(Completing, TheBestMatchComesFirstAndLettersMayBeLeftOut) {
    EXPECT_EQ(namesAfter("sco").at(0), "Score");
    EXPECT_EQ(namesAfter("AÑ").at(0), "Añejo");
    EXPECT_EQ(namesAfter("Ball.x").at(0), "X");
    EXPECT_THAT(namesAfter("Ball.vlx"), Contains("Physics.VelocityX"));
    EXPECT_THAT(namesAfter("Ball.phvelx"), Contains("Physics.VelocityX"));
}

TEST_F(Completing, TheWholeNameAtTheCursorIsReplaced) {
    const Completions found = completionsAt("1 + distx * 2", 8, scope);
    EXPECT_EQ(found.replaced, (Span{4, 9}));
    EXPECT_EQ(found.items.at(0).insertion, "distance(");
}

TEST_F(Completing, NothingIsOfferedInsideTextOrANumber) {
    for (const char* typed : {"\"Sco", "\"Ball.", "12", "1."})
        EXPECT_THAT(namesAfter(typed), IsEmpty()) << typed;
}

TEST_F(Completing, TheCallTipFollowsTheInnermostCall) {
    EXPECT_EQ(callAfter("distance("), "distance 0");
    EXPECT_EQ(callAfter("distance(1, max(2, 3), (4 + "), "distance 2");
    EXPECT_EQ(callAfter("distance(len(\"a, b\""), "len 0");
    EXPECT_EQ(callAfter("distance(1, 2, 3, 4)"), "");
}

TEST_F(Completing, FunctionsThatReturnAValueAreOfferedWithACallTip) {
    EXPECT_THAT(namesAfter("Functions."), testing::ElementsAre("Mix"));
    EXPECT_EQ(completionsAt("mix", 3, scope).items.at(0).insertion, "Functions.Mix(");
    EXPECT_EQ(callAfter("Functions.Mix(1, "), "Mix 1");
}

TEST_F(Completing, ParametersAreOfferedOnlyWithinTheirFunction) {
    EXPECT_THAT(namesAfter("fir"), Not(Contains("first")));
    scope.enter(Event{.id = symbols.functions[1].declaration, .kind = EventKind::Function});
    EXPECT_EQ(namesAfter("fir").at(0), "first");
}

TEST_F(Completing, AFamilyIsOfferedAndItsVariablesOnItsMembers) {
    EXPECT_EQ(completionsAt("toy", 3, scope).items.at(0).category.english(), "Family");
    EXPECT_THAT(namesAfter("Toys."), IsSupersetOf({"Price", "X"}));
    EXPECT_THAT(namesAfter("Ball."), Contains("Price"));
}

TEST_F(Completing, AnyCursorInBrokenTextGivesASpanWithinIt) {
    const std::string text = ").(..)Ball).X(,\xC3 \"a\".Añ((.";
    for (size_t cursor = 0; cursor <= text.size(); ++cursor) {
        const Span span = completionsAt(text, cursor, scope).replaced;
        EXPECT_TRUE(span.begin <= cursor && cursor <= span.end && span.end <= text.size()) << cursor;
        EXPECT_FALSE(callAt(text, cursor, scope)) << cursor;
    }
}

} // namespace
} // namespace topple
