#include "editor/core/labels.h"

#include <QLabel>

namespace topple {

QLabel* newMutedLabel(const QString& text, Qt::Alignment alignment) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setForegroundRole(QPalette::PlaceholderText);
    label->setAlignment(alignment);
    label->setWordWrap(true);
    return label;
}

QString withoutMnemonics(QString text) {
    return text.replace(u'&', QStringLiteral("&&"));
}

} // namespace topple
