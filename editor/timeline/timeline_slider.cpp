#include "editor/timeline/timeline_slider.h"

#include "editor/core/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QStyle>

namespace topple {

TimelineSlider::TimelineSlider() {
    setObjectName("timeline.slider");
    setAccessibleName(tr("Timeline"));
    setToolTip(tr("Drag back to any frame. The arrow keys go by one frame"));
    setOrientation(Qt::Horizontal);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setPageStep(60);
    setRange(0, 0);
    connect(this, &QAbstractSlider::actionTriggered, this,
            [this] { emit chosen(static_cast<std::uint64_t>(sliderPosition())); });
}

void TimelineSlider::setFrames(std::uint64_t frame, std::uint64_t recorded) {
    const auto narrowed = [](std::uint64_t count) { return static_cast<int>(std::min<std::uint64_t>(count, INT_MAX)); };
    setMaximum(narrowed(recorded));
    if (!isSliderDown())
        setValue(narrowed(frame));
}

void TimelineSlider::setMarks(std::vector<std::uint64_t> marks) {
    marks_ = std::move(marks);
    update();
}

int TimelineSlider::xOf(std::uint64_t frame) const {
    const double share = maximum() > 0 ? static_cast<double>(frame) / maximum() : 1;
    return kRadius + 1 + qRound(share * (width() - 2 * kRadius - 2));
}

void TimelineSlider::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const int middle = height() / 2;
    const int handle = xOf(static_cast<std::uint64_t>(sliderPosition()));
    painter.setBrush(mixed(theme().window, theme().text, 0.25));
    painter.drawRoundedRect(kRadius, middle - 2, width() - 2 * kRadius, 4, 2, 2);
    painter.setBrush(theme().accent);
    painter.drawRoundedRect(kRadius, middle - 2, handle - kRadius, 4, 2, 2);
    for (const std::uint64_t mark : marks_)
        painter.fillRect(xOf(mark) - 1, middle - 6, 2, 12, theme().warning);
    painter.setPen(hasFocus() ? QPen(theme().text, 1.5) : QPen(theme().window, 1.5));
    painter.drawEllipse(QPointF(handle, middle), kRadius - 0.5, kRadius - 0.5);
}

void TimelineSlider::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    setSliderDown(true);
    const int before = sliderPosition();
    mouseMoveEvent(event);
    // It pauses the game all the same.
    if (sliderPosition() == before)
        emit chosen(static_cast<std::uint64_t>(before));
}

void TimelineSlider::mouseMoveEvent(QMouseEvent* event) {
    if (isSliderDown())
        setSliderPosition(
            QStyle::sliderValueFromPosition(0, maximum(), event->pos().x() - kRadius - 1, width() - 2 * kRadius - 2));
}

void TimelineSlider::mouseReleaseEvent(QMouseEvent* /*event*/) {
    setSliderDown(false);
}

} // namespace topple
