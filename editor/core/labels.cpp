#include "editor/core/labels.h"

#include <QLabel>
#include <QTextDocument>

namespace topple {

QLabel* newMutedLabel(const QString& text, Qt::Alignment alignment) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setForegroundRole(QPalette::PlaceholderText);
    label->setAlignment(alignment);
    label->setWordWrap(true);
    return label;
}

QString plainTip(const QString& text) {
    return Qt::mightBeRichText(text) ? Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal) : text;
}

QString withoutMnemonics(QString text) {
    return text.replace(u'&', QStringLiteral("&&"));
}

} // namespace topple
