#pragma once

#include "editor/core/page.h"

#include <functional>
#include <memory>

class QMenu;

namespace topple {

class SheetEditing;
class SheetView;
class Workspace;
struct Command;

// One event sheet, with its tool bar and commands.
class SheetPage : public Page {
    Q_OBJECT

public:
    SheetPage(Workspace& workspace, SheetId sheet);
    ~SheetPage() override;

    QList<QAction*> editCommands() const override;
    void reveal(const Place& place) override;

private:
    // What must be selected for a command to apply.
    enum class Needs {
        Nothing,
        Selection,
        Branch, // An event that has sub-events.
        Parent, // One that can have them.
        Event,  // One that can have conditions and actions.
        Block,  // Such an event that is no function.
        Target, // An include or a call.
    };

    QAction* offer(Needs needs, const Command& command, std::function<void()> run);
    void offerAddingCommands();
    void offerChangingCommands();
    void offerClipboardCommands();
    void offerViewingCommands();
    QWidget* makeToolBar();
    bool isMet(Needs needs, const Event* current) const;
    void enableCommands();
    void showMenu(const QPoint& globalPoint);

    SheetView* view_;
    std::unique_ptr<SheetEditing> editing_;
    QHash<QAction*, Needs> needs_;
    QList<QAction*> adding_;
    QList<QAction*> changing_;
    QList<QAction*> clipboard_;
    QList<QAction*> viewing_;
    QMenu* addMenu_ = nullptr; // Listed one by one, they would make the Edit menu higher than a small screen.
};

} // namespace topple
