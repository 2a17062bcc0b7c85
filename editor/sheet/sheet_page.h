#pragma once

#include "editor/core/page.h"

namespace topple {

class SheetView;
class Workspace;

// One event sheet, with its tool bar and commands.
class SheetPage : public Page {
    Q_OBJECT

public:
    SheetPage(Workspace& workspace, SheetId sheet);

    QList<QAction*> editCommands() const override;
    void reveal(const Place& place) override;

private:
    SheetView* view_;
    QList<QAction*> commands_;
};

} // namespace topple
