#include "editor/preview/preview_status.h"

#include "editor/core/icons.h"
#include "editor/core/theme.h"

#include <QPainter>

namespace topple {

// It paints its own texts, since a label that changes on every frame would lay out the whole tool bar each time.
PreviewStatus::PreviewStatus() {
    setObjectName("preview.status");
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
}

void PreviewStatus::setKeyboard(Keyboard keyboard) {
    keyboard_ = keyboard;
    setAccessibleName(keyboardText());
    update();
}

void PreviewStatus::setFrame(std::optional<std::uint64_t> frame, bool isPaused) {
    const QString text = !frame ? QString() : (isPaused ? tr("Paused at frame %1") : tr("Frame %1")).arg(*frame);
    isPaused_ = isPaused;
    if (std::exchange(frameText_, text) != text)
        update();
}

QString PreviewStatus::keyboardText() const {
    if (keyboard_ == Keyboard::NoGame)
        return {};
    return keyboard_ == Keyboard::InGame ? tr("The game has the keyboard") : tr("Click the game to play");
}

QSize PreviewStatus::sizeHint() const {
    return {fontMetrics().averageCharWidth() * 12, fontMetrics().height() + 8};
}

void PreviewStatus::paintEvent(QPaintEvent* /*event*/) {
    constexpr int kGap = 10;
    constexpr int kIconSide = 14;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool isInGame = keyboard_ == Keyboard::InGame;
    int right = width() - 4;

    if (keyboard_ != Keyboard::NoGame) {
        const QColor tone = isInGame ? theme().success : theme().warning;
        const int textStart = kGap + kIconSide + 6;
        const QString text = fontMetrics().elidedText(keyboardText(), Qt::ElideRight, right - textStart - kGap);
        QRect pill(0, 0, textStart + fontMetrics().horizontalAdvance(text) + kGap, sizeHint().height());
        pill.moveTopLeft({right - pill.width(), (height() - pill.height()) / 2});
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(tone.red(), tone.green(), tone.blue(), 40));
        painter.drawRoundedRect(pill, pill.height() / 2.0, pill.height() / 2.0);
        namedIcon(isInGame ? QStringLiteral("keyboard-fill") : QStringLiteral("hand-index-thumb-fill"), tone)
            .paint(&painter, pill.left() + kGap, (height() - kIconSide) / 2, kIconSide, kIconSide);
        painter.setPen(theme().text);
        painter.drawText(pill.adjusted(textStart, 0, 0, 0), Qt::AlignVCenter, text);
        right = pill.left() - kGap;
    }

    if (kGap + fontMetrics().horizontalAdvance(frameText_) <= right) {
        painter.setPen(isPaused_ ? theme().warning : theme().mutedText);
        painter.drawText(rect().adjusted(kGap, 0, 0, 0), Qt::AlignVCenter, frameText_);
    }
}

} // namespace topple
