#pragma once

#include <QObject>

class QDropEvent;

namespace topple {

class LayoutCanvas;

// Lets a canvas take objects and assemblies from the project tree, and images, sounds and fonts from the desktop. The
// canvas owns it.
class CanvasDrops : public QObject {
public:
    explicit CanvasDrops(LayoutCanvas& canvas);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void drop(const QDropEvent& event);

    LayoutCanvas& canvas_;
};

} // namespace topple
