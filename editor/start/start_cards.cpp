#include "editor/start/start_cards.h"

#include "editor/core/icons.h"
#include "editor/core/labels.h"
#include "editor/core/theme.h"
#include "editor/start/recent_projects.h"

#include <QDir>
#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>

namespace topple {
namespace {

constexpr int kCardPadding = 12;

} // namespace

StartCard::StartCard(const QString& title) : title_(title) {
    setText(withoutMnemonics(title));
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
}

void StartCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    QPainterPath outline;
    outline.addRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
    painter.fillPath(outline, theme().raised);
    painter.setClipPath(outline);
    paintContent(painter);
    painter.setClipping(false);
    painter.strokePath(outline, QPen(underMouse() || hasFocus() ? theme().accent : theme().border, hasFocus() ? 3 : 1));
}

void StartCard::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else
        QAbstractButton::keyPressEvent(event);
}

void StartCard::paintTitle(QPainter& painter, const QRect& line, const QColor& color) const {
    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    painter.setFont(bold);
    painter.setPen(color);
    painter.drawText(line, Qt::AlignTop, painter.fontMetrics().elidedText(title_, Qt::ElideRight, line.width()));
    painter.setFont(font());
}

ExampleCard::ExampleCard(const Example& example, int width, int descriptionLines)
    : StartCard(example.name),
      description_(descriptionLines > 0 ? example.description : QString()),
      thumbnail_(example.thumbnail.isEmpty() ? QImage() : QImage(example.thumbnail)),
      standIn_(example.folder.isEmpty() ? "plus-lg" : "controller") {
    setToolTip(example.description);
    setAccessibleDescription(example.description);
    setFixedSize(width, width * 9 / 16 + 2 * kCardPadding + (descriptionLines > 0 ? 4 : 0) +
                            (1 + descriptionLines) * fontMetrics().lineSpacing());
}

void ExampleCard::paintContent(QPainter& painter) const {
    const QRect picture(0, 0, width(), width() * 9 / 16);
    if (thumbnail_.isNull()) {
        const int margin = picture.height() / 3;
        painter.fillRect(picture, mixed(theme().raised, theme().accent, 0.2));
        namedIcon(standIn_, theme().accent).paint(&painter, picture.adjusted(margin, margin, -margin, -margin));
    } else {
        const QSize pixels = picture.size() * devicePixelRatioF();
        // Qt would dither a picture that has a palette.
        const QImage covering = thumbnail_.convertToFormat(QImage::Format_ARGB32_Premultiplied)
                                    .scaled(pixels, Qt::KeepAspectRatioByExpanding, Qt::SmoothTransformation);
        QRect middle({}, pixels);
        middle.moveCenter(covering.rect().center());
        painter.drawImage(picture, covering, middle);
    }
    const QRect words = rect().adjusted(kCardPadding, picture.height() + kCardPadding, -kCardPadding, -kCardPadding);
    paintTitle(painter, words, theme().text);
    painter.setPen(theme().mutedText);
    painter.drawText(words.adjusted(0, fontMetrics().lineSpacing() + 4, 0, 0), Qt::TextWordWrap, description_);
}

RecentCard::RecentCard(const QString& path)
    : StartCard(RecentProjects::titleOf(path)), isMissing_(!QFileInfo::exists(path)) {
    QString folder = QFileInfo(path).path();
    if (folder.startsWith(QDir::homePath() + u'/'))
        folder.replace(0, QDir::homePath().size(), u'~');
    whereabouts_ = isMissing_ ? tr("Not found") : QDir::toNativeSeparators(folder);
    setToolTip(plainTip(QDir::toNativeSeparators(path)));
    setFixedHeight(2 * fontMetrics().lineSpacing() + 16);
}

void RecentCard::paintContent(QPainter& painter) const {
    namedIcon(isMissing_ ? "folder-x" : "folder2", isMissing_ ? theme().mutedText : theme().accent)
        .paint(&painter, kCardPadding, (height() - 20) / 2, 20, 20);
    const QRect words = rect().adjusted(2 * kCardPadding + 20, 7, -kCardPadding, -7);
    paintTitle(painter, words, isMissing_ ? theme().mutedText : theme().text);
    painter.setPen(isMissing_ ? theme().warning : theme().mutedText);
    painter.drawText(words, Qt::AlignBottom, fontMetrics().elidedText(whereabouts_, Qt::ElideMiddle, words.width()));
}

} // namespace topple
