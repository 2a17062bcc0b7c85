#include "editor/drawing/swatches.h"

#include "editor/core/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace topple {

Swatches::Swatches(int rows, std::function<void(const QColor&)> onChosen)
    : rows_(rows), onChosen_(std::move(onChosen)) {
    setFixedHeight(rows * (fontMetrics().height() + 7));
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
}

void Swatches::showColors(QList<QColor> colors, const QColor& chosen) {
    colors_ = std::move(colors);
    chosen_ = colors_.indexOf(chosen);
    update();
}

QRectF Swatches::rectOf(qsizetype index) const {
    const QSizeF step(width() / static_cast<double>(kAcross), height() / static_cast<double>(rows_));
    const int row = static_cast<int>(index) / kAcross;
    const int column = static_cast<int>(index) % kAcross;
    return {QPointF(column * step.width(), row * step.height()), step};
}

void Swatches::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int index = 0; index < rows_ * kAcross; ++index) {
        const QRectF swatch = QRectF(rectOf(index).toRect()).adjusted(1.5, 1.5, -1.5, -1.5);
        painter.setPen(theme().border);
        painter.setBrush(index < colors_.size() ? QBrush(theme().mutedText, Qt::Dense4Pattern) : QBrush());
        painter.drawRoundedRect(swatch, 3, 3);
        painter.setBrush(colors_.value(index, Qt::transparent));
        if (index == chosen_ || (hasFocus() && chosen_ < 0 && index == 0))
            painter.setPen(QPen(hasFocus() ? theme().accent : theme().text, 2.5));
        painter.drawRoundedRect(swatch, 3, 3);
    }
}

void Swatches::choose(qsizetype index) {
    if (index >= 0 && index < colors_.size())
        onChosen_(QColor(colors_[index]));
}

void Swatches::mousePressEvent(QMouseEvent* event) {
    for (qsizetype index = 0; index < colors_.size(); ++index)
        if (rectOf(index).contains(event->position()))
            choose(index);
}

void Swatches::keyPressEvent(QKeyEvent* event) {
    const auto is = [event](Qt::Key key) { return event->key() == key ? 1 : 0; };
    const int step = is(Qt::Key_Right) - is(Qt::Key_Left) + (is(Qt::Key_Down) - is(Qt::Key_Up)) * kAcross;
    if (step == 0)
        QWidget::keyPressEvent(event);
    else
        choose(chosen_ < 0 ? 0 : chosen_ + step);
}

QList<QColor> drawingPalette() {
    QList<QColor> colors;
    for (const QRgb rgb : {0x000000U, 0x2b2f3aU, 0x555c6bU, 0x8a92a1U, 0xc4cad4U, 0xffffffU, 0xffe3c7U, 0xf2bd8fU,
                           0xcf9362U, 0xa1683fU, 0x70452aU, 0x452a1cU})
        colors << QColor(rgb);
    // Light shades lean toward yellow and dark ones away from it, as a painter's do.
    struct Shade {
        int saturation;
        int value;
        int lean;
    };
    for (const Shade shade : {Shade{105, 255, 4}, Shade{200, 235, 0}, Shade{215, 140, -6}})
        for (const int hue : {358, 24, 48, 82, 132, 166, 192, 214, 240, 270, 300, 332})
            colors << QColor(QColor::fromHsv((hue + (hue > 60 && hue < 250 ? -shade.lean : shade.lean)) % 360,
                                             shade.saturation, shade.value)
                                 .rgb());
    return colors;
}

} // namespace topple
