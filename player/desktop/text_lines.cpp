#include "player/desktop/text_lines.h"

#include "base/text.h"
#include "player/desktop/qt_geometry.h"

#include <QPainter>

namespace topple {
namespace {

// Every text is set at this size and then scaled: fonts come in whole pixels, and fail at huge sizes.
constexpr int kSettingSize = 48;
constexpr double kSmallestFontSize = 0.01;
constexpr double kLargestFontSize = 10'000;
constexpr double kWidestLine = 4e6; // Qt sets lines in 26.6 fixed point.
constexpr size_t kMostCharacters = 10'000;

QFont gameFont(bool isBold) {
    QFont font;
    font.setFamilies({QStringLiteral("Inter"), QStringLiteral("sans-serif")});
    font.setStyleHint(QFont::SansSerif, QFont::NoSubpixelAntialias);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setPixelSize(kSettingSize);
    font.setWeight(isBold ? QFont::Bold : QFont::Normal);
    font.setItalic(false);
    return font;
}

double shareBefore(Alignment alignment) {
    if (alignment == Alignment::Centre)
        return 0.5;
    return alignment == Alignment::End ? 1 : 0;
}

QString shownCharacters(const std::string& text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(byteOfCharacter(text, kMostCharacters)))
        .remove(u'\r')
        .replace(u'\n', QChar::LineSeparator);
}

} // namespace

TextLines::TextLines(const TextBlock& block, Vec2 boxSize)
    : layout_(shownCharacters(block.text), gameFont(block.isBold)) {
    if (block.text.empty() || !(block.fontSize >= kSmallestFontSize))
        return;
    const double fontSize = std::min(block.fontSize, kLargestFontSize);
    scale_ = fontSize / kSettingSize;

    QTextOption option(Qt::AlignLeft | Qt::AlignAbsolute);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    layout_.setTextOption(option);
    layout_.setCacheEnabled(true);
    layout_.beginLayout();
    double height = 0;
    for (QTextLine line = layout_.createLine(); line.isValid(); line = layout_.createLine()) {
        line.setLineWidth(std::min(boxSize.x / scale_, kWidestLine));
        const double spare = boxSize.x - line.horizontalAdvance() * scale_;
        lines_.push_back({.glyphs = line, .corner = {spare * shareBefore(block.horizontal), height}});
        height += line.height() * scale_;
    }
    layout_.endLayout();

    // Accents and swashes reach outside their line.
    const Vec2 overhang{fontSize / 4, fontSize / 4};
    for (Line& line : lines_) {
        line.corner.y += (boxSize.y - height) * shareBefore(block.vertical);
        const Vec2 size = Vec2{line.glyphs.naturalTextWidth(), line.glyphs.height()} * scale_;
        line.extent = {line.corner - overhang, line.corner + size + overhang};
        extent_.include(line.extent.min);
        extent_.include(line.extent.max);
    }
}

void TextLines::paint(QPainter& painter, const Bounds& area) const {
    const QTransform outer = painter.transform();
    for (const Line& line : lines_) {
        if (!line.extent.touches(area))
            continue;
        painter.translate(qt::point(line.corner));
        painter.scale(scale_, scale_);
        line.glyphs.draw(&painter, {});
        painter.setTransform(outer);
    }
}

} // namespace topple
