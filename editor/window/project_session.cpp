#include "editor/window/project_session.h"

#include "editor/core/questions.h"
#include "editor/importing/import_dialogs.h"
#include "editor/start/template_dialog.h"
#include "editor/window/pending_input.h"
#include "editor/window/preferences.h"
#include "editor/window/save_dialog.h"
#include "model/damaged_parts.h"
#include "model/part_edits.h"

#include "editor/assets/asset_watcher.h"
#include <QFileDialog>

namespace topple {
namespace {

constexpr const char* kConstructPatterns = "*.capx *.c3p *.caproj *.c3proj *.zip";

// Absolute, so that messages and the recent list mean the same from any working folder.
Path absolutePathOf(const QString& path) {
    return QFileInfo(path).absoluteFilePath().toStdString();
}

// What a failed first save leaves behind would be in the way of the next try.
void removeEmptyFoldersIn(const QString& path) {
    const QDir folder(path);
    for (const QString& name : folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks)) {
        removeEmptyFoldersIn(folder.filePath(name));
        folder.rmdir(name);
    }
}

ProjectFiles filesAsTheyAreNow(const ProjectStore& store) {
    ProjectFiles files = store.asSeen();
    for (auto& [path, bytes] : files)
        if (Result<std::string> now = readFile(store.fileAt(path)); now && !store.liesOutside(path))
            bytes = std::move(*now);
    return files;
}

} // namespace

ProjectSession::ProjectSession(Workspace& workspace, QWidget& window) : workspace_(workspace), window_(window) {
    new AssetWatcher(workspace, store_, this);
}

void ProjectSession::startNew(const QString& folder) {
    if (!confirmLeaving())
        return;
    Project empty = newProject(tr("Untitled").toStdString(), tr("Layout 1").toStdString(),
                               tr("Main", "The first layer's name").toStdString(), tr("Event sheet 1").toStdString());
    if (folder.isEmpty()) {
        switchTo(std::move(empty), std::nullopt);
        return;
    }
    ProjectStore original(absolutePathOf(folder), workspace_.catalogue());
    if (std::optional<Project> project = load(original)) {
        project->name = empty.name;
        project->storageId = empty.storageId;
        project->unknown.erase("$description");
        switchTo(std::move(project), std::nullopt);
    }
}

void ProjectSession::chooseAndStartNew() {
    if (const std::optional<QString> folder = askForTemplate(window_, findTemplates()))
        startNew(*folder);
}

void ProjectSession::chooseAndOpen() {
    chooseAndOpenOf(tr("Open project"), tr("Topple and Construct projects") + " (*.json " + kConstructPatterns + ')');
}

void ProjectSession::chooseAndImport() {
    chooseAndOpenOf(tr("Import from Construct"),
                    tr("Construct 2 and Construct 3 projects") + " (" + kConstructPatterns + ')');
}

void ProjectSession::chooseAndOpenOf(const QString& title, const QString& filter) {
    const QString path =
        QFileDialog::getOpenFileName(&window_, title, nearestExistingFolder(preferredProjectsFolder()), filter);
    if (!path.isEmpty())
        open(path);
}

bool ProjectSession::open(const QString& path) {
    // Asked first, because the answer may be to save over the very files that are about to be read.
    if (!confirmLeaving())
        return false;
    if (looksLikeConstruct(absolutePathOf(path)))
        return openImportOf(absolutePathOf(path));
    ProjectStore store(absolutePathOf(path), workspace_.catalogue());
    std::optional<Project> project = load(store);
    if (!project)
        return false;
    recent_.add(toQt(store.projectFile().string()));
    const std::vector<Error> damage = damageIn(*project);
    switchTo(std::move(project), std::move(store));
    constexpr size_t kMostNamed = 5;
    QStringList causes;
    for (size_t index = 0; index < std::min(damage.size(), kMostNamed); ++index)
        causes << translated(damage[index]);
    if (!damage.empty())
        ask(window_,
            {.icon = QMessageBox::Warning,
             .headline = tr("A part of the project could not be read."),
             .details =
                 tr("%1\n\nThe rest is open, and saving leaves what is damaged as it is. Problems lists all of that. Mend the file and it is reloaded, or try File › Restore earlier version.")
                     .arg(causes.join(u'\n'))});
    return true;
}

bool ProjectSession::openImportOf(const Path& source) {
    std::optional<Result<ImportedProject>> outcome = importWithProgress(window_, source, workspace_.catalogue());
    if (!outcome)
        return false;
    Result<ImportedProject>& imported = *outcome;
    if (!imported) {
        sayWhyNotOpened(imported.error());
        return false;
    }
    startUnsaved(std::move(imported->project));
    showImportReport(window_, imported->report);
    return true;
}

void ProjectSession::openRecent(const QString& path) {
    if (QFileInfo::exists(path)) {
        open(path);
        return;
    }
    const auto answer = ask(window_, {.icon = QMessageBox::Warning,
                                      .headline = tr("“%1” cannot be found.").arg(RecentProjects::titleOf(path)),
                                      .details = tr("It was at %1. It may have been moved or deleted, or be on a "
                                                    "drive that is not connected.")
                                                     .arg(QDir::toNativeSeparators(path)),
                                      .accept = tr("Remove from list")});
    if (answer == Answer::Accept)
        recent_.remove(path);
}

