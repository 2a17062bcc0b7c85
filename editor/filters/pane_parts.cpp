#include "editor/filters/pane_parts.h"

#include "editor/window/pending_input.h"

#include <QAction>
#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace topple {

QLabel* newPaneTitle(const QString& text) {
    auto* title = new QLabel(text);
    QFont bold;
    bold.setBold(true);
    title->setFont(bold);
    title->setTextFormat(Qt::PlainText);
    // A long name must not widen its pane.
    title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return title;
}

QLayout* newCommandLine(const QList<QAction*>& commands) {
    auto* line = new QHBoxLayout;
    line->setSpacing(2);
    for (QAction* command : commands) {
        const bool isFirst = command == commands.front();
        auto* button = new QToolButton;
        button->setObjectName(command->objectName() + ".button");
        button->setDefaultAction(command);
        button->setAutoRaise(!isFirst);
        button->setToolButtonStyle(isFirst ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
        QObject::connect(button, &QToolButton::pressed, button, commitPendingInput);
        line->addWidget(button);
        if (isFirst)
            line->addStretch(1);
    }
    return line;
}

} // namespace topple
