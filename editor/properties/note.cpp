#include "editor/properties/note.h"

#include "editor/core/theme.h"

#include <QPainter>
#include <array>

namespace topple {

Note::Note(Tone tone, const QString& text) : tone_(tone) {
    setTextFormat(Qt::PlainText);
    setText(text);
    setWordWrap(true);
    // A long word must not widen the form.
    QSizePolicy policy = sizePolicy();
    policy.setHorizontalPolicy(QSizePolicy::Ignored);
    setSizePolicy(policy);
}

void Note::setTone(Tone tone) {
    if (std::exchange(tone_, tone) != tone)
        update();
}

void Note::paintEvent(QPaintEvent* /*event*/) {
    QStringList words = text().split(u' ');
    for (QString& word : words)
        word = fontMetrics().elidedText(word, Qt::ElideRight, contentsRect().width());
    const std::array colors{theme().text, theme().mutedText, theme().accent, theme().error};
    QPainter painter(this);
    painter.setPen(colors.at(static_cast<size_t>(tone_)));
    painter.drawText(contentsRect(), static_cast<int>(alignment()) | Qt::TextWordWrap, words.join(u' '));
}

} // namespace topple
