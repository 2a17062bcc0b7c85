#include "editor/window/tab_side.h"

#include "editor/core/icons.h"
#include "editor/core/labels.h"

#include <QGraphicsOpacityEffect>
#include <QLabel>
#include <QScopedValueRollback>
#include <QStackedWidget>
#include <QTabBar>
#include <QVBoxLayout>

namespace topple {

TabSide::TabSide(const QString& name, const QString& textWhenEmpty)
    : bar_(new QTabBar), stack_(new QStackedWidget), emptyState_(newMutedLabel(textWhenEmpty, Qt::AlignCenter)) {
    bar_->setObjectName(name);
    bar_->setTabsClosable(true);
    bar_->setMovable(true);
    bar_->setExpanding(false);
    bar_->setElideMode(Qt::ElideNone);
    bar_->setFocusPolicy(Qt::NoFocus);
    bar_->setContextMenuPolicy(Qt::CustomContextMenu);
    stack_->addWidget(emptyState_);
    // Whatever the pages would like, two must fit a small screen.
    setMinimumWidth(200);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(bar_);
    column->addWidget(stack_);

    const auto choose = [this](int index) {
        if (!isArranging_ && index >= 0)
            emit chosen(tabs_[index].page);
    };
    connect(bar_, &QTabBar::currentChanged, this, choose);
    connect(bar_, &QTabBar::tabBarClicked, this, choose);
    connect(bar_, &QTabBar::tabMoved, this, [this](int from, int to) { tabs_.move(from, to); });
    connect(bar_, &QTabBar::tabCloseRequested, this, [this](int index) { emit closeRequested(tabs_[index].page); });
    connect(bar_, &QWidget::customContextMenuRequested, this, [this](const QPoint& point) {
        if (const int index = bar_->tabAt(point); index >= 0)
            emit menuRequested(tabs_[index].page, bar_->mapToGlobal(point));
    });
}

Page* TabSide::shownPage() const {
    return qobject_cast<Page*>(stack_->currentWidget());
}

void TabSide::add(const PageTab& tab, const QString& title) {
    const QScopedValueRollback arranging(isArranging_, true);
    tabs_.push_back(tab);
    stack_->addWidget(tab.page);
    bar_->addTab(namedIcon(tab.icon), title);
    // A hidden bar does not tell its layout that it is no longer empty.
    bar_->updateGeometry();
}

void TabSide::remove(Page* page, Page* next) {
    if (page == shownPage())
        showPage(next);
    const QScopedValueRollback arranging(isArranging_, true);
    const int index = indexOf(page);
    tabs_.removeAt(index);
    bar_->removeTab(index);
    stack_->removeWidget(page);
}

void TabSide::showPage(Page* page) {
    const QScopedValueRollback arranging(isArranging_, true);
    bar_->setCurrentIndex(indexOf(page));
    stack_->setCurrentWidget(page != nullptr ? page : emptyState_);
}

void TabSide::setTitle(const Page* page, const QString& title) {
    if (const int index = indexOf(page); bar_->tabText(index) != title)
        bar_->setTabText(index, title);
}

void TabSide::setDimmed(bool isDimmed) {
    if (isDimmed == (bar_->graphicsEffect() != nullptr))
        return;
    auto* effect = isDimmed ? new QGraphicsOpacityEffect : nullptr;
    if (effect != nullptr)
        effect->setOpacity(0.6);
    bar_->setGraphicsEffect(effect);
}

int TabSide::indexOf(const Page* page) const {
    const auto found = std::ranges::find(tabs_, page, &PageTab::page);
    return found != tabs_.end() ? static_cast<int>(found - tabs_.begin()) : -1;
}

} // namespace topple
