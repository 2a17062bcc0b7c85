#include "editor/core/commands.h"

#include "editor/core/icons.h"

#include <QWidget>

namespace topple {

QAction* addCommand(QWidget& owner, const Command& command, std::function<void()> run) {
    auto* action = new QAction(command.text, &owner);
    action->setObjectName(command.id);
    if (command.icon != nullptr)
        action->setIcon(namedIcon(command.icon));
    action->setShortcuts(command.shortcuts);
    action->setShortcutContext(owner.isWindow() && owner.inherits("QMainWindow") ? Qt::WindowShortcut
                                                                                 : Qt::WidgetWithChildrenShortcut);
    if (!command.shortcuts.isEmpty())
        action->setToolTip(
            QStringLiteral("%1 (%2)").arg(action->toolTip(), action->shortcut().toString(QKeySequence::NativeText)));
    QObject::connect(action, &QAction::triggered, &owner, std::move(run));
    owner.addAction(action);
    return action;
}

} // namespace topple
