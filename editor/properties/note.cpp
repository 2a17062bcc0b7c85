#include "editor/properties/note.h"

#include "editor/core/theme.h"

#include <QPainter>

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

void Note::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setPen(tone_ == Tone::Fault ? theme().error : theme().mutedText);
    painter.drawText(contentsRect(), static_cast<int>(alignment()) | Qt::TextWordWrap, text());
}

} // namespace topple