void ProjectSession::reopenLastIfWanted() {
    if (const QString last = RecentProjects::paths().value(0); reopensLastProject() && QFileInfo::exists(last))
        open(last);
}

void ProjectSession::openCopyOf(const QString& path) {
    if (!confirmLeaving())
        return;
    ProjectStore original(absolutePathOf(path), workspace_.catalogue());
    if (std::optional<Project> project = load(original))
        switchTo(std::move(project), std::nullopt);
}

void ProjectSession::startUnsaved(Project project) {
    switchTo(std::move(project), std::nullopt);
    isNowhereElse_ = true;
}

bool ProjectSession::hasUnsavedWork() const {
    return isOpen_ && (workspace_.document().isModified() || (isNowhereElse_ && !store_));
}

bool ProjectSession::confirmDroppingComments() {
    const std::vector<std::string> files = store_->commentsAtRisk(workspace_.project());
    return files.empty() ||
           ask(window_,
               {.icon = QMessageBox::Warning,
                .headline = tr("Saving will drop the comments that were typed into a file."),
                .details =
                    tr("They are in %1. To keep such a note, give it a key that starts with $, or make it a comment in an event sheet.")
                        .arg(listOfFiles(files)),
                .accept = tr("Save")}) == Answer::Accept;
}

bool ProjectSession::save() {
    if (!store_)
        return saveAs();
    commitPendingInput();
    auto rewrite = ProjectStore::Rewrite::Changed;
    if (const std::vector<std::string> clashes = store_->clashes(workspace_.project()); !clashes.empty()) {
        const auto answer = ask(
            window_, {.icon = QMessageBox::Warning,
                      .headline = tr("Something else has changed this project since you opened it."),
                      .details = tr("Another Topple window or another program changed %1. Saving here would undo that.")
                                     .arg(listOfFiles(clashes)),
                      .accept = tr("Save elsewhere…"),
                      .decline = tr("Replace with mine")});
        if (answer != Answer::Decline)
            return answer == Answer::Accept && saveAs();
        rewrite = ProjectStore::Rewrite::ChangedDespiteClashes;
    }
    if (!confirmDroppingComments())
        return false;
    const ProjectFiles former =
        rewrite == ProjectStore::Rewrite::Changed ? store_->asSeen() : filesAsTheyAreNow(*store_);
    if (const Status status = store_->save(workspace_.project(), rewrite); !status)
        return offersAnotherPlace(status.error()) && saveAs();
    finishSaving(former);
    return true;
}

bool ProjectSession::saveAs() {
    commitPendingInput();
    SaveDialog dialog(toQt(workspace_.project().name), &window_);
    while (dialog.exec() == QDialog::Accepted) {
        Project named = workspace_.project();
        named.name = dialog.projectName().toStdString();
        ProjectStore store(absolutePathOf(dialog.projectFolder()) / kProjectFileName, workspace_.catalogue());
        const Status status = store.save(named);
        if (status) {
            store_ = std::move(store);
            workspace_.apply(tr("Rename project"), [&](Project& draft) {
                draft.name = named.name;
                return Status();
            });
            finishSaving({});
            return true;
        }
        removeEmptyFoldersIn(dialog.projectFolder());
        if (!offersAnotherPlace(status.error()))
            break;
    }
    return false;
}

void ProjectSession::close() {
    if (confirmLeaving())
        switchTo(std::nullopt, std::nullopt);
}

bool ProjectSession::confirmLeaving() {
    commitPendingInput();
    if (!hasUnsavedWork())
        return true;
    const auto answer = ask(window_, {.headline = tr("Save the changes to “%1”?").arg(toQt(workspace_.project().name)),
                                      .details = tr("If you don't save them, they will be lost."),
                                      .accept = tr("Save"),
                                      .decline = tr("Don't save")});
    return answer == Answer::Decline || (answer == Answer::Accept && save());
}

std::optional<Project> ProjectSession::load(ProjectStore& store) {
    Result<Project> project = store.load(OnDamage::StandIn);
    if (project)
        return std::move(*project);
    sayWhyNotOpened(project.error());
    return std::nullopt;
}

void ProjectSession::sayWhyNotOpened(const Error& error) {
    const QString reason = translated(error);
    emit failedToOpen(reason);
    ask(window_,
        {.icon = QMessageBox::Critical, .headline = tr("The project could not be opened."), .details = reason});
}

void ProjectSession::switchTo(std::optional<Project> project, std::optional<ProjectStore> store) {
    emit leaving();
    isOpen_ = project.has_value();
    isNowhereElse_ = false;
    store_ = std::move(store);
    workspace_.replaceProject(std::move(project).value_or(Project()));
    emit switched();
}

void ProjectSession::finishSaving(const ProjectFiles& former) {
    recent_.add(toQt(store_->projectFile().string()));
    workspace_.document().markSaved();
    emit saved(former);
}

bool ProjectSession::offersAnotherPlace(const Error& error) {
    return ask(window_, {.icon = QMessageBox::Critical,
                         .headline = tr("The project could not be saved."),
                         .details = tr("%1\n\nYour work is still here in the editor.").arg(translated(error)),
                         .accept = tr("Save elsewhere…")}) == Answer::Accept;
}

} // namespace topple
