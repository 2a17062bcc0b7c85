#pragma once

#include <QAction>
#include <QKeySequence>
#include <functional>

namespace topple {

struct Command {
    const char* id; // Becomes the action's object name: "sheet.add-event".
    QString text;
    const char* icon = nullptr; // The name of a Bootstrap icon.
    QList<QKeySequence> shortcuts;
};

// Its shortcuts work only while the keyboard is within `owner`, so that W, A, S and D in a game never edit a sheet.
QAction* addCommand(QWidget& owner, const Command& command, std::function<void()> run);

} // namespace topple
