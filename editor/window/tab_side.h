#pragma once

#include "editor/core/page.h"
#include "editor/core/selection.h"

class QStackedWidget;
class QTabBar;

namespace topple {

struct PageTab {
    Page* page = nullptr;
    LayoutId layout;
    SheetId sheet;
    const char* icon = nullptr;
};

// One row of tabs, over the page of the current one. The middle of the window has room for two.
class TabSide : public QWidget {
    Q_OBJECT

public:
    TabSide(const QString& name, const QString& textWhenEmpty);

    // In the order of the bar.
    const QList<PageTab>& tabs() const { return tabs_; }
    bool holds(const Page* page) const { return indexOf(page) >= 0; }
    // Null while it has no tabs.
    Page* shownPage() const;

    // None of these three emits `chosen`.
    void add(const PageTab& tab, const QString& title);
    // The page stays a hidden child. `next` is shown if the page was.
    void remove(Page* page, Page* next);
    void showPage(Page* page);

    void setTitle(const Page* page, const QString& title);
    // Marks it as the side that does not have the keyboard.
    void setDimmed(bool isDimmed);

signals:
    void chosen(topple::Page* page);
    void closeRequested(topple::Page* page);
    void menuRequested(topple::Page* page, const QPoint& screenPoint);

private:
    int indexOf(const Page* page) const;

    QTabBar* bar_;
    QStackedWidget* stack_;
    QWidget* emptyState_;
    QList<PageTab> tabs_;
    bool isArranging_ = false;
};

} // namespace topple
