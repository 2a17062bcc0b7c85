#pragma once

#include "editor/sheet/sheet_drop.h"
#include "editor/sheet/sheet_painter.h"

#include <QAbstractScrollArea>
#include <QPointer>
#include <QTimer>

namespace topple {

// Shows a sheet, and turns the mouse and the arrow keys into a selection and requests. It edits nothing itself.
class SheetView : public QAbstractScrollArea {
    Q_OBJECT

public:
    SheetView(Workspace& workspace, SheetId sheet, QWidget* parent = nullptr);
    ~SheetView() override;

    const SheetLayout& sheetLayout() const { return layout_; }
    const SheetCursor& sheetCursor() const { return cursor_; }

    // These two also unfold what hides it, and scroll to it.
    void select(SheetItem item);
    void select(SheetSelection selection);
    void selectAll();

    // Of the current event.
    void toggleFold();
    // The groups and functions.
    void foldAll();
    void unfoldAll();

    // In the viewport, where it may be out of sight. Null if it is not in the sheet.
    QRect rectOf(const SheetHit& target);
    // The same for the value of a parameter, or for its first line.
    QRect rectOfValue(SheetItem item, const QString& parameter);
    // The parameters that a condition or action shows, in reading order.
    QStringList shownParameters(SheetItem item);
    SheetItem itemAt(QPoint point);
    QString toolTipAt(QPoint point);
    // What a condition did in the frame at which the game stands.
    std::optional<ConditionVerdict> verdictOf(SheetItem item);
    // What is wrong with the item itself.
    QStringList faultsOf(SheetItem item) const;
    const Workspace& workspace() const { return workspace_; }

signals:
    void selectionChanged();
    void linkClicked(topple::SheetLink link);
    void editRequested();
    void valueEditRequested(const QString& parameter);
    void marginDoubleClicked();
    void dropped(const topple::SheetSpot& spot, bool isCopy);
    void menuRequested(const QPoint& globalPoint);

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void changeEvent(QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void paintEvent(QPaintEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    // From a press of the left button to its release.
    struct Press {
        SheetHit hit;
        QPoint start;
        QPoint latest;
        std::optional<SheetClip> dragged; // Once the pointer has moved far enough.
        std::optional<SheetDrop> drop;
    };

    void readSheet();
    void readProblems();
    void readDebugReport();
    void setFolded(std::set<EventId> folded);
    void unfoldDownTo(const SheetSelection& selection);
    void keepingPlace(const std::function<void()>& changeLayout);
    void updateScrollRange();
    void measurePageAbove(size_t row);
    void scrollTo(SheetItem item);
    void announceSelection();

    QPoint inSheet(QPoint point) const;
    int widthForRows() const;
    std::optional<ValueBox> valueAt(QPoint point);
    void hover(const SheetHit& hit, const QRect& value = {});
    void movePage(bool isDown, bool isExtending);
    void moveTo(SheetItem item, bool isExtending);
    void continueDrag();
    void scrollWhileDragging();
    void endPress();

    Workspace& workspace_;
    QPointer<Debugging> debugging_; // A closed page may be deleted after the workspace.
    SheetId sheet_;
    SheetLayout layout_;
    SheetCursor cursor_;
    SheetFaults faults_;
    ObjectPictures pictures_;
    std::map<EventId, double> times_;
    SheetHit hovered_;
    QRect hoveredValue_; // In the sheet.
    int rowsWidth_ = 0;
    std::optional<Press> press_;
    QTimer dragScroll_;
};

} // namespace topple
