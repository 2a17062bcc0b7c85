#include "editor/assets/asset_watcher.h"

#include "editor/assets/file_choice.h"
#include "engine/devices/sound/sound_length.h"
#include "model/assets.h"

#include <QGuiApplication>

namespace topple {

AssetWatcher::AssetWatcher(Workspace& workspace, std::optional<ProjectStore>& store, QObject* parent)
    : QObject(parent), workspace_(workspace), store_(store) {
    connect(&workspace, &Workspace::replaced, this, &AssetWatcher::startAfresh);
    connect(&clock_, &QTimer::timeout, this, &AssetWatcher::look);
    clock_.start(400);
}

const std::vector<std::string>& AssetWatcher::watchedPaths() {
    if (std::exchange(listed_, workspace_.project().files).sharesWith(workspace_.project().files))
        return paths_;
    paths_.clear();
    for (const auto& [path, bytes] : *listed_)
        if (const AssetKind kind = assetKindOf(path); kind == AssetKind::Image || kind == AssetKind::Sound)
            paths_.push_back(path);
    return paths_;
}

std::optional<AssetWatcher::Stamp> AssetWatcher::stampOf(const std::string& path) const {
    const Path file = store_->folder() / path;
    std::error_code error;
    const Stamp stamp{std::filesystem::last_write_time(file, error), std::filesystem::file_size(file, error)};
    return error ? std::nullopt : std::optional(stamp);
}

void AssetWatcher::startAfresh() {
    watched_.clear();
    if (!store_)
        return;
    for (const std::string& path : watchedPaths())
        watched_[path].read = stampOf(path);
}

std::optional<std::string> AssetWatcher::newBytesOf(const std::string& path) {
    Watched& watched = watched_[path];
    const std::optional<Stamp> stamp = stampOf(path);
    if (std::exchange(watched.lastLook, stamp) != stamp || !stamp || stamp == watched.read)
        return std::nullopt;
    if (store_->knownFile(path) == nullptr || store_->liesOutside(path))
        return std::nullopt;
    Result<std::string> bytes = readChosenFile(toQt((store_->folder() / path).string()));
    // Its writer may still have it locked.
    if (!bytes)
        return std::nullopt;
    watched.read = stamp;
    if (*bytes == **store_->knownFile(path))
        return std::nullopt;
    const bool isWhole =
        assetKindOf(path) == AssetKind::Image ? probeImage(*bytes).has_value() : soundLength(*bytes).has_value();
    return isWhole ? std::optional(std::move(*bytes)) : std::nullopt;
}

void AssetWatcher::look() {
    // An undo step in the middle of a drag would split it in two.
    if (!store_ || QGuiApplication::mouseButtons() != Qt::NoButton)
        return;
    ProjectFiles changed;
    for (const std::string& path : watchedPaths()) {
        std::optional<std::string> bytes = newBytesOf(path);
        if (!bytes)
            continue;
        if (workspace_.project().files->at(path) == *store_->knownFile(path))
            changed.emplace(path, std::move(*bytes));
        else
            emit workspace_.refused(
                tr("Another program changed “%1”, but so did you, so it was not reloaded. Saving will ask what to do.")
                    .arg(toQt(Path(path).filename().string())));
    }
    if (!changed.empty())
        bringIn(changed);
}

void AssetWatcher::bringIn(const ProjectFiles& changed) {
    const bool wasSaved = !workspace_.document().isModified();
    const QString name = toQt(Path(changed.begin()->first).filename().string());
    workspace_.apply(tr("Reload changed files"), [&](Project& draft) {
        for (const auto& [path, bytes] : changed) {
            draft.files.edit()[path] = bytes;
            store_->acceptChange(path, bytes);
        }
        return Status();
    });
    if (wasSaved)
        workspace_.document().markSaved();
    emit workspace_.hintChanged(changed.size() == 1
                                    ? tr("Reloaded “%1”, which another program changed.").arg(name)
                                    : tr("Reloaded %1 files that another program changed.").arg(changed.size()));
}

} // namespace topple
