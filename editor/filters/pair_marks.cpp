#include "editor/filters/pair_marks.h"

#include "editor/core/qt_text.h"
#include "editor/core/theme.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>

namespace topple {
namespace {

using Outcome = FilterPair::Outcome;

constexpr int kSignSize = 12;

QColor colorOfOutcome(Outcome outcome) {
    if (outcome == Outcome::Ignore)
        return theme().mutedText;
    return outcome == Outcome::Collide ? theme().success : theme().warning;
}

// A solid disc, a ring to pass through, or a dash.
void paintSign(QPainter& painter, QPointF centre, Outcome outcome) {
    constexpr double kRadius = 4.5;
    painter.setPen(QPen(colorOfOutcome(outcome), 1.8, Qt::SolidLine, Qt::RoundCap));
    painter.setBrush(outcome == Outcome::Collide ? QBrush(colorOfOutcome(outcome)) : QBrush());
    if (outcome == Outcome::Ignore)
        painter.drawLine(centre - QPointF(3, 0), centre + QPointF(3, 0));
    else
        painter.drawEllipse(centre, kRadius, kRadius);
}

// `way` is one step along an axis.
void paintNoticeArrow(QPainter& painter, QPointF tip, QPointF way) {
    const QPointF base = tip - way * 4.5;
    const QPointF side = way.transposed() * 3.8;
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().text);
    painter.drawPolygon(QList{tip, base + side, base - side});
}

class LegendMark : public QWidget {
public:
    using Paint = std::function<void(QPainter&, QPointF centre)>;

    explicit LegendMark(Paint paint) : paint_(std::move(paint)) { setFixedSize(kSignSize + 4, kSignSize + 4); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        paint_(painter, QRectF(rect()).center());
    }

private:
    Paint paint_;
};

} // namespace

void paintPair(QPainter& painter, const QRect& cell, const FilterPair& pair) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF box = QRectF(cell).adjusted(1, 1, -1, -1);
    painter.setPen(Qt::NoPen);
    painter.setBrush(mixed(theme().raised, colorOfOutcome(pair.outcome), pair.outcome == Outcome::Ignore ? 0.05 : 0.2));
    painter.drawRoundedRect(box, 4, 4);

    int widestLabel = 0;
    for (const Outcome outcome : {Outcome::Collide, Outcome::OnlyNotify, Outcome::Ignore})
        widestLabel = std::max(widestLabel, painter.fontMetrics().horizontalAdvance(labelOf(outcome)));
    QPointF sign = box.center() + QPointF(1, 1);
    if (box.width() >= widestLabel + kSignSize + 22) {
        sign.setX(box.center().x() - widestLabel / 2.0);
        painter.setPen(pair.outcome == Outcome::Ignore ? theme().mutedText : theme().text);
        painter.drawText(box.adjusted(sign.x() + kSignSize - 2 - box.left(), 2, 0, 0), Qt::AlignVCenter,
                         labelOf(pair.outcome));
    }
    paintSign(painter, sign, pair.outcome);
    if (pair.isFirstNotified)
        paintNoticeArrow(painter, {box.left() + 1.5, sign.y()}, {-1, 0});
    if (pair.isSecondNotified)
        paintNoticeArrow(painter, {box.center().x() + 1, box.top() + 1.5}, {0, -1});
    painter.restore();
}

QWidget* newPairLegend() {
    auto* legend = new QWidget;
    auto* line = new QHBoxLayout(legend);
    line->setContentsMargins({});
    line->setSpacing(3);
    const auto add = [line](const QString& text, LegendMark::Paint paint) {
        auto* label = new QLabel(text);
        label->setForegroundRole(QPalette::PlaceholderText);
        line->addWidget(new LegendMark(std::move(paint)));
        line->addWidget(label);
        line->addSpacing(10);
    };
    for (const Outcome outcome : {Outcome::Collide, Outcome::OnlyNotify, Outcome::Ignore})
        add(labelOf(outcome), [outcome](QPainter& painter, QPointF centre) { paintSign(painter, centre, outcome); });
    add(translated(TR("Filters", "Row is notified")),
        [](QPainter& painter, QPointF centre) { paintNoticeArrow(painter, centre - QPointF(2, 0), {-1, 0}); });
    add(translated(TR("Filters", "Column is notified")),
        [](QPainter& painter, QPointF centre) { paintNoticeArrow(painter, centre - QPointF(0, 2), {0, -1}); });
    line->addStretch(1);
    return legend;
}

} // namespace topple
