#pragma once

#include "base/color.h"

#include <QPushButton>

namespace topple {

Color modelColor(const QColor& color);

// Shows a color as itself, and opens the color chooser.
class ColorButton : public QPushButton {
    Q_OBJECT

public:
    explicit ColorButton(QWidget* parent = nullptr);

    QColor color() const { return color_; }
    // Does not emit colorPicked. A color that is not valid shows as "Mixed".
    void setColor(const QColor& color);

signals:
    void colorPicked(const QColor& color);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void askForColor();

    QColor color_ = Qt::white;
};

} // namespace topple
