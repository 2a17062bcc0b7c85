#include "tests/support/played_game.h"

#include <gmock/gmock.h>

namespace topple {
namespace {

Project withDataFile(const std::string& bytes, const std::string& objects = {}) {
    Project project = projectFrom({.objects = objects});
    project.files.edit().emplace("assets/data.txt", bytes);
    return project;
}

TEST(DataFiles, OneThatIsNotUtf8IsReadAsWindows1252) {
    EXPECT_EQ(PlayedGame(withDataFile("caf\xE9 \x80\x9F\r\n")).text(R"(FileText("data"))"), "café €Ÿ\n");
    EXPECT_EQ(PlayedGame(withDataFile("café \uFFFD")).text(R"(FileText("data"))"), "café \uFFFD");
}

TEST(DataFiles, AWarningNamesTheFile) {
    const std::string list = R"({"name": "List", "kind": "Array", "file": "assets/data.txt"})";
    EXPECT_THAT(PlayedGame(withDataFile("[1,\n2 3]", list)).warnings(),
                testing::ElementsAre(testing::HasSubstr("assets/data.txt:2: ")));
    EXPECT_THAT(PlayedGame(withDataFile("{}", list)).warnings(),
                testing::ElementsAre(testing::HasSubstr("assets/data.txt: An array needs")));
}

} // namespace
} // namespace topple
