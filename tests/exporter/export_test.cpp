#include "engine/catalogue.h"
#include "exporter/archives.h"
#include "exporter/game_export.h"
#include "exporter/web_export.h"
#include "model/game_pack.h"
#include "tests/model/saving/file_faults.h"
#include "tests/support/paths.h"
#include "tests/support/projects.h"
#include "tests/support/temp_folder.h"

#include <gmock/gmock.h>

namespace topple {
namespace {

using testing::HasSubstr;
using testing::Not;

// With the real page, and a stand-in for the engine. tests/exports/ plays the real one.
class WebExport : public testing::Test {
protected:
    WebExport() {
        runtime.write("index.html", valueOf(readFile(sourceFolder() / "player/web/page/index.html")));
        for (const char* name : {"topple.js", "topple.wasm", "icon.svg"})
            runtime.write(name, name);
        runtime.write("version.txt", webRuntimeStamp());
    }

    Result<ExportOutcome> exportTo(const Path& folder, ExportProgress goesOn = {}) const {
        return exportGame(project, builtInCatalogue(),
                          {.folder = out.path() / folder, .sources = {runtime.path()}, .goesOn = std::move(goesOn)});
    }

    // Hidden files and empty folders too.
    std::map<Path, std::string> everythingOut() const {
        std::map<Path, std::string> all;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(out.path()))
            all[entry.path()] = readFile(entry.path()).value_or("");
        return all;
    }

    TempFolder runtime;
    TempFolder out;
    Project project = projectFrom({R"({"name": "A"})", R"({"object": "A"})"});
};

TEST_F(WebExport, HoldsTheGameAndItsIconButNotItsTests) {
    project.icon = "assets/Face.png";
    project.files.edit() = {{"assets/face.png", std::string("\x89PNG")}, {"tests/a.test.json", std::string("{}")}};
    const ExportOutcome outcome = valueOf(exportTo("game/"));
    EXPECT_EQ(outcome.archive, out.path() / "game.zip");
    EXPECT_EQ(listingOfArchive(outcome.archive).lengths.at("icon.png"), 4);
    EXPECT_EQ(out.read("game/icon.png"), "\x89PNG");
    EXPECT_THAT(out.read("game/index.html"), testing::AllOf(HasSubstr(R"(href="icon.png")"), Not(HasSubstr("{{"))));
    const std::string pack = out.read("game/game.data");
    project.files.edit().erase("tests/a.test.json");
    EXPECT_EQ(valueOf(filesInPack(pack)), filesOfProject(project, builtInCatalogue()));
    for (const size_t length : {size_t{0}, size_t{9}, pack.size() - 1})
        EXPECT_THAT(errorOf(filesInPack(pack.substr(0, length))), HasSubstr("damaged"));
}

TEST_F(WebExport, KeepsATitleAsText) {
    project.name = R"(</title><script>"&{{icon}})";
    valueOf(exportTo("game"));
    EXPECT_THAT(out.read("game/index.html"),
                HasSubstr("<title>&lt;/title&gt;&lt;script&gt;&quot;&amp;{{icon}}</title>"));
}

TEST_F(WebExport, ReplacesOnlyAnEarlierExportThatNothingWasAddedTo) {
    std::filesystem::create_directory(out.path() / "game");
    valueOf(exportTo("game"));
    project.name = "Second";
    valueOf(exportTo("game"));
    EXPECT_THAT(out.read("game/index.html"), HasSubstr("Second"));
    std::filesystem::remove_all(out.path() / "game");
    valueOf(exportTo("game"));

    for (const char* name : {"edited", "repacked"})
        valueOf(exportTo(name));
    out.write("edited/topple.js", "TOPPLE.JS");
    ExportFiles repacked{{{"mine.txt", std::string("mine")}}};
    for (const auto& entry : std::filesystem::directory_iterator(out.path() / "repacked"))
        repacked.files.emplace(entry.path().filename().string(), valueOf(readFile(entry)));
    valueOf(writeArchive(out.path() / "repacked.zip", ArchiveKind::Zip, "", repacked, {}));
    out.write("game/notes.txt", "mine");
    out.write("other/index.html", "mine");
    out.write("packed.zip", "mine");
    out.write("file", "mine");
    const auto before = everythingOut();
    EXPECT_THAT(errorOf(exportTo("game")), HasSubstr("notes.txt was added or changed"));
    EXPECT_THAT(errorOf(exportTo("edited")), HasSubstr("topple.js was added or changed"));
    EXPECT_THAT(errorOf(exportTo("other")), HasSubstr("other has other files in it"));
    for (const char* taken : {"repacked", "packed", "file"})
        EXPECT_THAT(errorOf(exportTo(taken)), HasSubstr("is no export of Topple's")) << taken;
    EXPECT_THAT(errorOf(exportTo("file/game")), HasSubstr("Cannot be written"));
    EXPECT_EQ(everythingOut(), before);
}

TEST_F(WebExport, ThatFailsAtAnyCallOrIsCanceledLeavesAllAsItWas) {
    valueOf(exportTo("earlier"));
    project.name = "Second";
    for (const char* folder : {"earlier", "new/folders/game"}) {
        const auto before = everythingOut();
        EXPECT_THAT(errorOf(exportTo(folder, [](double done) { return done == 0; })), HasSubstr("canceled"));
        int call = 0;
        for (bool hasFailed = true; hasFailed; ++call) {
            ASSERT_EQ(everythingOut(), before) << folder << ", call " << call;
            const FileFaults faults(call, Fault::Once);
            hasFailed = !exportTo(folder);
        }
        EXPECT_GT(call, 15);
    }
}

TEST_F(WebExport, IsRefusedForErrorsAndSaysHowToGetARuntime) {
    project.icon = "gone.png";
    EXPECT_THAT(errorOf(exportTo("game")), HasSubstr("“gone.png” is missing"));
    project.icon.clear();
    runtime.write("version.txt", "0.0.0");
    EXPECT_THAT(errorOf(exportTo("game")), HasSubstr("Run scripts/build-web"));
    EXPECT_THAT(everythingOut(), testing::IsEmpty());
}

} // namespace
} // namespace topple
