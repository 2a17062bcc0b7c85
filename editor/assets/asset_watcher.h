#pragma once

#include "editor/core/workspace.h"
#include "model/project_store.h"

#include <QCoreApplication>
#include <QTimer>

namespace topple {

// Brings in the images and sounds that another program changes on disk, as one undo step that needs no saving.
// It looks at the files by the clock, since a watch is lost when a program saves by renaming, and on network drives.
class AssetWatcher final : public QObject {
    Q_DECLARE_TR_FUNCTIONS(AssetWatcher)

public:
    // `store` is the session's, which has none until the project is on disk.
    AssetWatcher(Workspace& workspace, std::optional<ProjectStore>& store, QObject* parent);

private:
    struct Stamp {
        std::filesystem::file_time_type time;
        std::uintmax_t size = 0;

        bool operator==(const Stamp&) const = default;
    };
    struct Watched {
        std::optional<Stamp> read;
        std::optional<Stamp> lastLook;
    };

    const std::vector<std::string>& watchedPaths();
    std::optional<Stamp> stampOf(const std::string& path) const;
    void startAfresh();
    void look();
    // Nothing unless it has changed, has then been left alone for a moment, and is whole.
    std::optional<std::string> newBytesOf(const std::string& path);
    void bringIn(const ProjectFiles& changed);

    Workspace& workspace_;
    std::optional<ProjectStore>& store_;
    std::map<std::string, Watched> watched_;
    Shared<ProjectFiles> listed_; // What `paths_` was taken from.
    std::vector<std::string> paths_;
    QTimer clock_;
};

} // namespace topple
