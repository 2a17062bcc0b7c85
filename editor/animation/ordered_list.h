#pragma once

#include "editor/core/commands.h"
#include "model/document.h"

#include <QListWidget>

class QToolBar;

namespace topple {

// A list in which one item is always picked, and that can be dragged to another place. It only asks for changes.
class OrderedList : public QListWidget {
public:
    struct Hooks {
        std::function<void(size_t index)> pick;
        // Of the picked item.
        std::function<void(size_t to, GestureId gesture)> move;
    };

    explicit OrderedList(Hooks hooks);

    void showItems(const QStringList& texts, size_t picked);
    // For its shortcut, its context menu and its bar. What was being typed is applied first.
    QAction* addListCommand(const Command& command, const std::function<void()>& run);
    // The title, and the commands so far.
    QToolBar* newBar(const QString& title) const;

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    Hooks hooks_;
    std::optional<GestureId> drag_;
    bool isShowing_ = false;
};

} // namespace topple
