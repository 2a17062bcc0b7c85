#include "engine/catalogue.h"
#include "model/asset_edits.h"
#include "model/check_project.h"
#include "tests/support/projects.h"

#include <gmock/gmock.h>

namespace topple {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class AssetEdits : public testing::Test {
protected:
    std::string renamed(const std::string& path, const char* name) {
        const Result<std::string> result = renameAsset(project, builtInCatalogue(), path, name);
        return result ? *result : errorOf(result);
    }
    std::vector<Problem> problems() const { return checkProject(project, builtInCatalogue()); }

    Project project = projectFrom({.objects = R"({"name": "Title", "kind": "Text", "font": "assets/fonts/Bold.ttf"})"});
};

TEST_F(AssetEdits, EachKindHasItsFolderAndNoTwoSoundsShareAName) {
    EXPECT_EQ(importAsset(project, "jump.OGG", "a"), "assets/sounds/jump.ogg");
    EXPECT_EQ(importAsset(project, "jump.ogg", "a"), "assets/sounds/jump.ogg");
    EXPECT_EQ(importAsset(project, "Jump.wav", "b"), "assets/sounds/Jump-2.wav");
    EXPECT_EQ(importAsset(project, "Bold.ttf", "c"), "assets/fonts/Bold.ttf");
    EXPECT_EQ(importAsset(project, "../words.txt", "d"), "assets/data/words.txt");
    EXPECT_EQ(project.files->size(), 4U);
}

TEST_F(AssetEdits, ANewNameMustBeFreeAndStayAFileOfItsKindInItsFolder) {
    const std::string jump = importAsset(project, "jump.ogg", "a");
    importAsset(project, "coin.wav", "b");
    const std::string words = valueOf(addDataFile(project, "words"));
    EXPECT_THAT(renamed(jump, "Coin"), HasSubstr("already in use"));
    for (const char* name : {"../../project.json", ".hidden", "a:b"})
        EXPECT_THAT(renamed(words, name), HasSubstr("cannot be the name of a file"));
    EXPECT_THAT(renamed(words, "words.png"), HasSubstr("is a name for an image"));
    EXPECT_EQ(renamed(jump, "hop.2"), "assets/sounds/hop.2.ogg");
    EXPECT_EQ(renamed(words, "words.csv"), "assets/data/words.csv");
}

TEST_F(AssetEdits, AFontIsFollowedIntoPropertiesAndMissedWithAWarning) {
    ASSERT_EQ(problems().size(), 1U);
    EXPECT_EQ(problems()[0].severity, Severity::Warning);
    const std::string path = renamed(importAsset(project, "Bold.ttf", "c"), "Heavy");
    EXPECT_EQ(project.objects[0]->properties["font"].text(), "assets/fonts/Heavy.ttf");
    EXPECT_THAT(objectsUsingAsset(project, builtInCatalogue(), path), ElementsAre("Title"));
    removeAsset(project, builtInCatalogue(), path);
    EXPECT_TRUE(problems().empty());
}

TEST_F(AssetEdits, ASoundIsFollowedIntoEvents) {
    project = projectFrom({.events = R"({"then": [{"do": "Audio.play", "sound": "jump"}]})"});
    renamed(importAsset(project, "jump.ogg", "a"), "big hop");
    EXPECT_EQ(project.sheets[0]->events[0]->actions[0].arguments["sound"].text(), "big hop");
}

TEST_F(AssetEdits, TwoSoundsOfOneNameAreMarkedUntilOneIsRenamed) {
    project = projectFrom({});
    project.files = ProjectFiles{{"assets/jump.wav", std::string("a")}, {"assets/sounds/Jump.ogg", std::string("b")}};
    ASSERT_EQ(problems().size(), 1U);
    renamed(problems()[0].place.asset, "hop");
    EXPECT_TRUE(problems().empty());
}

} // namespace
} // namespace topple
