#include "base/random.h"
#include "engine/catalogue.h"
#include "engine/debug/debugger.h"
#include "engine/debug/inspection.h"
#include "engine/live/edit_guard.h"
#include "engine/playback/replays.h"
#include "model/project_store.h"
#include "tests/editor/random_edits/random_editor.h"
#include "tests/support/paths.h"
#include "tests/support/projects.h"
#include "tests/support/temp_folder.h"

#include <QProcess>
#include <gmock/gmock.h>

namespace topple {
namespace {

std::vector<std::string> exampleNames() {
    std::vector<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator(sourceFolder() / "projects"))
        if (entry.is_directory())
            names.push_back(entry.path().filename().string());
    std::ranges::sort(names);
    return names;
}

// Plays an example with random input, live edits, tweaks and changes of layout. TOPPLE_SEEDS=N plays more.
class RandomRewinds : public testing::TestWithParam<std::string> {
protected:
    static constexpr std::uint64_t kFrames = 3000;

    InputEvent anyInput() {
        constexpr std::array kButtons{"Left", "Right", "Up", "Down", "Space",      "Enter",
                                      "W",    "A",     "S",  "D",    "Mouse.Left", "Mouse.Left"};
        const Vec2 point{random.fraction() * project.viewport.x, random.fraction() * project.viewport.y};
        switch (random.index(8)) {
        case 0:
        case 1:
            return PointerMove{point};
        case 2:
            return PadAxisMove{0, static_cast<PadAxis>(random.index(4)), random.fraction() * 2 - 1};
        default:
            return ButtonChange{*buttonNamed(kButtons.at(random.index(kButtons.size()))), random.index(2) == 0};
        }
    }

    void editAtRandom(Playthrough& play, RandomEditor& editor) {
        Project draft = project;
        if (!(editor.*editor.anyEdit().make)(draft) || guard.newErrorIn(draft, project) || !play.edit(draft))
            return;
        project = draft;
        ++edits;
    }

    // The other runs do none of this, and must not differ for it.
    void lookAround(Game& game) {
        game.draw(Game::Overlay::Physics);
        inspectVariables(game, {});
        for (const InspectedObject& object : inspectObjects(game))
            if (object.count > 0)
                inspectInstance(game, object.uids.front());
    }

    void record(Playthrough& play, std::uint64_t seed) {
        RandomEditor editor(seed);
        Debugger debugger({[&]() -> Game& { return play.game(); }, [&](const DebugStop&) { lookAround(play.game()); }});
        play.observe(&debugger);
        play.begin();
        hashes = {play.game().hash()};
        while (play.frame() < kFrames && play.game().halt() == nullptr) {
            if (random.index(4) == 0)
                play.input(anyInput());
            if (random.index(60) == 0)
                editAtRandom(play, editor);
            if (play.frame() % 500 == 250) {
                const std::string& layout = project.layouts[random.index(project.layouts.size())]->name;
                valueOf(play.tweak({{.object = "System", .name = "go-to-layout", .arguments = {{"layout", layout}}}}));
            }
            debugger.beginFrame();
            debugger.stride = play.frame() % 200 == 0 ? Debugger::Stride::Action : Debugger::Stride::Run;
            play.step();
            hashes.push_back(play.game().hash());
        }
        play.observe(nullptr);
    }

    void expectRewindsToPlayOnAlike(Playthrough& play) {
        for (int round = 0; round < 12; ++round) {
            play.seek(play.recording().playheadAt(random.index(kFrames)));
            for (int frame = 0; frame < 100 && play.isInPast(); ++frame, play.step())
                ASSERT_EQ(play.game().hash(), hashes[play.frame()]) << "frame " << play.frame();
        }
    }

    void expectAnotherProcessToPlayAlike(const Recording& recording) const {
        GameTest replay = valueOf(replayOf(recording, project, builtInCatalogue()));
        // Those of the game as it was first played, and not as it was saved.
        replay.hashes.assign(hashes.begin(), hashes.end());
        const TempFolder folder;
        valueOf(ProjectStore(folder.path() / "game", builtInCatalogue()).save(project));
        QProcess cli;
        cli.start(QString::fromStdString(programPath("topple-cli").string()),
                  {"run", QString::fromStdString((folder.path() / "game").string()), "--replay",
                   QString::fromStdString(folder.write("a.replay.json", gameTestText(replay)).string())});
        ASSERT_TRUE(cli.waitForFinished(-1));
        EXPECT_EQ(cli.exitCode(), 0) << cli.readAllStandardError().toStdString();
        EXPECT_THAT(cli.readAllStandardOutput().toStdString(), testing::HasSubstr("Played 3000 frames"));
    }

    Random random{0};
    Project project;
    EditGuard guard{builtInCatalogue()};
    std::vector<std::uint64_t> hashes;
    int edits = 0;
};

TEST_P(RandomRewinds, GiveTheSameHashAtEveryFrameAndSoDoesAnotherProcess) {
    const int seeds = std::max(1, qEnvironmentVariableIntValue("TOPPLE_SEEDS"));
    for (std::uint64_t seed = 1; seed <= static_cast<std::uint64_t>(seeds) && !HasFailure(); ++seed) {
        SCOPED_TRACE(testing::Message() << "seed " << seed);
        const std::uint64_t ownSeed = Hasher().addText(GetParam()).addBits(seed).value();
        random = Random(ownSeed);
        project = valueOf(ProjectStore(sourceFolder() / "projects" / GetParam(), builtInCatalogue()).load());
        Playthrough play = valueOf(Playthrough::open({project, {.seed = seed}}, builtInCatalogue()));
        record(play, ownSeed);
        ASSERT_EQ(play.frame(), kFrames) << play.game().halt()->message.english();
        EXPECT_GE(play.recording().shortcuts.size(), 6U);
        expectAnotherProcessToPlayAlike(play.recording());
        expectRewindsToPlayOnAlike(play);
    }
    EXPECT_GE(edits, 10);
}

INSTANTIATE_TEST_SUITE_P(Examples, RandomRewinds, testing::ValuesIn(exampleNames()),
                         [](const auto& each) { return each.param; });

} // namespace
} // namespace topple
