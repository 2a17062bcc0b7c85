#include "tests/importer/import_fixture.h"

#include <zip.h>

namespace topple {
namespace {

using testing::HasSubstr;

class BadSources : public ImportTest {
protected:
    // With backslashes, as Construct writes them.
    std::string archiveOf(const SketchedFiles& files, const std::string& root = {}) const {
        zip_t* archive = zip_open((folder.path() / "made.zip").c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
        for (const auto& [path, bytes] : files) {
            std::string name = root + path;
            std::replace(name.begin(), name.end(), '/', '\\');
            const zip_int64_t index =
                zip_file_add(archive, name.c_str(), zip_source_buffer(archive, bytes.data(), bytes.size(), 0), 0);
            zip_set_file_compression(archive, static_cast<zip_uint64_t>(index), ZIP_CM_STORE, 0);
        }
        zip_close(archive);
        return folder.read("made.zip");
    }

    std::string errorIn(const std::string& name, const std::string& bytes) const {
        return errorOf(importConstruct(folder.write(name, bytes), builtInCatalogue()));
    }
};

TEST_F(BadSources, AnArchiveOpensWholeAndSaysWhenItIsCutShortOrDamaged) {
    std::string bytes = archiveOf(Construct3Sketch().files());
    EXPECT_EQ(errorIn("game.c3p", bytes), "");
    EXPECT_EQ(errorIn("old.CAPX", archiveOf(Construct2Sketch().files(), "My game/")), "");
    EXPECT_THAT(errorIn("game.c3p", bytes.substr(0, bytes.size() / 2)),
                HasSubstr("game.c3p: This is not a whole archive."));
    bytes[bytes.find("initialValue")] = 'I';
    EXPECT_THAT(errorIn("game.c3p", bytes), HasSubstr("Main.json: The archive is damaged at this file"));
}

TEST_F(BadSources, AnExportedGameIsToldFromAProject) {
    const SketchedFiles exported{{"index.html", ""}, {"data.json", "{}"}, {"scripts/c3runtime.js", ""}};
    EXPECT_THAT(errorOf(tryImporting(exported)), HasSubstr("This is an exported game"));
    EXPECT_THAT(errorIn("game.zip", archiveOf(exported)), HasSubstr("This is an exported game"));
    EXPECT_THAT(errorOf(tryImporting({{"notes.txt", ""}})), HasSubstr("There is no Construct project here"));
    EXPECT_THAT(errorOf(tryImporting({{"a.capx", ""}, {"b.c3p", ""}})),
                HasSubstr("several projects here, such as “a.capx” and “b.c3p”"));
}

TEST_F(BadSources, AMissingOrMalformedPartIsNamedAndAMissingImageOnlyReported) {
    SketchedFiles files = Construct2Sketch().files();
    files.erase("Textures/Map.png");
    imported(files);
    EXPECT_THAT(notes(), HasSubstr("This image is missing, so a plain shape is drawn. Textures/Map.png"));
    files["Layouts/Two.xml"] = "<c2layout>\n<name>Two</nam>";
    EXPECT_THAT(errorOf(tryImporting(files)), HasSubstr("Layouts/Two.xml:2: This is not valid XML"));
    files.erase("Layouts/Two.xml");
    EXPECT_EQ(errorOf(tryImporting(files)), "Layouts/Two.xml: The project lists this file, but it is missing.");
    EXPECT_THAT(errorOf(tryImporting(Construct3Sketch{.events = "{"}.files())), HasSubstr("eventSheets/Main.json:3: "));
}

TEST_F(BadSources, NoNameLeadsOutOfTheSourceOrTheProject) {
    folder.write("secret.txt", "secret");
    SketchedFiles files =
        Construct3Sketch{
            .objects = {{"Up",
                         R"("plugin-id": "Sprite", "animations": {"items": [{"name": "../../x", "frames": [{}]}]})"}},
            .manifest =
                R"("rootFileFolders": {"general": {"items": [{"name": "../../secret.txt"}, {"name": "a/../../b"}]}}, )"}
            .files();
    result = valueOf(tryImporting(files));
    files["../../secret.txt"] = "secret";
    for (const Project& project :
         {result.project,
          valueOf(importConstruct(folder.write("game.c3p", archiveOf(files)), builtInCatalogue())).project})
        for (const auto& [path, bytes] : *project.files)
            EXPECT_TRUE(containedPath(path) == path && path.starts_with("assets/images/")) << path;
}

TEST_F(BadSources, NestingHasALimit) {
    std::string events;
    for (int depth = 0; depth < 5000; ++depth)
        events.insert(0, "<event-block><sub-events>").append("</sub-events></event-block>");
    EXPECT_THAT(errorOf(tryImporting(Construct2Sketch{.events = events}.files())),
                HasSubstr("nested more than 45 deep"));
}

TEST_F(BadSources, CancelingEndsItAtOnce) {
    ASSERT_TRUE(tryImporting(Construct3Sketch().files()));
    int calls = 0;
    EXPECT_EQ(errorOf(importConstruct(folder.path() / "source", builtInCatalogue(),
                                      {[&](double /*done*/) { return ++calls < 3; }})),
              "The import was canceled.");
    EXPECT_EQ(calls, 3);
}

} // namespace
} // namespace topple
