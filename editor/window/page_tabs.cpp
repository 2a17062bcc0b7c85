#include "editor/window/page_tabs.h"

#include "editor/core/icons.h"
#include "editor/core/labels.h"
#include "editor/core/workspace.h"
#include "editor/layout/layout_page.h"
#include "editor/preview/preview_page.h"
#include "editor/sheet/sheet_page.h"

#include <QApplication>
#include <QMenu>
#include <QScopedValueRollback>
#include <QSplitter>
#include <QVBoxLayout>

namespace topple {
namespace {

SheetId sheetRunBy(const Project& project, const Layout* layout) {
    const Sheet* sheet = layout != nullptr ? findNamed(project.sheets, layout->eventSheet) : nullptr;
    return sheet != nullptr ? sheet->id : SheetId();
}

Subject whatRemainsOf(const Subject& subject, const Project& project) {
    Selection trial;
    trial.select(subject);
    trial.dropMissing(project);
    return trial.subject();
}

} // namespace

PageTabs::PageTabs(Workspace& workspace)
    : workspace_(workspace),
      splitter_(new QSplitter),
      left_(new TabSide("tabs", tr("Double-click a layout or an event sheet in the Project panel to open it."))),
      right_(new TabSide("tabs.right", {})),
      preview_(new PreviewPage(workspace)) {
    preview_->setParent(this);
    preview_->hide();
    splitter_->setChildrenCollapsible(false);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(splitter_);
    for (TabSide* side : {left_, right_}) {
        splitter_->addWidget(side);
        connect(side, &TabSide::chosen, this, &PageTabs::bringToFront);
        connect(side, &TabSide::closeRequested, this, &PageTabs::closePage);
        connect(side, &TabSide::menuRequested, this, &PageTabs::showMenu);
    }
    right_->hide();
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*old*/, QWidget* now) { followFocus(now); });
    connect(&workspace, &Workspace::changed, this, &PageTabs::followProject);
}

// The keyboard moves as the pages are deleted, which is after this object's members are.
PageTabs::~PageTabs() {
    qApp->disconnect(this);
}

Page* PageTabs::openLayout(LayoutId layout) {
    if (findById(workspace_.project().layouts, layout) == nullptr)
        return nullptr;
    for (const PageTab& tab : allTabs())
        if (tab.layout == layout)
            return bringToFront(tab.page);
    return addTab({.page = new LayoutPage(workspace_, layout), .layout = layout, .icon = kLayoutIcon},
                  frontPage() == preview_ ? *left_ : sideOf(frontPage()));
}

Page* PageTabs::openSheet(SheetId sheet) {
    if (findById(workspace_.project().sheets, sheet) == nullptr)
        return nullptr;
    for (const PageTab& tab : allTabs())
        if (tab.sheet == sheet)
            return bringToFront(tab.page);
    return addTab({.page = new SheetPage(workspace_, sheet), .sheet = sheet, .icon = kSheetIcon},
                  frontPage() == preview_ ? *left_ : sideOf(frontPage()));
}

void PageTabs::openPreview() {
    if (history_.contains(preview_))
        bringToFront(preview_);
    else
        addTab({.page = preview_, .icon = "play-circle"}, isPreviewBeside_ && !history_.isEmpty() ? *right_ : *left_);
}

void PageTabs::openStartingPages() {
    const Layout* first = startingLayout(workspace_.project());
    if (first == nullptr)
        return;
    const LayoutId layout = first->id;
    const SheetId sheet = sheetRunBy(workspace_.project(), first);
    openLayout(layout);
    if (!sheet)
        return;
    const PageTab behind{.page = new SheetPage(workspace_, sheet), .sheet = sheet, .icon = kSheetIcon};
    left_->add(behind, titleOf(behind).value_or(QString()));
    history_.prepend(behind.page);
}

void PageTabs::closePage(Page* page) {
    if (!history_.contains(page))
        return;
    const bool wasInFront = page == frontPage();
    const bool wasSplit = isSplit();
    leftSelected_.erase(tabOf(page).layout);
    takeOffSide(page);
    history_.removeAll(page);
    if (page == preview_)
        preview_->stop();
    else // One of its own handlers may be what led here.
        page->deleteLater();
    if (left_->tabs().isEmpty())
        for (const PageTab& tab : allTabs())
            transfer(tab.page, *left_);
    if (wasInFront)
        emit workspace_.hintChanged({});
    if (wasInFront || wasSplit)
        bringToFront(frontPage());
}

void PageTabs::closeAll() {
    // The front one last, so that no other is shown on the way.
    for (Page* page : QList(history_))
        closePage(page);
    isPreviewBeside_ = false;
}

void PageTabs::showNeighbor(int step) {
    const QList<PageTab> tabs = allTabs();
    const auto front = std::ranges::find(tabs, frontPage(), &PageTab::page);
    if (front != tabs.end())
        bringToFront(tabs[(front - tabs.begin() + step + tabs.size()) % tabs.size()].page);
}

void PageTabs::split() {
    const Project& project = workspace_.project();
    Page* front = frontPage();
    Page* sheet = openSheet(sheetRunBy(project, findById(project.layouts, tabOf(front).layout)));
    moveToOtherSide(sheet != nullptr ? sheet : front);
    bringToFront(front);
}

void PageTabs::join() {
    for (const PageTab& tab : QList(right_->tabs()))
        transfer(tab.page, *left_);
    isPreviewBeside_ = false;
    bringToFront(frontPage());
}

