#pragma once

#include <QWidget>

#include "editor/find/use_search.h"

class QComboBox;
class QLabel;
class QLineEdit;
class QTimer;
class QToolButton;
class QTreeWidget;

namespace topple {

// Lists the rows that hold some text, or all that use something. The list follows edits while it is in sight.
class FindPanel : public QWidget {
    Q_OBJECT

public:
    explicit FindPanel(Workspace& workspace);

    // Takes the keyboard. `front` is the sheet that "This sheet" stands for, if one is in front.
    void startTyping(SheetId front);
    void showUsesAt(const Place& place);

signals:
    // It has something to show, so it must be brought into sight.
    void wanted();
    // By Esc.
    void left();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    QLayout* newQueryRow();
    void setSought(std::vector<Sought> sought);
    void followProject();
    void refresh();
    void showFindings();
    void revealRow(int row);
    void revealNeighbor(int step);

    Workspace& workspace_;
    QLineEdit* query_;
    QToolButton* wholeWords_;
    QComboBox* range_;
    QLabel* usesLabel_;
    QComboBox* soughtChoice_;
    QLabel* summary_;
    QTreeWidget* list_;
    QTimer* pause_;
    SheetId sheet_;
    Place asked_;
    std::vector<Sought> sought_; // Empty while it searches for text.
    Findings findings_;
};

} // namespace topple
