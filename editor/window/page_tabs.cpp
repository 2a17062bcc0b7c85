#include "editor/window/page_tabs.h"

#include "editor/core/icons.h"
#include "editor/core/labels.h"
#include "editor/core/workspace.h"
#include "editor/layout/layout_page.h"
#include "editor/preview/preview_page.h"
#include "editor/sheet/sheet_page.h"

#include <QLabel>
#include <QStackedWidget>
#include <QTabBar>
#include <QVBoxLayout>

namespace topple {

PageTabs::PageTabs(Workspace& workspace)
    : workspace_(workspace),
      bar_(new QTabBar),
      stack_(new QStackedWidget),
      emptyState_(newMutedLabel(tr("Double-click a layout or an event sheet in the Project panel to open it."),
                                Qt::AlignCenter)),
      preview_(new PreviewPage(workspace)) {
    bar_->setObjectName("tabs");
    bar_->setTabsClosable(true);
    bar_->setMovable(true);
    bar_->setExpanding(false);
    bar_->setElideMode(Qt::ElideNone);
    bar_->setFocusPolicy(Qt::NoFocus);
    stack_->addWidget(emptyState_);
    stack_->addWidget(preview_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(bar_);
    column->addWidget(stack_);

    connect(bar_, &QTabBar::currentChanged, this, &PageTabs::showCurrentTab);
    connect(bar_, &QTabBar::tabMoved, this, [this](int from, int to) { tabs_.move(from, to); });
    connect(bar_, &QTabBar::tabCloseRequested, this, [this](int index) { closePage(tabs_[index].page); });
    connect(&workspace, &Workspace::changed, this, &PageTabs::followProject);
}

Page* PageTabs::frontPage() const {
    return qobject_cast<Page*>(stack_->currentWidget());
}

Page* PageTabs::openLayout(LayoutId layout) {
    if (findById(workspace_.project().layouts, layout) == nullptr)
        return nullptr;
    for (const Tab& tab : tabs_)
        if (tab.layout == layout)
            return bringToFront(tab.page);
    return addTab({.page = new LayoutPage(workspace_, layout), .layout = layout}, kLayoutIcon);
}

Page* PageTabs::openSheet(SheetId sheet) {
    if (findById(workspace_.project().sheets, sheet) == nullptr)
        return nullptr;
    for (const Tab& tab : tabs_)
        if (tab.sheet == sheet)
            return bringToFront(tab.page);
    return addTab({.page = new SheetPage(workspace_, sheet), .sheet = sheet}, kSheetIcon);
}

void PageTabs::openPreview() {
    if (indexOf(preview_) < 0)
        addTab({.page = preview_}, "play-circle");
    else
        bringToFront(preview_);
}

void PageTabs::openStartingPages() {
    const Layout* first = startingLayout(workspace_.project());
    if (first == nullptr)
        return;
    const LayoutId layout = first->id;
    const Sheet* named = findNamed(workspace_.project().sheets, first->eventSheet);
    const SheetId sheet = named != nullptr ? named->id : SheetId();
    openLayout(layout);
    openSheet(sheet);
    openLayout(layout);
}

void PageTabs::closePage(Page* page) {
    if (indexOf(page) < 0)
        return;
    history_.removeAll(page);
    if (page == frontPage() && !history_.isEmpty())
        bringToFront(history_.back());
    const int index = indexOf(page);
    tabs_.removeAt(index);
    bar_->removeTab(index);
    if (page == preview_) {
        preview_->stop();
    } else {
        stack_->removeWidget(page);
        // One of its own handlers may be what led here.
        page->deleteLater();
    }
}

void PageTabs::closeAll() {
    // The front one last, so that no other is shown on the way.
    for (Page* page : QList(history_))
        closePage(page);
}

void PageTabs::showNeighbor(int step) {
    if (const int count = bar_->count(); count > 0)
        bar_->setCurrentIndex((bar_->currentIndex() + step + count) % count);
}

int PageTabs::indexOf(const Page* page) const {
    const auto found = std::find_if(tabs_.begin(), tabs_.end(), [page](const Tab& tab) { return tab.page == page; });
    return found != tabs_.end() ? static_cast<int>(found - tabs_.begin()) : -1;
}

Page* PageTabs::addTab(const Tab& tab, const char* icon) {
    if (tab.page != preview_)
        stack_->addWidget(tab.page);
    tabs_.push_back(tab);
    bar_->addTab(namedIcon(icon), titleOf(tab).value_or(QString()));
    return bringToFront(tab.page);
}

Page* PageTabs::bringToFront(Page* page) {
    bar_->setCurrentIndex(indexOf(page));
    page->setFocus();
    return page;
}

void PageTabs::showCurrentTab() {
    const Tab tab = tabs_.value(bar_->currentIndex());
    if (tab.page == frontPage())
        return;
    emit workspace_.hintChanged({});
    stack_->setCurrentWidget(tab.page != nullptr ? tab.page : emptyState_);
    emit frontPageChanged();
    if (tab.page == nullptr)
        return;
    history_.removeAll(tab.page);
    history_.push_back(tab.page);
    tab.page->setFocus();
    if (findById(workspace_.project().layouts, tab.layout) == nullptr)
        return;
    Selection& selection = workspace_.selection();
    selection.setCurrentLayout(tab.layout);
    // Properties must not go on editing something on a layout that is out of sight.
    if (selection.subject().layout && selection.subject().layout != tab.layout)
        selection.selectInstances(tab.layout, {});
}

std::optional<QString> PageTabs::titleOf(const Tab& tab) const {
    const auto fitted = [this](const std::string& name) {
        return withoutMnemonics(fontMetrics().elidedText(toQt(name), Qt::ElideMiddle, 220));
    };
    if (tab.page == preview_)
        return tr("Preview");
    if (const Layout* layout = findById(workspace_.project().layouts, tab.layout))
        return fitted(layout->name);
    if (const Sheet* sheet = findById(workspace_.project().sheets, tab.sheet))
        return fitted(sheet->name);
    return std::nullopt;
}

void PageTabs::followProject() {
    for (const Tab& tab : QList(tabs_)) {
        const std::optional<QString> title = titleOf(tab);
        if (!title)
            closePage(tab.page);
        else if (const int index = indexOf(tab.page); bar_->tabText(index) != *title)
            bar_->setTabText(index, *title);
    }
}

} // namespace topple
