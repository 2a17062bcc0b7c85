#pragma once

#include <QWidget>

namespace topple {

// A sprite sheet with its cells, which the user chooses by clicking or by dragging over them.
class SheetPicker : public QWidget {
    Q_OBJECT

public:
    // In an ARGB32 format.
    explicit SheetPicker(QImage sheet);

    // All that show anything are chosen, until the first click chooses afresh.
    void setCells(std::vector<QRect> cells);
    // In the order in which they were chosen.
    std::vector<QRect> chosen() const;
    QRectF onScreen(const QRect& cell) const;

signals:
    void changed();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    std::optional<size_t> cellAt(QPointF point) const;
    void chooseUpTo(size_t last);

    QImage sheet_;
    std::vector<QRect> cells_;
    std::vector<size_t> chosen_;
    std::vector<size_t> beforeDrag_;
    std::optional<size_t> pressed_;
    bool wasClicked_ = false;
};

} // namespace topple
