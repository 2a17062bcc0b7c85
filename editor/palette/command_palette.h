#pragma once

#include "editor/palette/palette_entries.h"

#include <QFrame>

class QLabel;
class QLineEdit;
class QTreeWidget;

namespace topple {

// A search box over a list, which drops down from the top of the window. It deletes itself when it closes.
class CommandPalette : public QFrame {
    Q_OBJECT

public:
    CommandPalette(std::vector<PaletteEntry> entries, QWidget& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showMatches();
    void runCurrent();

    std::vector<PaletteEntry> entries_;
    std::vector<const PaletteEntry*> shown_;
    QLineEdit* search_;
    QTreeWidget* list_;
    QLabel* noMatch_;
};

} // namespace topple
