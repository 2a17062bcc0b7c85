#include "base/json.h"
#include "eventsheets/expression.h"
#include "tests/model/saving/sample_folder.h"
#include "tests/support/played_game.h"

#include <clocale>

namespace topple {
namespace {

using testing::HasSubstr;

TEST(TypedFiles, CurlyQuotesMakeATextAsStraightOnesDo) {
    PlayedGame game(ProjectSketch{});
    EXPECT_EQ(game.text("“a” & „b“ & ”c”"), "abc");
    EXPECT_EQ(game.text("“say \"hi\"”"), "say \"hi\"");
    EXPECT_EQ(game.text("\"say “hi”\""), "say “hi”");
}

TEST(TypedFiles, ALocaleWithDecimalCommasChangesNothing) {
    const ProjectSketch sketch{R"({"name": "A", "opacity": "12.5"})", R"({"object": "A", "x": 1.25})"};
    const auto outcome = [&] {
        PlayedGame game(sketch);
        return game.text(R"(A.X + 0.5 & " " & A.Opacity & " " & float("2.5"))") +
               *filesOfProject(game.project(), builtInCatalogue()).at("");
    };
    const std::string usual = outcome();
    EXPECT_THAT(usual, testing::StartsWith("1.75 12.5 2.5"));

    const TempFolder locales;
    ASSERT_EQ(std::system(("localedef -i de_DE -f ISO-8859-1 '" + (locales.path() / "de_DE").string() + "'").c_str()),
              0);
    setenv("LOCPATH", locales.path().c_str(), 1);
    ASSERT_NE(std::setlocale(LC_ALL, "de_DE"), nullptr);
    ASSERT_STREQ(std::localeconv()->decimal_point, ",");
    EXPECT_EQ(outcome(), usual);
    std::setlocale(LC_ALL, "C");
}

TEST(TypedFiles, NamesInAnyScriptOrThatNoSystemAllowsSaveAndReopen) {
    const TempFolder folder;
    Project project;
    for (const char* name : {"Ñandú", "关卡", "CON", "a/b", "a:b", "Nul.", "level", "LEVEL"})
        project.sheets.emplace_back(Sheet{.id = SheetId::random(), .name = name});
    ProjectStore store(folder.path() / "Mes jeux é 游戏", builtInCatalogue());
    valueOf(store.save(project));
    const Project reopened = valueOf(store.load());
    EXPECT_EQ(namesOf(reopened.sheets), namesOf(project.sheets));
    std::set<std::string> paths;
    for (const Shared<Sheet>& sheet : reopened.sheets) {
        const std::string stem = Path(sheet->file.path).stem().string();
        EXPECT_EQ(safeFileName(stem), stem);
        EXPECT_TRUE(paths.insert(nameKey(sheet->file.path)).second) << sheet->file.path;
    }
}

TEST(FileLimits, NameWhatThereIsTooMuchOf) {
    std::string values(2UL * 30'000'001, ',');
    for (size_t at = 1; at < values.size(); at += 2)
        values[at] = '0';
    values.front() = '[';
    EXPECT_THAT(errorOf(parseJson(values + "]")), HasSubstr("more than 30000000 values"));

    const auto withObjects = [](size_t count) {
        return readProject({Fields{{"topple", 1}, {"objects", Data::List(count, Fields{{"name", "A"}})}}, {}});
    };
    EXPECT_EQ(errorOf(withObjects(100)), "");
    EXPECT_THAT(errorOf(withObjects(20'001)), HasSubstr("objects: There are more than 20000"));

    std::vector<Diagnostic> faults;
    parseExpression(quotedText(std::string(999'998, 'a')), faults);
    EXPECT_TRUE(faults.empty());
    parseExpression(quotedText(std::string(999'999, 'a')), faults);
    EXPECT_THAT(faults.at(0).message.english(), HasSubstr("longer than 1000000 bytes"));
}

} // namespace
} // namespace topple
