#pragma once

#include "editor/window/project_session.h"

#include <QTimer>

namespace topple {

// Brings in what git, a text editor or another Topple does to the project's files, and asks if both sides have changed
// one. Images and sounds are the AssetWatcher's, and it looks by the clock for the same reason.
class OutsideWatcher final : public QObject {
    Q_OBJECT

public:
    OutsideWatcher(Workspace& workspace, ProjectSession& session, QWidget& window);

private:
    using Stamps = std::map<std::string, std::pair<std::filesystem::file_time_type, std::uintmax_t>>;

    Stamps stampsNow() const;
    void look();
    void bringIn();

    Workspace& workspace_;
    ProjectSession& session_;
    QWidget& window_;
    Stamps handled_;
    Stamps lastLook_;
    QTimer clock_;
};

} // namespace topple
