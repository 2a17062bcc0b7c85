#pragma once

#include "editor/core/workspace.h"
#include "editor/start/recent_projects.h"
#include "model/project_store.h"

namespace topple {

// Opens, saves and closes the workspace's project, and asks before any work is lost.
// Each function that gives a bool gives false when it failed or was canceled, and has then told the user why.
class ProjectSession : public QObject {
    Q_OBJECT

public:
    ProjectSession(Workspace& workspace, QWidget& window);

    bool isOpen() const { return isOpen_; }
    // False for a new project or a copy of an example, until it is saved.
    bool isOnDisk() const { return store_.has_value(); }
    // Empty while it is not on disk.
    Path folder() const { return store_ ? store_->folder() : Path(); }
    // Null while it is not on disk.
    ProjectStore* store() { return store_ ? &*store_ : nullptr; }
    bool hasUnsavedWork() const;
    RecentProjects& recent() { return recent_; }

    // `folder` is a template's, or empty for an empty project.
    void startNew(const QString& folder = {});
    void chooseAndStartNew();
    void chooseAndOpen();
    void chooseAndImport();
    // `path` is a project's folder or file. One of Construct's is converted, and is then a new project.
    bool open(const QString& path);
    void openRecent(const QString& path);
    // If the settings ask for that, and it is still there.
    void reopenLastIfWanted();
    // Saving it later leaves the original alone.
    void openCopyOf(const QString& path);
    // For work that is nowhere else, such as an import: leaving it asks, even before an edit.
    void startUnsaved(Project project);

    bool save();
    bool saveAs();

    void close();
    // Offers to save any changes.
    bool confirmLeaving();

signals:
    // Before the workspace gets another project, or none.
    void leaving();
    // After that.
    void switched();
    // With its files as they were before, if it had any.
    void saved(const topple::ProjectFiles& former);
    void failedToOpen(const QString& reason);

private:
    void chooseAndOpenOf(const QString& title, const QString& filter);
    bool openImportOf(const Path& source);
    std::optional<Project> load(ProjectStore& store);
    void sayWhyNotOpened(const Error& error);
    void switchTo(std::optional<Project> project, std::optional<ProjectStore> store);
    bool confirmDroppingComments();
    void finishSaving(const ProjectFiles& former);
    bool offersAnotherPlace(const Error& error);

    Workspace& workspace_;
    QWidget& window_;
    RecentProjects recent_;
    std::optional<ProjectStore> store_;
    bool isOpen_ = false;
    bool isNowhereElse_ = false;
};

} // namespace topple
