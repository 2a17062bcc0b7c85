#include "editor/animation/sheet_picker.h"

#include "editor/animation/frame_painting.h"
#include "editor/animation/sheet_grid.h"
#include "editor/core/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace topple {

SheetPicker::SheetPicker(QImage sheet) : sheet_(std::move(sheet)) {
    setObjectName("sheet-picker");
    setMinimumSize(420, 300);
    setCursor(Qt::PointingHandCursor);
    connect(this, &SheetPicker::changed, this, qOverload<>(&QWidget::update));
}

void SheetPicker::setCells(std::vector<QRect> cells) {
    cells_ = std::move(cells);
    chosen_.clear();
    pressed_.reset();
    wasClicked_ = false;
    for (size_t index = 0; index < cells_.size(); ++index)
        if (!isClearWithin(sheet_, cells_[index]))
            chosen_.push_back(index);
    emit changed();
}

std::vector<QRect> SheetPicker::chosen() const {
    std::vector<QRect> found;
    found.reserve(chosen_.size());
    for (const size_t index : chosen_)
        found.push_back(cells_[index]);
    return found;
}

QRectF SheetPicker::onScreen(const QRect& cell) const {
    const QRectF whole = fittedWithin(QRectF(rect()).adjusted(12, 12, -12, -12), sheet_.size());
    const double zoom = whole.width() / sheet_.width();
    return {whole.topLeft() + QPointF(cell.topLeft()) * zoom, QSizeF(cell.size()) * zoom};
}

std::optional<size_t> SheetPicker::cellAt(QPointF point) const {
    for (size_t index = 0; index < cells_.size(); ++index)
        if (onScreen(cells_[index]).contains(point))
            return index;
    return std::nullopt;
}

// A drag that begins on a chosen cell takes cells away.
void SheetPicker::chooseUpTo(size_t last) {
    const size_t first = pressed_.value();
    const QRect area = cells_[first].united(cells_[last]);
    const auto isInArea = [&](size_t index) { return area.contains(cells_[index]); };
    const bool takesAway = std::find(beforeDrag_.begin(), beforeDrag_.end(), first) != beforeDrag_.end();
    chosen_ = beforeDrag_;
    std::erase_if(chosen_, isInArea);
    for (size_t index = 0; index < cells_.size() && !takesAway; ++index)
        if (isInArea(index) && (first == last || !isClearWithin(sheet_, cells_[index])))
            chosen_.push_back(index);
    emit changed();
}

void SheetPicker::mousePressEvent(QMouseEvent* event) {
    pressed_ = event->button() == Qt::LeftButton ? cellAt(event->position()) : std::nullopt;
    if (!pressed_)
        return;
    beforeDrag_ = std::exchange(wasClicked_, true) ? chosen_ : std::vector<size_t>();
    chooseUpTo(*pressed_);
}

void SheetPicker::mouseMoveEvent(QMouseEvent* event) {
    if (const std::optional<size_t> cell = cellAt(event->position()); cell && pressed_)
        chooseUpTo(*cell);
}

void SheetPicker::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QRectF whole = onScreen(sheet_.rect());
    painter.fillRect(rect(), theme().surface);
    painter.fillRect(whole, theme().raised);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, whole.width() < sheet_.width());
    painter.setOpacity(0.35);
    painter.drawImage(whole, sheet_);
    painter.setOpacity(1);
    painter.setPen(mixed(theme().border, theme().mutedText, 0.4));
    for (const QRect& cell : cells_)
        painter.drawRect(onScreen(cell));
    for (size_t number = 0; number < chosen_.size(); ++number) {
        const QRect& cell = cells_[chosen_[number]];
        const QRectF shown = onScreen(cell);
        painter.drawImage(shown, sheet_, cell);
        painter.setPen(theme().accent);
        painter.drawRect(shown);
        const QString text = QString::number(number);
        const QRectF badge(shown.topLeft(), QSizeF(fontMetrics().horizontalAdvance(text) + 8, fontMetrics().height()));
        if (badge.width() * 1.5 > shown.width() || badge.height() * 1.5 > shown.height())
            continue;
        painter.fillRect(badge, theme().accent);
        painter.setPen(Qt::white);
        painter.drawText(badge, Qt::AlignCenter, text);
    }
}

} // namespace topple
