#include "editor/properties/note.h"

#include "editor/core/theme.h"

#include <QPainter>
#include <QTextBoundaryFinder>
#include <array>
#include <map>

namespace topple {
namespace {

constexpr int kBestWidth = -2;
constexpr int kLeastWidth = -3;
constexpr int kUnwrapped = -4;

// Shared by all notes, since most are made anew with a text that has been shown before.
template <class Measure>
QSize remembered(const QLabel& label, int width, Measure measure) {
    constexpr size_t kMostSizes = 4000;
    static std::map<std::tuple<int, QString, QFont, std::array<int, 4>>, QSize> sizes;
    if (sizes.size() > kMostSizes)
        sizes.clear();
    const QMargins margins = label.contentsMargins();
    const std::array room{margins.left() + margins.right(), margins.top() + margins.bottom(), label.minimumHeight(),
                          label.logicalDpiY()};
    const auto [known, isNew] = sizes.try_emplace({width, label.text(), label.font(), room});
    if (isNew)
        known->second = measure();
    return known->second;
}

// The parts between which a line may break, each with its trailing space.
QStringList wordsOf(const QString& text) {
    QStringList words;
    QTextBoundaryFinder breaks(QTextBoundaryFinder::Line, text);
    for (qsizetype start = 0, end = 0; (end = breaks.toNextBoundary()) > 0; start = end)
        words << text.mid(start, end - start);
    return words;
}

} // namespace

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

QSize Note::sizeHint() const {
    return remembered(*this, kBestWidth, [this] { return QLabel::sizeHint(); });
}

QSize Note::minimumSizeHint() const {
    return remembered(*this, kLeastWidth, [this] { return QLabel::minimumSizeHint(); });
}

int Note::heightForWidth(int width) const {
    return remembered(*this, std::max(width, -1), [&] { return QSize(width, QLabel::heightForWidth(width)); }).height();
}

Note::Lettering Note::lettering() const {
    constexpr double kLeastScale = 0.8;
    const int room = contentsRect().width();
    Lettering fitted{text(), font()};
    if (remembered(*this, kUnwrapped, [this] { return fontMetrics().size(0, text()); }).width() <= room)
        return fitted;
    const QStringList words = wordsOf(text());
    const auto isTooWide = [&](const QString& word) {
        return QFontMetrics(fitted.font).horizontalAdvance(word.trimmed()) > room;
    };
    while (std::ranges::any_of(words, isTooWide) && fitted.font.pointSizeF() > font().pointSizeF() * kLeastScale)
        fitted.font.setPointSizeF(fitted.font.pointSizeF() - 0.5);
    fitted.text.clear();
    for (const QString& word : words)
        fitted.text +=
            isTooWide(word) ? QFontMetrics(fitted.font).elidedText(word.trimmed(), Qt::ElideRight, room) + u' ' : word;
    return fitted;
}

void Note::paintEvent(QPaintEvent* /*event*/) {
    const Lettering shown = lettering();
    const std::array colors{theme().text, theme().mutedText, theme().accent, theme().error};
    QPainter painter(this);
    painter.setPen(colors.at(static_cast<size_t>(tone_)));
    painter.setFont(shown.font);
    painter.drawText(contentsRect(), static_cast<int>(alignment()) | Qt::TextWordWrap, shown.text);
}

} // namespace topple
