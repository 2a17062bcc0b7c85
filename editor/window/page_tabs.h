#pragma once

#include "editor/core/page.h"

class QStackedWidget;
class QTabBar;

namespace topple {

class PreviewPage;
class Workspace;

// The tabs in the middle of the window: at most one for each layout and event sheet, and one for the preview.
class PageTabs : public QWidget {
    Q_OBJECT

public:
    explicit PageTabs(Workspace& workspace);

    // Null when no tab is open.
    Page* frontPage() const;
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

signals:
    void frontPageChanged();

private:
    struct Tab {
        Page* page = nullptr;
        LayoutId layout;
        SheetId sheet;
    };

    int indexOf(const Page* page) const;
    Page* addTab(const Tab& tab, const char* icon);
    Page* bringToFront(Page* page);
    void showCurrentTab();
    // Nothing when its part is gone.
    std::optional<QString> titleOf(const Tab& tab) const;
    void followProject();

    Workspace& workspace_;
    QTabBar* bar_;
    QStackedWidget* stack_;
    QWidget* emptyState_;
    PreviewPage* preview_;
    QList<Tab> tabs_;      // In the order of the bar.
    QList<Page*> history_; // The one in front is last.
};

} // namespace topple
