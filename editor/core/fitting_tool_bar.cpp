#include "editor/core/fitting_tool_bar.h"

#include <QLayout>
#include <QToolButton>

namespace topple {

void FittingToolBar::resizeEvent(QResizeEvent* event) {
    QToolBar::resizeEvent(event);
    if (withText_.isEmpty())
        for (QAction* action : actions())
            if (auto* button = qobject_cast<QToolButton*>(widgetForAction(action));
                button != nullptr && button->toolButtonStyle() == Qt::ToolButtonTextBesideIcon)
                withText_ << button;
    for (QToolButton* button : withText_)
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    for (qsizetype index = withText_.size() - 1; index > 0; --index) {
        layout()->invalidate();
        if (sizeHint().width() > width())
            withText_[index]->setToolButtonStyle(Qt::ToolButtonIconOnly);
    }
}

} // namespace topple
