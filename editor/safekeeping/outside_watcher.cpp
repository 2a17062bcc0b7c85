#include "editor/safekeeping/outside_watcher.h"

#include "editor/core/questions.h"
#include "editor/safekeeping/replacement.h"
#include "editor/window/pending_input.h"
#include "model/assets.h"
#include "model/damaged_parts.h"
#include "model/outside_changes.h"

#include <QApplication>

namespace topple {

namespace {

bool hasNewFiles(const ProjectStore& store, const std::string& folder) {
    const std::vector<std::string> paths = CommittedFolder(store.folder()).pathsUnder(folder);
    return std::any_of(paths.begin(), paths.end(),
                       [&](const std::string& path) { return !store.asSeen().contains(path); });
}

} // namespace

OutsideWatcher::OutsideWatcher(Workspace& workspace, ProjectSession& session, QWidget& window)
    : QObject(&session), workspace_(workspace), session_(session), window_(window) {
    connect(&session, &ProjectSession::switched, this, [this] { handled_.clear(); });
    // What was left unloaded over a clash may have none now.
    connect(&session, &ProjectSession::saved, this, [this] { handled_.clear(); });
    connect(&clock_, &QTimer::timeout, this, &OutsideWatcher::look);
    clock_.start(600);
}

OutsideWatcher::Stamps OutsideWatcher::stampsNow() const {
    Stamps stamps;
    const auto stamp = [&](const std::string& path) {
        const Path file = session_.store()->fileAt(path);
        std::error_code error;
        const std::pair found(std::filesystem::last_write_time(file, error), std::filesystem::file_size(file, error));
        if (!error)
            stamps.emplace(path, found);
    };
    for (const auto& [path, bytes] : session_.store()->asSeen())
        if (const AssetKind kind = assetKindOf(path); kind != AssetKind::Image && kind != AssetKind::Sound)
            stamp(path);
    // A folder's own time tells of a new file in it.
    std::set<Path> folders{"assets", "tests"};
    for (const auto& [path, bytes] : *workspace_.project().files)
        folders.insert(path.substr(0, path.rfind('/')));
    for (const Path& folder : folders) {
        std::error_code error;
        const auto time = std::filesystem::last_write_time(session_.folder() / folder, error);
        if (!error && session_.store()->projectFile().filename() == kProjectFileName)
            stamps.emplace(folder.generic_string() + '/', std::pair(time, 0));
    }
    // One that was missing may be back.
    for (const Error& damage : damageIn(workspace_.project()))
        stamp(damage.file);
    return stamps;
}

void OutsideWatcher::look() {
    // Whatever is under way holds ids, or a part of the project.
    if (session_.store() == nullptr || QApplication::mouseButtons() != Qt::NoButton ||
        QApplication::activeModalWidget() != nullptr || QApplication::activePopupWidget() != nullptr)
        return;
    const Stamps stamps = stampsNow();
    // Git changes its files one after another.
    if (std::exchange(lastLook_, stamps) != stamps)
        return;
    const Stamps before = std::exchange(handled_, stamps);
    const ProjectStore& store = *session_.store();
    const auto hasChanged = [&](const auto& each) {
        const auto& [path, stamp] = each;
        if (before.contains(path) && before.at(path) == stamp)
            return false;
        if (path.ends_with('/'))
            return hasNewFiles(store, path.substr(0, path.size() - 1));
        return !store.asSeen().contains(path) || readFile(store.fileAt(path)) != *store.asSeen().at(path);
    };
    if (std::any_of(stamps.begin(), stamps.end(), hasChanged))
        bringIn();
}

void OutsideWatcher::bringIn() {
    commitPendingInput();
    const Result<OutsideMerge> merge =
        mergeOutsideChanges(workspace_.project(), *session_.store(), workspace_.catalogue());
    if (!merge) {
        emit workspace_.refused(
            tr("Another program changed the project, but that cannot be read yet. %1").arg(translated(merge.error())));
        return;
    }
    if (!merge->clashes.empty() &&
        ask(window_,
            {.icon = QMessageBox::Warning,
             .headline = tr("Another program changed what you have changed too."),
             .details =
                 tr("You both changed %1. If you take theirs, Undo brings yours back. If you keep yours, nothing is reloaded, and saving will ask again.")
                     .arg(listOfFiles(merge->clashes)),
             .accept = tr("Keep mine"),
             .decline = tr("Take theirs")}) != Answer::Decline)
        return;
    const bool wasSaved = !workspace_.document().isModified();
    if (!workspace_.apply(tr("Reload changed files"), replacementBy(merge->project)))
        return;
    session_.store()->acceptChanges(merge->fresh);
    if (wasSaved)
        workspace_.document().markSaved();
    if (!merge->changed.empty())
        emit workspace_.hintChanged(tr("Reloaded what another program changed: %1").arg(listOfFiles(merge->changed)));
}

} // namespace topple
