#include "base/json.h"
#include "base/number_text.h"
#include "base/text.h"
#include "tests/support/projects.h"
#include "tests/support/temp_folder.h"

#include <gmock/gmock.h>

namespace topple {
namespace {

using testing::HasSubstr;

TEST(NumberText, IsShortAndHasNoExponentInTheEverydayRange) {
    EXPECT_EQ(numberText(0.1 + 0.2), "0.30000000000000004");
    EXPECT_EQ(numberText(-0.0), "0");
    EXPECT_EQ(numberText(1e16), "10000000000000000");
    EXPECT_EQ(numberText(0.00001), "0.00001");
    EXPECT_EQ(numberText(-HUGE_VAL), "-Infinity");
    EXPECT_EQ(roundedNumberText(0.1 + 0.2), "0.3");
    EXPECT_EQ(roundedNumberText(-1e-12), "0");
}

TEST(NumberText, ReadsOnlyWhatIsANumber) {
    EXPECT_EQ(parseNumber(" -2.5 "), -2.5);
    EXPECT_EQ(parseNumber("1,5"), std::nullopt);
    EXPECT_EQ(parseNumber("1e999"), std::nullopt);
    EXPECT_FALSE(parseLeadingNumber("information"));
    EXPECT_EQ(parseLeadingNumber("+3px")->value, 3);
}

TEST(Names, IgnoreCaseAndHowAccentsAreEncodedInAnyScript) {
    EXPECT_TRUE(sameName("CAÑÓN", "cañón"));
    EXPECT_TRUE(sameName("caf\u00e9", "CAFE\u0301"));
    EXPECT_TRUE(sameName("Мяч", "мЯЧ"));
    EXPECT_FALSE(sameName("cafe", "café"));
    EXPECT_TRUE(isIdentifier("得点_2"));
    EXPECT_FALSE(isIdentifier("2fast"));
    EXPECT_FALSE(isIdentifier("my ball"));
    EXPECT_FALSE(isIdentifier("bad\xff"));
}

TEST(Names, SuggestOnlyWhatIsClose) {
    EXPECT_EQ(closestMatch("Scoer", {"Lives", "Score"}), "Score");
    EXPECT_EQ(closestMatch("Banana", {"Lives", "Score"}), std::nullopt);
}

TEST(Json, ReadsTheEncodingsThatWindowsSaves) {
    const Data expected = Fields{{"a", "é😀"}};
    EXPECT_EQ(valueOf(parseJson("\xEF\xBB\xBF{\"a\":\r\n\"é😀\"}")), expected);
    const std::u16string wide = u"\uFEFF{\"a\": \"é😀\"}";
    std::string littleEndian;
    std::string bigEndian;
    for (const char16_t unit : wide) {
        littleEndian += {static_cast<char>(unit & 255U), static_cast<char>(unit >> 8U)};
        bigEndian += {static_cast<char>(unit >> 8U), static_cast<char>(unit & 255U)};
    }
    EXPECT_EQ(valueOf(parseJson(littleEndian)), expected);
    EXPECT_EQ(valueOf(parseJson(bigEndian)), expected);
}

TEST(Json, NamesTheLineAndTheCauseOfAMistake) {
    const auto expectError = [](std::string_view text, int line, const char* cause) {
        const Result<Data> parsed = parseJson(text);
        ASSERT_FALSE(parsed) << text;
        EXPECT_EQ(parsed.error().line, line) << text;
        EXPECT_THAT(parsed.error().cause.english(), HasSubstr(cause));
    };
    expectError("", 1, "empty");
    expectError("{\n\"a\": 1,\n,}", 3, "not valid JSON");
    expectError("[\n,]", 2, "not valid JSON");
    expectError("/* one\ntwo */ {\n/* three }", 3, "comment is not closed");
    EXPECT_EQ(jsonLine(parseJson("{ // a\n\"b\\\"//\": [\",]\", /*,*/], }").value()), R"({"b\"//": [",]"]})");
    expectError("{\n# note\n}", 2, "starts with //");
    expectError("{\n\"a\": [1,\n2", 3, "ends too early");
    expectError("{\n<<<<<<< HEAD\n}", 2, "merge conflict");
    expectError("{\"a\":\n\"caf\xe9\"}", 2, "UTF-8");
    expectError("{\"a\": 1\n\"b\": 2}", 2, "expected '}'");
    EXPECT_EQ(errorOf(parseJson(R"({"a": [{"x": 1, "x": 2}]})")), "a[0].x: The key “x” is given twice.");
    EXPECT_THAT(errorOf(parseJson(std::string(100000, '['))), HasSubstr("levels deep"));
}

TEST(Json, KeepsAnIntegerThatADoubleWouldRound) {
    const std::string text = R"({"sid": 18446744073709551615, "b": [-9007199254740993, 0.1, null]})";
    EXPECT_EQ(jsonLine(valueOf(parseJson(text))), text);
}

TEST(Files, AFailedWriteChangesNoneOfTheFilesAndLeavesNothingBehind) {
    const TempFolder folder;
    const Path first = folder.write("first", "old");
    folder.write("blocker", "");
    const Status status = writeFilesAtomically({{first, "new"}, {folder.path() / "blocker" / "second", "new"}});
    EXPECT_THAT(errorOf(status), HasSubstr("second: Cannot be written"));
    EXPECT_EQ(folder.read("first"), "old");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 2);
}

TEST(Files, NamesAreSafeOnEverySystemAndPathsStayInside) {
    EXPECT_EQ(safeFileName("A/B: c?"), "A_B_ c_");
    EXPECT_EQ(safeFileName("con"), "_con");
    EXPECT_EQ(safeFileName(".."), "_.._");
    EXPECT_EQ(containedPath("objects\\./Ball.json"), "objects/Ball.json");
    EXPECT_EQ(containedPath("a/../../b"), std::nullopt);
    EXPECT_EQ(containedPath("/b"), std::nullopt);
}

} // namespace
} // namespace topple
