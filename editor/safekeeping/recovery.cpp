#include "editor/safekeeping/recovery.h"

#include "base/hash.h"
#include "editor/core/questions.h"
#include "editor/safekeeping/replacement.h"
#include "editor/safekeeping/safekeeping_place.h"

#include <QDateTime>
#include <QDir>

namespace topple {
namespace {

constexpr int kMillisecondsBeforeCopying = 3000;

// Null while a run that is alive has it.
std::unique_ptr<QLockFile> lockOfCopies(const Path& folder) {
    auto lock = std::make_unique<QLockFile>(toQt(folder.string() + ".lock"));
    lock->setStaleLockTime(0);
    return lock->tryLock() ? std::move(lock) : nullptr;
}

void removeCopies(const Path& folder) {
    std::error_code ignored;
    std::filesystem::remove_all(folder, ignored);
}

} // namespace

Recovery::Recovery(Workspace& workspace, ProjectSession& session, QWidget& window)
    : QObject(&session),
      workspace_(workspace),
      session_(session),
      window_(window),
      folder_(safekeepingFolder("recovery") / hexText(randomIdBits())),
      archive_(folder_) {
    writer_.setMaxThreadCount(1);
    delay_.setSingleShot(true);
    connect(&delay_, &QTimer::timeout, this, &Recovery::copyAside);
    connect(&workspace, &Workspace::changed, this, &Recovery::noteChange);
    connect(&session, &ProjectSession::leaving, this, &Recovery::discard);
    connect(&session, &ProjectSession::saved, this, &Recovery::discard);
}

Recovery::~Recovery() {
    discard();
    writer_.waitForDone();
}

// Not started afresh, or steady work would never be copied.
void Recovery::noteChange() {
    if (!delay_.isActive())
        delay_.start(kMillisecondsBeforeCopying);
}

void Recovery::copyAside() {
    if (!session_.hasUnsavedWork())
        return discard();
    if (writer_.activeThreadCount() > 0)
        return noteChange();
    hasCopy_ = true;
    const ProjectStore* store = session_.store();
    writer_.start([this, project = workspace_.project(), &catalogue = workspace_.catalogue(),
                   place = store != nullptr ? std::optional(*store) : std::nullopt] {
        ProjectArchive::Copy copy{place ? place->contentsOf(project) : filesOfProject(project, catalogue),
                                  {{"name", project.name}}};
        if (place)
            copy.about.appendAll({{"file", place->projectFile().string()}, {"saved", fingerprintOf(place->asSeen())}});
        std::error_code ignored;
        std::filesystem::create_directories(folder_.parent_path(), ignored);
        if (!lock_)
            lock_ = lockOfCopies(folder_);
        lastCopy_ = archive_.add(QDateTime::currentMSecsSinceEpoch(), copy, 1);
        QMetaObject::invokeMethod(this, [this, status = lastCopy_] {
            if (!std::exchange(hasComplained_, !status) && !status)
                emit workspace_.refused(
                    tr("No copy of your unsaved work could be kept, so save soon. %1").arg(translated(status.error())));
        });
    });
}

void Recovery::discard() {
    if (std::exchange(hasCopy_, false))
        writer_.start([this] { removeCopies(folder_); });
}

// Over the saved project if that is still as it was, so that Undo goes back to it. Otherwise it is a new project.
Status Recovery::reopen(const ProjectArchive::Copy& copy) {
    Result<Project> project = projectOfFiles(copy.files, OnDamage::StandIn);
    if (!project)
        return fail(project.error());
    const std::string& file = copy.about["file"].text();
    ProjectStore saved(file, workspace_.catalogue());
    if (file.empty() || !saved.load(OnDamage::StandIn) || fingerprintOf(saved.asSeen()) != copy.about["saved"].text() ||
        !session_.open(toQt(file))) {
        session_.startUnsaved(std::move(*project));
        if (!file.empty())
            ask(window_,
                {.icon = QMessageBox::Information,
                 .headline = tr("Your work is open as a new project."),
                 .details =
                     tr("The project at %1 has been changed or moved since, so it is left as it is.").arg(toQt(file))});
        return {};
    }
    keepIdentities(*project, workspace_.project());
    return workspace_.document().apply(tr("Recover unsaved work").toStdString(), replacementBy(*project));
}

bool Recovery::offerWhatWasLeft() {
    for (const QFileInfo& entry :
         QDir(toQt(folder_.parent_path().string())).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        const Path folder = entry.filePath().toStdString();
        const std::unique_ptr<QLockFile> lock = lockOfCopies(folder);
        if (!lock)
            continue;
        const ProjectArchive left(folder);
        const std::vector<ProjectArchive::Moment> moments = left.moments();
        const Result<ProjectArchive::Copy> copy = moments.empty() ? ProjectArchive::Copy() : left.read(moments.front());
        const Answer answer =
            moments.empty()
                ? Answer::Decline
                : ask(window_,
                      {.headline = tr("Recover your unsaved work on “%1”?")
                                       .arg(copy ? toQt(copy->about["name"].text()) : QString()),
                       .details =
                           tr("Topple was not closed properly. It kept a copy on %1. If you cancel, it asks again the next time.")
                               .arg(QLocale().toString(QDateTime::fromMSecsSinceEpoch(moments.front()),
                                                       QLocale::ShortFormat)),
                       .accept = tr("Recover"),
                       .decline = tr("Delete the copy")});
        if (answer == Answer::Decline)
            removeCopies(folder);
        if (answer != Answer::Accept)
            continue;
        if (const Status status = copy.and_then([this](const ProjectArchive::Copy& whole) { return reopen(whole); });
            !status) {
            ask(window_, {.icon = QMessageBox::Critical,
                          .headline = tr("The copy could not be opened."),
                          .details = translated(status.error())});
            continue;
        }
        // The old one goes only when there is a new one.
        writer_.waitForDone();
        copyAside();
        writer_.waitForDone();
        if (lastCopy_)
            removeCopies(folder);
        return true;
    }
    return false;
}

} // namespace topple
