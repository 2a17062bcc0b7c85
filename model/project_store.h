#pragma once

#include "model/project_json.h"

namespace topple {

inline constexpr const char* kProjectFileName = "project.json";
inline constexpr Phrase kLinkLeadsOut = TR("Files", "This is a link that leads out of the project, so it is not read.");

// The place on disk where one project lives, and what was last read from or written to it.
class ProjectStore {
public:
    // `path` is a project file, or a folder with project.json in it. It need not exist yet.
    ProjectStore(const Path& path, const Catalogue& catalogue);

    const Path& projectFile() const { return projectFile_; }
    Path folder() const { return projectFile_.parent_path(); }

    Result<Project> load();
    // The files that loading leaves out, because they are links to somewhere outside the folder.
    std::vector<std::string> assetsThatLeadOut() const;

    enum class Rewrite { Changed, All };
    // Writes the files that changed or vanished, then removes those of its own that are no longer needed.
    // It refuses while `clashes` finds any, unless it is to rewrite all.
    Status save(const Project& project, Rewrite rewrite = Rewrite::Changed);

    // The files that saving would replace or remove, and that something else has changed since they were read.
    std::vector<std::string> clashes(const Project& project) const;

    // As it was last read or written. Null for a file that is not one of the project's assets or tests.
    const Shared<std::string>* knownFile(const std::string& path) const { return findFile(onDisk_, path); }
    // Through a link. Such a file is never read.
    bool liesOutside(const std::string& path) const;
    // The project has taken over what something else wrote to one of its assets. Should it go back to the bytes that
    // it had, as by undo, then saving those is a clash.
    void acceptChange(const std::string& path, const Shared<std::string>& bytes);

private:
    void writeOutAsLoaded() const;
    ProjectFiles contentsOf(const Project& project) const;
    bool wasReplacedOutside(const std::string& path, const Shared<std::string>& bytes) const;
    std::vector<std::string> clashesWith(const ProjectFiles& contents) const;

    Path projectFile_;
    const Catalogue* catalogue_;
    mutable std::optional<Project> asLoaded_; // Until its parts are in `onDisk_`.
    mutable ProjectFiles onDisk_;             // As we would write them, which a file typed by hand may not be.
    ProjectFiles lastSeen_;                   // As they really were.
    std::multimap<std::string, Shared<std::string>> replacedOutside_;
};

// A project that stands inside another file, as in a game test. Its paths start from that file's folder.
Result<Project> loadEmbeddedProject(const Located& json, const Path& hostFile, const Catalogue& catalogue);

// An error names the file.
Result<Data> loadJson(const Path& file);

} // namespace topple
