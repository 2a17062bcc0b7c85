#include "editor/instruction/heading_index.h"

#include "editor/instruction/offer_list.h"

#include <QScrollBar>

namespace topple {

HeadingIndex::HeadingIndex(OfferList& offers) : offers_(offers) {
    setObjectName(QStringLiteral("instruction.headings"));
    setFocusPolicy(Qt::NoFocus);
    setFrameShape(NoFrame);
    viewport()->setBackgroundRole(QPalette::Window);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(offers.verticalScrollBar(), &QScrollBar::valueChanged, this, &HeadingIndex::followScrolling);
    connect(this, &QListWidget::pressed, this, [this](const QModelIndex& pressed) {
        const int heading = rows_.at(static_cast<size_t>(pressed.row()));
        offers_.setCurrentRow(heading + 1);
        offers_.scrollToItem(offers_.item(heading), PositionAtTop);
        // The last few cannot reach the top.
        setCurrentRow(pressed.row());
    });
}

void HeadingIndex::refresh() {
    constexpr int kFewestWorthListing = 6;
    constexpr int kWidest = 210;
    clear();
    rows_ = offers_.headingRows();
    for (const int row : rows_)
        addItem(offers_.item(row)->text());
    setVisible(count() >= kFewestWorthListing);
    setFixedWidth(std::min(sizeHintForColumn(0) + 20, kWidest));
    followScrolling();
}

void HeadingIndex::followScrolling() {
    const auto hasReachedTop = [this](int row) {
        const QRect heading = offers_.visualItemRect(offers_.item(row));
        return heading.top() < heading.height();
    };
    setCurrentRow(static_cast<int>(std::count_if(rows_.begin(), rows_.end(), hasReachedTop)) - 1);
}

} // namespace topple
