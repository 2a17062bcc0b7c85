#include "model/rename.h"
#include "tests/model/saving/file_faults.h"
#include "tests/model/saving/sample_folder.h"

#include <sys/wait.h>
#include <unistd.h>

namespace topple {
namespace {

// Saving it changes three files, adds two, one in a new folder, and removes two.
Project editedEverywhere(Project project) {
    valueOf(rename(project, builtInCatalogue(), {Referent::Kind::Object, "Ball"}, "Rock"));
    project.files = ProjectFiles{{"assets/new/words.txt", std::string("new")}};
    return project;
}

ProjectFiles reopened(const Path& folder) {
    return filesOfProject(valueOf(ProjectStore(folder, builtInCatalogue()).load()), builtInCatalogue());
}

// False if the save needed fewer calls.
bool saveUntilKilled(SampleFolder& sample, const Project& project, int call) {
    const pid_t child = fork();
    if (child == 0) {
        const FileFaults faults(call, Fault::Kill);
        _exit(sample.store.save(project) ? 0 : 1);
    }
    int status = 0;
    waitpid(child, &status, 0);
    EXPECT_THAT(status, testing::AnyOf(0, W_EXITCODE(FileFaults::kKilled, 0)));
    return status != 0;
}

TEST(InterruptedSaves, KilledAtAnyCallLeaveTheOldProjectOrTheNew) {
    std::array<int, 2> outcomes{};
    for (int call = 0;; ++call) {
        SCOPED_TRACE(call);
        SampleFolder sample;
        const Project old = valueOf(sample.store.load());
        const auto oldContents = sample.contents();
        if (!saveUntilKilled(sample, editedEverywhere(old), call))
            break;
        ProjectFiles whileReadOnly;
        {
            const FileFaults readOnly(0, Fault::FromThenOn);
            whileReadOnly = reopened(sample.folder.path());
        }
        const bool isNew = whileReadOnly == filesOfProject(editedEverywhere(old), builtInCatalogue());
        ++outcomes.at(isNew ? 1 : 0);
        EXPECT_EQ(reopened(sample.folder.path()), whileReadOnly);
        if (isNew)
            EXPECT_EQ(sample.contents().size(), oldContents.size());
        else
            EXPECT_EQ(sample.contents(), oldContents);
    }
    EXPECT_GT(outcomes[0], 20);
    EXPECT_GT(outcomes[1], 7);
}

TEST(InterruptedSaves, FailingAtAnyCallSayWhyLeaveOneWholeProjectAndCanBeTriedAgain) {
    for (const Fault fault : {Fault::Once, Fault::FromThenOn}) {
        int refusals = 0;
        bool hasStruck = true;
        for (int call = 0; hasStruck; ++call) {
            SCOPED_TRACE(call);
            SampleFolder sample;
            const Project old = valueOf(sample.store.load());
            const Project edited = editedEverywhere(old);
            const ProjectFiles wanted = filesOfProject(edited, builtInCatalogue());
            Status status;
            ProjectFiles found;
            {
                const FileFaults faults(call, fault);
                status = sample.store.save(edited);
                hasStruck = faults.hasStruck();
                found = reopened(sample.folder.path());
            }
            EXPECT_TRUE(found == wanted || (!status && found == filesOfProject(old, builtInCatalogue())));
            if (!status) {
                ++refusals;
                EXPECT_THAT(errorOf(status), testing::HasSubstr("the disk is full"));
            }
            EXPECT_EQ(errorOf(sample.store.save(edited)), "");
            EXPECT_EQ(reopened(sample.folder.path()), wanted);
            EXPECT_EQ(sample.contents().size(), wanted.size());
        }
        EXPECT_GT(refusals, 25);
    }
}

TEST(InterruptedSaves, AreNotFinishedOverWhatSomethingElseHasWrittenSince) {
    for (int call = 0;; ++call) {
        SampleFolder sample;
        ASSERT_TRUE(saveUntilKilled(sample, editedEverywhere(valueOf(sample.store.load())), call));
        if (!sample.contents().contains(".topple-save"))
            continue;
        sample.folder.write("layouts/One.json", R"({"name": "Theirs"})");
        sample.folder.write("assets/words.txt", "theirs");
        EXPECT_EQ(valueOf(sample.store.load()).layouts[0]->name, "Theirs");
        EXPECT_EQ(sample.folder.read("assets/words.txt"), "theirs");
        EXPECT_THAT(sample.folder.read("layouts/One.json.interrupted"), testing::HasSubstr("Rock"));
        return;
    }
}

TEST(InterruptedSaves, AJournalThatNamesOtherPlacesDoesNothing) {
    using namespace std::string_literals;
    SampleFolder sample;
    const TempFolder outside;
    const Path secret = outside.write("secret", "mine");
    sample.folder.write(".topple-x", "theirs");
    const std::string away = secret.lexically_relative(sample.folder.path()).string();
    sample.folder.write(".topple-save", away + "\0\0.topple-x\0assets/taken\0\0../"s + away + "\0cut short"s);
    EXPECT_THAT(*valueOf(sample.store.load()).files, testing::ElementsAre(testing::Key("assets/words.txt")));
    EXPECT_THAT(filesUnder(outside.path()), testing::ElementsAre(secret));
    EXPECT_EQ(outside.read("secret"), "mine");
}

TEST(Saving, DoesNotWriteThroughALinkThatLeadsOut) {
    SampleFolder sample;
    const TempFolder outside;
    Project project = valueOf(sample.store.load());
    std::filesystem::create_directory_symlink(outside.path(), sample.folder.path() / "assets/new");
    EXPECT_THAT(errorOf(sample.store.save(editedEverywhere(project))), testing::HasSubstr("leads out of the project"));
    EXPECT_THAT(filesUnder(outside.path()), testing::IsEmpty());
}

} // namespace
} // namespace topple
