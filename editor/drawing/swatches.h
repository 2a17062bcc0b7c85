#pragma once

#include <QWidget>
#include <functional>

namespace topple {

// Colors in rows, to be chosen by a click or with the arrow keys.
class Swatches final : public QWidget {
public:
    static constexpr int kAcross = 12;

    Swatches(int rows, std::function<void(const QColor&)> onChosen);

    void showColors(QList<QColor> colors, const QColor& chosen);
    QRectF rectOf(qsizetype index) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void choose(qsizetype index);

    int rows_;
    std::function<void(const QColor&)> onChosen_;
    QList<QColor> colors_;
    qsizetype chosen_ = -1;
};

// Four rows: grays and skin tones, and then light, full and dark shades.
QList<QColor> drawingPalette();

} // namespace topple
