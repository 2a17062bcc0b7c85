#include "base/random.h"
#include "engine/catalogue.h"
#include "eventsheets/check_expression.h"
#include "model/project_symbols.h"
#include "tests/support/projects.h"

#include <gmock/gmock.h>

namespace topple {
namespace {

class ExpressionChecking : public testing::Test {
protected:
    // "faulty part | reason", or "" if there is no fault.
    std::string faultIn(const std::string& source, ValueType expected = ValueType::Unknown) const {
        const CheckedExpression checked = checkExpression(source, {&symbols}, expected);
        if (checked.diagnostics.empty())
            return "";
        const Diagnostic& first = checked.diagnostics.front();
        return source.substr(first.span.begin, first.span.end - first.span.begin) + " | " + first.message.english();
    }

    Symbols symbols = symbolsOf(
        projectFrom({.objects = R"({"name": "Ball", "variables": {"hp": 1}, "behaviors": [{"kind": "Physics"}]})",
                     .variables = R"("Score": 0, "Año": "x")"}),
        builtInCatalogue());
};

TEST_F(ExpressionChecking, AcceptsEveryFormOfName) {
    for (const char* source : {"score + BALL.HP", "Ball(2).Physics.VelocityX", "AÑO & 1", "System.dt", "Ball.System.X",
                               "Mouse.X(\"Main\")", "max(1, 2, 3)", "pi()", "Score ? 1 : \"no\""})
        EXPECT_EQ(faultIn(source), "") << source;
}

TEST_F(ExpressionChecking, UnderlinesTheFaultyPartAndSaysWhy) {
    using testing::StartsWith;
    EXPECT_EQ(faultIn("1 + Scoer"), "Scoer | “Scoer” is not known. Did you mean “Score”?");
    EXPECT_EQ(faultIn("Bal.X"), "Bal | There is no object “Bal”. Did you mean “Ball”?");
    EXPECT_EQ(faultIn("Ball.Physics.Mas"), "Mas | Physics has no “Mas”. Did you mean “Mass”?");
    EXPECT_EQ(faultIn("\"a\" + Score"), "\"a\" + Score | + adds numbers. To join text, use &.");
    EXPECT_THAT(faultIn("2 * Año"), StartsWith("Año | This is text"));
    EXPECT_THAT(faultIn("Año", ValueType::Number), StartsWith("Año | This is text"));
    EXPECT_EQ(faultIn("distance(1, 2)"),
              "distance(1, 2) | This has the wrong number of values. Write it as distance(x1, y1, x2, y2)");
    EXPECT_EQ(faultIn("(1 + 2"), "( | This “(” is never closed.");
    EXPECT_EQ(faultIn("1 +"), "+ | A value is missing after this.");
    EXPECT_EQ(faultIn("1 != 2"), "!= | Write “<>” instead of “!=”.");
    EXPECT_THAT(faultIn("1,5"), StartsWith(", | A comma cannot stand here"));
    EXPECT_THAT(faultIn("‘hi’"), StartsWith("‘ | Put text between straight"));
    EXPECT_EQ(faultIn("“hi"), "“hi | This text has no closing quote.");
    EXPECT_THAT(faultIn("Ball"), StartsWith("Ball | “Ball” is an object"));
    EXPECT_THAT(faultIn("Self.X"), StartsWith("Self | Self can only"));
    EXPECT_EQ(faultIn(""), " | Type a value.");
}

TEST_F(ExpressionChecking, RefusesWhatWouldOverflowTheStack) {
    for (const std::string piece : {"(", "-", "1+", "abs(", "1?1:"}) {
        std::string source;
        for (int count = 0; count < 50000; ++count)
            source += piece;
        EXPECT_THAT(faultIn(source + "1"), testing::HasSubstr("too deeply nested")) << piece;
    }
}

TEST_F(ExpressionChecking, AnyTextGetsATypeOrAnErrorWithinItsBounds) {
    const std::vector<std::string> words{"Ball", "Physics", "X", "hp", "Score", "Self", "System", "min",
                                         "left", ".",       ".", "(",  ")",     ",",    "?",      ":",
                                         "&",    "-",       "=", "1",  "\"",    "\xff", " "};
    Random random(4);
    for (int trial = 0; trial < 20000; ++trial) {
        std::string source;
        for (size_t count = random.index(10); count > 0; --count)
            source += words[random.index(words.size())];
        const CheckedExpression checked = checkExpression(source, {&symbols});
        ASSERT_TRUE(hasErrors(checked.diagnostics) || checked.tree.type != ValueType::Unknown) << source;
        for (const Diagnostic& diagnostic : checked.diagnostics)
            ASSERT_TRUE(diagnostic.span.begin <= diagnostic.span.end && diagnostic.span.end <= source.size()) << source;
    }
}

} // namespace
} // namespace topple
