#pragma once

#include "editor/window/tab_side.h"

class QSplitter;

namespace topple {

class PreviewPage;
class Workspace;

// The tabs in the middle of the window: at most one for each layout and event sheet, and one for the preview. They are
// on the left side, or shared out over both. The front page is the one that was last chosen or given the keyboard.
class PageTabs : public QWidget {
    Q_OBJECT

public:
    explicit PageTabs(Workspace& workspace);
    ~PageTabs() override;

    // Null when no tab is open.
    Page* frontPage() const { return history_.value(history_.size() - 1); }
    // None unless a sheet is in front.
    SheetId frontSheet() const { return tabOf(frontPage()).sheet; }
    // It is always there, with or without a tab.
    PreviewPage& preview() const { return *preview_; }

    // Each brings the page to the front and gives it the keyboard. Null when there is no such part.
    Page* openLayout(LayoutId layout);
    Page* openSheet(SheetId sheet);
    void openPreview();
    // The first layout in front, and its event sheet behind it.
    void openStartingPages();

    // If it was in front, the one that was in front before comes back. Closing the preview stops the game.
    void closePage(Page* page);
    void closeAll();
    void showNeighbor(int step);

    bool isSplit() const { return !right_->tabs().isEmpty(); }
    // A layout in front gets its event sheet beside it. Any other page goes to the right of the one before it.
    void split();
    void join();
    void moveToOtherSide(Page* page);
    // So that an event sheet can be opened without hiding the game.
    void keepPreviewBeside();

signals:
    // Also when the sides were split or joined.
    void frontPageChanged();

private:
    QList<PageTab> allTabs() const { return left_->tabs() + right_->tabs(); }
    // Its `page` is null when there is none.
    PageTab tabOf(const Page* page) const;
    TabSide& sideOf(const Page* page) const { return right_->holds(page) ? *right_ : *left_; }
    Page* addTab(const PageTab& tab, TabSide& side);
    void takeOffSide(Page* page);
    void transfer(Page* page, TabSide& side);
    Page* bringToFront(Page* page);
    void setFront(Page* page);
    void followFocus(const QWidget* focused);
    void showSubjectOf(const PageTab& tab);
    void showMenu(Page* page, const QPoint& screenPoint);
    // Nothing when its part is gone.
    std::optional<QString> titleOf(const PageTab& tab) const;
    void followProject();

    Workspace& workspace_;
    QSplitter* splitter_;
    TabSide* left_;
    TabSide* right_;
    PreviewPage* preview_;
    QList<Page*> history_;                     // The one in front is last.
    std::map<LayoutId, Subject> leftSelected_; // What was selected on a layout when it went out of sight.
    bool isPreviewBeside_ = false;             // Play opens it on the right, where the user last put it.
    bool isArranging_ = false;                 // The keyboard is being moved about by Qt, not by the user.
};

} // namespace topple
