#pragma once

#include "editor/core/page.h"

#include <functional>
#include <memory>

class QMenu;

namespace topple {

class SheetEditing;
class SheetView;
class ValueEditor;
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
    std::optional<Place> selectedPlace() const override;

private:
    // What must be selected for a command to apply.
    enum class Needs {
        Nothing,
        Selection,
        Numbered, // An event that can run: no comment or variable.
        Branch,   // An event that has sub-events.
        Parent,   // One that can have them.
        Event,    // One that can have conditions and actions.
        Block,    // Such an event that is no function.
        Target,   // An include or a call.
    };

    QAction* offer(Needs needs, const Command& command, std::function<void()> run);
    void offerAddingCommands();
    void offerChangingCommands();
    void offerClipboardCommands();
    void offerViewingCommands();
    void offerBookmarkCommands();
    void offerBreakpointCommands();
    QWidget* makeToolBar();
    void fillBookmarkMenu();
    // The first one of the current row, or else the row itself.
    void editFirstValue();
    // False if it cannot be edited in place.
    bool editValue(const QString& parameter);
    bool isMet(Needs needs, const Event* current) const;
    void enableCommands();
    void showMenu(const QPoint& globalPoint);

    Workspace& workspace_;
    SheetView* view_;
    std::unique_ptr<SheetEditing> editing_;
    QHash<QAction*, Needs> needs_;
    QList<QAction*> adding_;
    QList<QAction*> changing_;
    QList<QAction*> clipboard_;
    QList<QAction*> viewing_;
    QList<QAction*> bookmarking_;
    QList<QAction*> breaking_;
    QMenu* bookmarkMenu_ = nullptr;
    ValueEditor* valueEditor_ = nullptr; // While there is one, the keys are its own, and every command is off.
    QMenu* addMenu_ = nullptr;           // Listed one by one, they would make the Edit menu higher than a small screen.
};

} // namespace topple
