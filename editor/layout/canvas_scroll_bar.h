#pragma once

#include <QScrollBar>

namespace topple {

class LayoutCanvas;

// Moves the middle of the view from one edge of the layout to the other. Panning can go farther.
class CanvasScrollBar : public QScrollBar {
public:
    CanvasScrollBar(LayoutCanvas& canvas, Qt::Orientation orientation);

private:
    void followView();
    void moveView();

    LayoutCanvas& canvas_;
    bool isFollowing_ = false;
};

} // namespace topple
