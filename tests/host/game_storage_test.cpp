#include "player/storage/game_storage.h"

#include "tests/support/temp_folder.h"

#include <gmock/gmock.h>

namespace topple {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class StorageFile : public testing::Test {
protected:
    static std::vector<std::string> warningsOf(GameStorage& storage) {
        std::vector<std::string> texts;
        for (const Message& warning : storage.takeWarnings())
            texts.push_back(warning.english());
        return texts;
    }

    TempFolder folder;
    Path file = folder.path() / "games/one.json";
};

TEST_F(StorageFile, KeepsAnyKeyAndTextForTheNextRun) {
    const StoredTexts texts{{"", ""}, {"a", "1"}, {"A", "two\nlines \"ñ\""}, {"../x", std::string("a\0b", 3)}};
    {
        GameStorage storage(file);
        storage.apply({"gone", "1"});
        for (const auto& [key, text] : texts)
            storage.apply({key, text});
        storage.apply({"gone", std::nullopt});
    }
    EXPECT_EQ(GameStorage(file).texts(), texts);
    EXPECT_THAT(filesUnder(folder.path()), ElementsAre(file));
}

TEST_F(StorageFile, IsWrittenWhileTheGameRunsButNotAtOnce) {
    GameStorage storage(file);
    storage.flush();
    EXPECT_FALSE(exists(file));
    const auto began = std::chrono::steady_clock::now();
    for (int frame = 0; frame < 2000 && !exists(file); ++frame) {
        storage.apply({"frame", std::to_string(frame)});
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    EXPECT_TRUE(exists(file));
    EXPECT_GE(std::chrono::steady_clock::now() - began, std::chrono::seconds(1));
}

TEST_F(StorageFile, ThatIsDamagedIsKeptAside) {
    for (const char* damaged : {R"({"stored": [)", R"({"stored": [1]})"}) {
        folder.write("games/one.json", damaged);
        GameStorage storage(file);
        EXPECT_TRUE(storage.texts().empty());
        EXPECT_THAT(warningsOf(storage), ElementsAre(HasSubstr("one.json.damaged")));
        storage.apply({"a", "1"});
    }
    EXPECT_EQ(folder.read("games/one.json.damaged"), R"({"stored": [)");
    EXPECT_EQ(folder.read("games/one.json.damaged2"), R"({"stored": [1]})");
    EXPECT_EQ(GameStorage(file).texts().size(), 1U);
}

TEST_F(StorageFile, ThatCannotBeWrittenWarnsOnceAndIsTriedAgain) {
    const Path obstacle = folder.write("games", "a file where the folder should be");
    GameStorage storage(file);
    for (const char* text : {"1", "2"}) {
        storage.apply({"a", text});
        storage.flush();
    }
    EXPECT_THAT(warningsOf(storage), ElementsAre(HasSubstr("will not be kept")));
    std::filesystem::remove(obstacle);
    storage.flush();
    EXPECT_EQ(GameStorage(file).texts().at("a"), "2");
}

TEST_F(StorageFile, HasAPlainNameOfItsOwnThatOutlastsRenamingTheGame) {
    std::set<std::string> names;
    for (const std::string& name : std::vector<std::string>{"", "..", "../a", ".._a", "/a", "CON",
                                                            std::string(500, 'x'), std::string(501, 'x')}) {
        const Path fileName = storageFileNameOf({.name = name});
        EXPECT_EQ(fileName, fileName.filename());
        EXPECT_LT(fileName.string().size(), 100U);
        EXPECT_TRUE(names.insert(fileName.string()).second) << name;
    }
    EXPECT_EQ(storageFileNameOf({.name = "Old", .storageId = "k3"}),
              storageFileNameOf({.name = "New", .storageId = "k3"}));
}

} // namespace
} // namespace topple
