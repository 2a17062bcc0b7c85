#include "editor/filters/filter_matrix.h"

#include "editor/core/theme.h"
#include "editor/filters/pair_marks.h"

#include <QHeaderView>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace topple {
namespace {

constexpr int kNamePadding = 8;
constexpr int kLongestName = 120;
constexpr int kSmallestCell = 26;

class PairDelegate : public QStyledItemDelegate {
public:
    explicit PairDelegate(FilterMatrix& matrix) : QStyledItemDelegate(&matrix), matrix_(matrix) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        paintPair(*painter, option.rect, {matrix_.filterAt(index.row()).bits, matrix_.filterAt(index.column()).bits});
        const bool isCurrent = index == matrix_.currentIndex();
        if (!isCurrent && index != matrix_.pairOfInterest())
            return;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(isCurrent ? QPen(theme().accent, 2) : QPen(theme().text, 1));
        painter->drawRoundedRect(QRectF(option.rect).adjusted(1, 1, -1, -1), 4, 4);
        painter->restore();
    }

private:
    const FilterMatrix& matrix_;
};

// Names that do not fit across their columns are written upward.
class MatrixHeader : public QHeaderView {
public:
    MatrixHeader(Qt::Orientation orientation, FilterMatrix& matrix, const int& edited)
        : QHeaderView(orientation, &matrix), matrix_(matrix), edited_(edited) {
        setSectionResizeMode(Fixed);
        setMinimumSectionSize(kSmallestCell);
        setSectionsClickable(true);
    }

    int nameWidth() const {
        QFont bold = font();
        bold.setBold(true);
        int widest = 0;
        for (int index = 0; index < count(); ++index)
            widest = std::max(widest, QFontMetrics(bold).horizontalAdvance(matrix_.filterAt(index).name) + 1);
        return std::min(widest, kLongestName) + 2 * kNamePadding;
    }

    QSize sizeHint() const override { return {nameWidth(), isTurned() ? nameWidth() : fontMetrics().height() + 12}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(viewport());
        painter.fillRect(viewport()->rect(), theme().raised);
        for (int index = 0; index < count(); ++index) {
            const int start = sectionViewportPosition(index);
            paintName(painter,
                      orientation() == Qt::Horizontal ? QRect(start, 0, sectionSize(index), height())
                                                      : QRect(0, start, width(), sectionSize(index)),
                      index);
        }
    }

private:
    bool isTurned() const {
        return orientation() == Qt::Horizontal && defaultSectionSize() + kNamePadding < nameWidth();
    }

    void paintName(QPainter& painter, QRect box, int index) const {
        painter.save();
        const QModelIndex pair = matrix_.pairOfInterest();
        if (index == (orientation() == Qt::Horizontal ? pair.column() : pair.row()))
            painter.fillRect(box, mixed(theme().raised, theme().text, 0.08));
        QFont style = font();
        style.setBold(index == edited_);
        style.setItalic(index == count() - 1);
        painter.setFont(style);
        painter.setPen(index == edited_ ? theme().accent : theme().text);
        Qt::Alignment alignment = Qt::AlignRight;
        if (isTurned()) {
            painter.translate(box.left(), box.height());
            painter.rotate(-90);
            box = {0, 0, box.height(), box.width()};
            alignment = Qt::AlignLeft;
        } else if (orientation() == Qt::Horizontal) {
            box.adjust(-kNamePadding / 2, 0, kNamePadding / 2, 0);
            alignment = Qt::AlignHCenter;
        }
        box.adjust(kNamePadding, 0, -kNamePadding, 0);
        painter.drawText(box, static_cast<int>(alignment | Qt::AlignVCenter),
                         painter.fontMetrics().elidedText(matrix_.filterAt(index).name, Qt::ElideMiddle, box.width()));
        painter.restore();
    }

    const FilterMatrix& matrix_;
    const int& edited_;
};

} // namespace

FilterMatrix::FilterMatrix() {
    setObjectName("filters.matrix");
    setAccessibleName(tr("Which filters collide"));
    setHorizontalHeader(new MatrixHeader(Qt::Horizontal, *this, edited_));
    setVerticalHeader(new MatrixHeader(Qt::Vertical, *this, edited_));
    setItemDelegate(new PairDelegate(*this));
    setShowGrid(false);
    setCornerButtonEnabled(false);
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setMouseTracking(true);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollMode(ScrollPerPixel);
    for (const QHeaderView* header : {horizontalHeader(), verticalHeader()})
        connect(header, &QHeaderView::sectionClicked, this, &FilterMatrix::filterChosen);
    // The arrow keys take over from a pointer that was left lying on the matrix.
    connect(this, &QTableWidget::currentCellChanged, this, [this] { hover({}); });
    connect(this, &QTableWidget::cellClicked, this, [this](int row, int column) {
        if (row != edited_ && column != edited_)
            emit filterChosen(std::min(row, column));
    });
}

void FilterMatrix::showFilters(std::vector<NamedFilter> filters, int edited) {
    {
        // Until both counts are right, a cell may have no filter.
        const QSignalBlocker quiet(this);
        const int count = static_cast<int>(filters.size());
        setRowCount(std::min(count, rowCount()));
        setColumnCount(rowCount());
        filters_ = std::move(filters);
        setRowCount(count);
        setColumnCount(count);
    }
    QStringList names;
    for (const NamedFilter& filter : filters_)
        names << filter.name;
    setHorizontalHeaderLabels(names);
    setVerticalHeaderLabels(names);
    fitCells();
    const bool isAnother = std::exchange(edited_, edited) != edited;
    if (!currentIndex().isValid() || (isAnother && currentRow() != edited && currentColumn() != edited))
        setCurrentCell(std::max(edited, 0), std::max(edited, 0));
    hover(hovered_);
}

QModelIndex FilterMatrix::pairOfInterest() const {
    return hovered_.isValid() ? QModelIndex(hovered_) : currentIndex();
}

void FilterMatrix::fitCells() {
    constexpr int kWidestCell = kLongestName + 2 * kNamePadding;
    constexpr int kHighestCell = 40;
    const int count = std::max(columnCount(), 1);
    // Room is always left for the scroll bars, so that their coming and going cannot change the sizes.
    const QSize room = contentsRect().size() - QSize(1, 1) * verticalScrollBar()->sizeHint().width();
    horizontalHeader()->setDefaultSectionSize(
        std::clamp((room.width() - verticalHeader()->sizeHint().width()) / count, kSmallestCell, kWidestCell));
    verticalHeader()->setDefaultSectionSize(
        std::clamp((room.height() - horizontalHeader()->sizeHint().height()) / count, kSmallestCell, kHighestCell));
    updateGeometries();
}

void FilterMatrix::hover(const QModelIndex& cell) {
    hovered_ = cell;
    for (QWidget* part : {viewport(), horizontalHeader()->viewport(), verticalHeader()->viewport()})
        part->update();
    emit interestChanged();
}

void FilterMatrix::resizeEvent(QResizeEvent* event) {
    QTableWidget::resizeEvent(event);
    fitCells();
}

bool FilterMatrix::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave) {
        hover({});
    } else if (event->type() == QEvent::MouseMove) {
        if (const QModelIndex cell = indexAt(static_cast<QMouseEvent*>(event)->pos()); cell != hovered_)
            hover(cell);
    }
    return QTableWidget::viewportEvent(event);
}

} // namespace topple
