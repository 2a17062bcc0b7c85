#include "editor/safekeeping/saved_versions.h"

#include "base/file_system.h"
#include "base/hash.h"
#include "editor/core/questions.h"
#include "editor/safekeeping/replacement.h"
#include "editor/safekeeping/safekeeping_place.h"
#include "editor/window/pending_input.h"

#include <QDateTime>

namespace topple {

namespace {

ProjectArchive::Copy versionOf(const ProjectFiles& files) {
    return {files, {{"damaged", !projectOfFiles(files)}}};
}

} // namespace

SavedVersions::SavedVersions(Workspace& workspace, ProjectSession& session, QWidget& window)
    : QMenu(tr("Restore earlier version"), &window), workspace_(workspace), session_(session) {
    setObjectName("menu.versions");
    writer_.setMaxThreadCount(1);
    setEnabled(false);
    connect(&session, &ProjectSession::switched, this, [this] {
        lastSeenOnDisk_ = QDateTime::currentMSecsSinceEpoch();
        setEnabled(session_.isOnDisk());
    });
    connect(&session, &ProjectSession::saved, this, &SavedVersions::keep);
    connect(this, &QMenu::aboutToShow, this, &SavedVersions::listVersions);
}

ProjectArchive SavedVersions::archive() const {
    const Path file = finalPathOf(session_.store()->projectFile());
    return ProjectArchive(safekeepingFolder("versions") / (safeFileName(file.parent_path().filename().string()) + '-' +
                                                           hexText(Hasher().addText(file.string()).value())));
}

void SavedVersions::keep(const ProjectFiles& former) {
    constexpr size_t kMostVersions = 20;
    const ProjectArchive::Moment now = QDateTime::currentMSecsSinceEpoch();
    setEnabled(true);
    writer_.start([this, versions = archive(), former, then = std::exchange(lastSeenOnDisk_, now),
                   files = session_.store()->asSeen(), now]() mutable {
        const Status status =
            (former.empty() ? Status() : versions.add(then, versionOf(former), kMostVersions)).and_then([&] {
                return versions.add(now, versionOf(files), kMostVersions);
            });
        if (!status)
            QMetaObject::invokeMethod(this, [this, status] {
                emit workspace_.refused(tr("The project was saved, but not kept among its earlier versions. %1")
                                            .arg(translated(status.error())));
            });
    });
}

void SavedVersions::listVersions() {
    writer_.waitForDone();
    clear();
    const ProjectArchive versions = archive();
    for (const ProjectArchive::Moment moment : versions.moments()) {
        const QDateTime time = QDateTime::fromMSecsSinceEpoch(moment);
        QString title =
            QLocale().toString(time.date(), QLocale::LongFormat) + ", " + QLocale().toString(time.time(), u"HH:mm:ss");
        title = isEmpty() ? tr("Last saved: %1").arg(title) : tr("%1 back: %2").arg(actions().size()).arg(title);
        addAction(versions.about(moment)["damaged"].flag() ? tr("%1 (damaged)").arg(title) : title, this,
                  [this, moment] { restore(moment); });
    }
    if (isEmpty())
        addAction(tr("Each save adds one"))->setEnabled(false);
}

void SavedVersions::restore(ProjectArchive::Moment moment) {
    commitPendingInput();
    Result<Project> project = archive().read(moment).and_then(
        [](const ProjectArchive::Copy& copy) { return projectOfFiles(copy.files, OnDamage::StandIn); });
    if (!project) {
        ask(*parentWidget(), {.icon = QMessageBox::Critical,
                              .headline = tr("That version could not be opened."),
                              .details = translated(project.error())});
        return;
    }
    keepIdentities(*project, workspace_.project());
    if (workspace_.apply(tr("Restore earlier version"), replacementBy(*project)))
        emit workspace_.hintChanged(tr("This is the earlier version. Save to keep it, or Undo to go back."));
}

} // namespace topple
