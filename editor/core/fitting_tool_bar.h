#pragma once

#include <QToolBar>

class QToolButton;

namespace topple {

// Where there is too little room, its buttons drop their texts, last first, before any button is hidden. The first
// always keeps its text.
class FittingToolBar final : public QToolBar {
public:
    using QToolBar::QToolBar;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QList<QToolButton*> withText_;
};

} // namespace topple
