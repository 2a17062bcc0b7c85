#pragma once

#include <QObject>

namespace topple {

class Workspace;

// Lets a widget take files from the desktop: sounds, fonts and data files are imported, and images become sprites on
// the current layout. The widget owns it.
class TreeDrops : public QObject {
public:
    TreeDrops(Workspace& workspace, QWidget& target);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Workspace& workspace_;
};

} // namespace topple