void PageTabs::moveToOtherSide(Page* page) {
    if (history_.size() < 2) {
        emit frontPageChanged();
        emit workspace_.refused(tr("Open another layout or event sheet first, to have two to put side by side."));
        return;
    }
    TabSide& from = sideOf(page);
    if (&from == left_ && from.tabs().size() == 1) {
        // The left side is never empty, so the two change places.
        transfer(right_->shownPage(), *left_);
    }
    transfer(page, &from == left_ ? *right_ : *left_);
    if (history_.contains(preview_))
        isPreviewBeside_ = right_->holds(preview_);
    bringToFront(page);
}

void PageTabs::keepPreviewBeside() {
    if (history_.size() > 1 && left_->holds(preview_) && !isSplit())
        moveToOtherSide(preview_);
}

PageTab PageTabs::tabOf(const Page* page) const {
    for (const PageTab& tab : allTabs())
        if (tab.page == page)
            return tab;
    return {};
}

Page* PageTabs::addTab(const PageTab& tab, TabSide& side) {
    side.add(tab, titleOf(tab).value_or(QString()));
    return bringToFront(tab.page);
}

// That side goes back to the page that it showed before.
void PageTabs::takeOffSide(Page* page) {
    const QScopedValueRollback arranging(isArranging_, true);
    TabSide& side = sideOf(page);
    Page* next = nullptr;
    for (Page* earlier : history_)
        if (earlier != page && side.holds(earlier))
            next = earlier;
    side.remove(page, next);
}

void PageTabs::transfer(Page* page, TabSide& side) {
    const QScopedValueRollback arranging(isArranging_, true);
    const PageTab tab = tabOf(page);
    takeOffSide(page);
    side.add(tab, titleOf(tab).value_or(QString()));
    if (side.shownPage() == nullptr)
        side.showPage(page);
}

Page* PageTabs::bringToFront(Page* page) {
    const QScopedValueRollback arranging(isArranging_, true);
    if (isSplit() && right_->isHidden()) {
        right_->show();
        // Events are the hardest to read when narrow.
        const auto shareOf = [this](const TabSide* side) { return width() * (tabOf(side->shownPage()).sheet ? 3 : 2); };
        splitter_->setSizes({shareOf(left_), shareOf(right_)});
    }
    right_->setVisible(isSplit());
    sideOf(page).showPage(page);
    if (page != nullptr)
        page->setFocus();
    setFront(page);
    return page;
}

void PageTabs::setFront(Page* page) {
    if (page != frontPage()) {
        emit workspace_.hintChanged({});
        history_.removeAll(page);
        history_.push_back(page);
    }
    for (TabSide* side : {left_, right_})
        side->setDimmed(side != &sideOf(page));
    emit frontPageChanged();
    if (const PageTab tab = tabOf(page); page != preview_ && titleOf(tab))
        showSubjectOf(tab);
}

void PageTabs::followFocus(const QWidget* focused) {
    if (isArranging_ || focused == nullptr)
        return;
    for (const TabSide* side : {left_, right_})
        if (Page* page = side->shownPage(); page != nullptr && page != frontPage() && page->isAncestorOf(focused))
            setFront(page);
}

// Properties must not go on editing a page that is out of sight. An object is on no page, so it stays.
void PageTabs::showSubjectOf(const PageTab& tab) {
    Selection& selection = workspace_.selection();
    if (tab.layout)
        selection.setCurrentLayout(tab.layout);
    const Subject subject = selection.subject();
    const bool isOnAPage = subject.layout || subject.sheet;
    if (!isOnAPage && (subject.kind != Subject::Kind::Project || tab.layout))
        return;
    if (subject.layout == tab.layout && subject.sheet == tab.sheet)
        return;
    if (subject.layout && subject.kind != Subject::Kind::Layout) {
        const bool isInSight =
            tabOf(left_->shownPage()).layout == subject.layout || tabOf(right_->shownPage()).layout == subject.layout;
        if (isInSight && tab.sheet)
            return;
        leftSelected_[subject.layout] = subject;
    }
    if (tab.sheet)
        selection.select({.kind = Subject::Kind::Sheet, .sheet = tab.sheet});
    else if (const auto earlier = leftSelected_.extract(tab.layout))
        selection.select(whatRemainsOf(earlier.mapped(), workspace_.project()));
    else
        selection.selectInstances(tab.layout, {});
}

void PageTabs::showMenu(Page* page, const QPoint& screenPoint) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(namedIcon("layout-split"), isSplit() ? tr("Move to the other side") : tr("Show beside the others"),
                    page, [this, page] { moveToOtherSide(page); })
        ->setEnabled(history_.size() > 1);
    menu->addSeparator();
    menu->addAction(tr("Close"), page, [this, page] { closePage(page); });
    const auto closeOthers = [this, page] {
        for (Page* other : QList(history_))
            if (other != page)
                closePage(other);
    };
    menu->addAction(tr("Close the others"), page, closeOthers)->setEnabled(history_.size() > 1);
    menu->popup(screenPoint);
}

std::optional<QString> PageTabs::titleOf(const PageTab& tab) const {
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
    for (const PageTab& tab : allTabs()) {
        if (const std::optional<QString> title = titleOf(tab))
            sideOf(tab.page).setTitle(tab.page, *title);
        else
            closePage(tab.page);
    }
}

} // namespace topple
