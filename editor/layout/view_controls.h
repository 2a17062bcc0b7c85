#pragma once

#include "editor/layout/layout_canvas.h"

class QSpinBox;
class QToolBar;
class QToolButton;

namespace topple {

struct Command;

// The grid, outline, joint and zoom controls of a layout's tool bar. None of them changes the project.
class ViewControls : public QObject {
    Q_OBJECT

public:
    ViewControls(QWidget& page, LayoutCanvas& canvas, QToolBar& bar);

private:
    void addOptions(QToolBar& bar);
    void addZoom(QToolBar& bar);
    QAction* addToggle(QToolBar& bar, const Command& command);
    QAction* addViewCommand(const Command& command, std::function<void(ViewTransform&)> change);
    void takeOptions();
    void showOptions();
    void showZoom();

    QWidget& page_;
    LayoutCanvas& canvas_;
    QAction* showsBodies_ = nullptr;
    QAction* showsJoints_ = nullptr;
    QAction* hasGuides_ = nullptr;
    QAction* showsGrid_ = nullptr;
    QAction* snaps_ = nullptr;
    QSpinBox* gridSize_ = nullptr;
    QToolButton* zoom_ = nullptr;
};

} // namespace topple
