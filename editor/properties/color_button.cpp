#include "editor/properties/color_button.h"

#include "editor/core/qt_text.h"
#include "editor/core/theme.h"

#include <QColorDialog>
#include <QPainter>
#include <QPointer>

namespace topple {

Color modelColor(const QColor& color) {
    const auto channel = [](int value) { return static_cast<std::uint8_t>(value); };
    return {channel(color.red()), channel(color.green()), channel(color.blue()), channel(color.alpha())};
}

ColorButton::ColorButton(QWidget* parent) : QPushButton(parent) {
    setAutoDefault(false);
    setMinimumWidth(fontMetrics().horizontalAdvance(QStringLiteral("#00000000")) + 44);
    connect(this, &QPushButton::clicked, this, &ColorButton::askForColor);
}

void ColorButton::setColor(const QColor& color) {
    color_ = color;
    update();
}

void ColorButton::paintEvent(QPaintEvent* event) {
    QPushButton::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(isEnabled() ? 1 : 0.35);
    const QRectF swatch(5.5, 5.5, 26, height() - 11);
    painter.setPen(theme().border);
    // The pattern shows through a color that is partly clear.
    for (const QBrush& brush :
         {QBrush(theme().mutedText, Qt::Dense4Pattern), color_.isValid() ? QBrush(color_) : QBrush()}) {
        painter.setBrush(brush);
        painter.drawRoundedRect(swatch, 3, 3);
    }
    painter.setPen(color_.isValid() ? theme().text : theme().mutedText);
    painter.drawText(rect().adjusted(38, 0, -4, 0), Qt::AlignVCenter,
                     color_.isValid() ? toQt(colorText(modelColor(color_))) : tr("Mixed"));
}

void ColorButton::askForColor() {
    // The dialog belongs to the window, because a form may drop this button while the dialog is open.
    const QPointer<ColorButton> self(this);
    const QColor picked = QColorDialog::getColor(color_.isValid() ? color_ : Qt::white, window(), tr("Choose a color"),
                                                 QColorDialog::ShowAlphaChannel);
    if (self == nullptr || !picked.isValid())
        return;
    setColor(picked);
    emit colorPicked(picked);
}

} // namespace topple
