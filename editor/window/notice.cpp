#include "editor/window/notice.h"

#include "editor/core/icons.h"
#include "editor/core/theme.h"

#include <QElapsedTimer>
#include <QEvent>
#include <QLabel>
#include <QPainter>
#include <QTimer>

namespace topple {
namespace {

class Notice final : public QLabel {
public:
    explicit Notice(QWidget& over) : QLabel(&over) {
        setObjectName("notice");
        setTextFormat(Qt::PlainText);
        setWordWrap(true);
        setContentsMargins(40, 11, 14, 11);
        setCursor(Qt::PointingHandCursor);
        over.installEventFilter(this);
        timeout_.setSingleShot(true);
        connect(&timeout_, &QTimer::timeout, this, &QWidget::hide);
    }

    void add(const QString& line) {
        constexpr int kSameCauseMs = 500;
        constexpr qsizetype kMostLines = 6;
        if (isHidden() || !sinceLast_.isValid() || sinceLast_.hasExpired(kSameCauseMs))
            lines_.clear();
        sinceLast_.start();
        if (!lines_.contains(line) && lines_.size() < kMostLines)
            lines_.push_back(line);
        setText(lines_.join(u'\n'));
        place();
        show();
        raise();
        // Long enough for a slow reader.
        timeout_.start(std::chrono::milliseconds(4000 + 60 * text().size()));
    }

protected:
    bool eventFilter(QObject* /*parent*/, QEvent* event) override {
        if (event->type() == QEvent::Resize)
            place();
        return false;
    }

    void mousePressEvent(QMouseEvent* /*event*/) override { hide(); }

    void paintEvent(QPaintEvent* event) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(theme().warning);
        painter.setBrush(mixed(theme().raised, theme().warning, 0.14));
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
        namedIcon("exclamation-triangle-fill", theme().warning).paint(&painter, 14, (height() - 16) / 2, 16, 16);
        painter.end();
        QLabel::paintEvent(event);
    }

private:
    void place() {
        const QSize room = parentWidget()->size();
        const int unwrapped = fontMetrics().size(0, text()).width() + 60;
        const int wide = std::min({unwrapped, 620, room.width() - 24});
        const int high = heightForWidth(wide);
        setGeometry((room.width() - wide) / 2, room.height() - high - 52, wide, high);
    }

    QStringList lines_;
    QElapsedTimer sinceLast_;
    QTimer timeout_;
};

} // namespace

void showNotice(QWidget& over, const QString& text) {
    auto* notice = dynamic_cast<Notice*>(over.findChild<QLabel*>("notice", Qt::FindDirectChildrenOnly));
    (notice != nullptr ? notice : new Notice(over))->add(text);
}

} // namespace topple
