#pragma once

#include "base/file_transaction.h"
#include "model/project_files.h"

#include <set>

namespace topple {

inline constexpr const char* kProjectFileName = "project.json";
inline constexpr Phrase kLinkLeadsOut = TR("Files", "This is a link that leads out of the project, so it is not read.");

// The place on disk where one project lives, and what was last read from or written to it.
class ProjectStore {
public:
    // `path` is a project file, or a folder with project.json in it. It need not exist yet.
    ProjectStore(const Path& path, const Catalogue& catalogue, const Migrations& migrations = releasedMigrations());

    const Path& projectFile() const { return projectFile_; }
    Path folder() const { return projectFile_.parent_path(); }

    Result<Project> load(OnDamage onDamage = OnDamage::Refuse);
    // The files that loading leaves out, because they are links to somewhere outside the folder.
    std::vector<std::string> assetsThatLeadOut() const;

    // With the last two, it replaces what something else has changed.
    enum class Rewrite { Changed, ChangedDespiteClashes, All };
    // Writes the files that changed or vanished, and removes those of its own that are no longer needed: all, or none.
    Status save(const Project& project, Rewrite rewrite = Rewrite::Changed);

    // The files that saving would replace or remove, and that something else has changed since they were read.
    std::vector<std::string> clashes(const Project& project) const;
    // Those that it would replace, and that have comments typed into them.
    std::vector<std::string> commentsAtRisk(const Project& project) const;

    // These three are as filesOfProject gives them: what saving would leave, what was last read or written, and how
    // that would be written, which a file typed by hand may not be.
    ProjectFiles contentsOf(const Project& project) const;
    const ProjectFiles& asSeen() const { return lastSeen_; }
    const ProjectFiles& asWritten() const;
    Path fileAt(const std::string& path) const { return folder() / nameOf(path); }
    // The project has taken over what another store has just read from the same place. As for `acceptChange`.
    void acceptChanges(const ProjectStore& fresh);

    // As it was last read or written. Null for a file that is not one of the project's assets or tests.
    const Shared<std::string>* knownFile(const std::string& path) const { return findFile(onDisk_, path); }
    // Through a link. Such a file is never read.
    bool liesOutside(const std::string& path) const;
    // The project has taken over what something else wrote to one of its assets. Should it go back to the bytes that
    // it had, as by undo, then saving those is a clash.
    void acceptChange(const std::string& path, const Shared<std::string>& bytes);

private:
    std::string nameOf(const std::string& path) const { return path.empty() ? projectFile_.filename().string() : path; }
    bool wasReplacedOutside(const std::string& path, const Shared<std::string>& bytes) const;
    std::vector<std::string> clashesWith(const ProjectFiles& contents, const CommittedFolder& disk) const;
    Status requireRoomFor(const std::string& path, const std::string& bytes, const CommittedFolder& disk) const;
    std::vector<std::string> pathsNoLongerIn(const ProjectFiles& contents) const;

    Path projectFile_;
    const Catalogue* catalogue_;
    const Migrations* migrations_;
    bool isOlderFormat_ = false; // Then every part counts as edited, so that the first save upgrades them together.
    mutable std::optional<Project> asLoaded_; // Until its parts are in `onDisk_`.
    mutable ProjectFiles onDisk_;
    ProjectFiles lastSeen_;
    std::multimap<std::string, Shared<std::string>> replacedOutside_;
    std::set<std::string> addedOutside_; // Since the last save.
};

// A project that stands inside another file, as in a game test. Its paths start from that file's folder.
Result<Project> loadEmbeddedProject(const Located& json, const Path& hostFile, const Catalogue& catalogue);

// An error names the file.
Result<Data> loadJson(const Path& file);

} // namespace topple
