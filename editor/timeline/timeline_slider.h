#pragma once

#include <QAbstractSlider>

namespace topple {

// The frames of a recording. A press anywhere on it goes there, and the arrow keys go by one frame.
class TimelineSlider : public QAbstractSlider {
    Q_OBJECT

public:
    TimelineSlider();

    // Neither emits `chosen`.
    void setFrames(std::uint64_t frame, std::uint64_t recorded);
    // The frames at which the game was edited or tweaked.
    void setMarks(std::vector<std::uint64_t> marks);
    int xOf(std::uint64_t frame) const;
    QSize sizeHint() const override { return {160, 24}; }
    QSize minimumSizeHint() const override { return {60, 24}; }

signals:
    void chosen(std::uint64_t frame);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    static constexpr int kRadius = 7;

    std::vector<std::uint64_t> marks_;
};

} // namespace topple
