#include "player/desktop/text_lines.h"

#include "base/text.h"
#include "player/desktop/project_fonts.h"
#include "player/desktop/qt_geometry.h"
#include "player/render/item_frame.h"

#include <QGlyphRun>
#include <QPainter>
#include <QPainterPath>

namespace topple {
namespace {

// Every text is set at this size and then scaled: fonts come in whole pixels, and fail at huge sizes.
constexpr int kSettingSize = 48;
constexpr double kSmallestFontSize = 0.01;
constexpr double kLargestFontSize = 10'000;
constexpr double kWidestLine = 4e6; // Qt sets lines in 26.6 fixed point.
constexpr size_t kMostCharacters = 10'000;

// What one family lacks is taken from the next, and in the end from any font on the machine.
QFont gameFont(const TextBlock& block, const ProjectFiles& files) {
    QStringList families{QStringLiteral("Inter"), QStringLiteral("Noto Color Emoji"), QStringLiteral("sans-serif")};
    if (const QString own = familyOfFont(files, block.font); !own.isEmpty())
        families.prepend(own);
    QFont font;
    font.setFamilies(families);
    font.setStyleHint(QFont::SansSerif, QFont::NoSubpixelAntialias);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setPixelSize(kSettingSize);
    font.setWeight(block.isBold ? QFont::Bold : QFont::Normal);
    font.setItalic(block.isItalic);
    return font;
}

double shareBefore(Alignment alignment) {
    if (alignment == Alignment::Centre)
        return 0.5;
    return alignment == Alignment::End ? 1 : 0;
}

QString firstCharacters(const std::string& text, size_t count) {
    const size_t bytes = byteOfCharacter(text, std::min(count, kMostCharacters));
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(bytes)).remove(u'\r');
}

QTextOption optionFor(TextBlock::Wrap wrap) {
    QTextOption option(Qt::AlignLeft | Qt::AlignAbsolute);
    option.setTextDirection(Qt::LayoutDirectionAuto);
    option.setUseDesignMetrics(true);
    if (wrap == TextBlock::Wrap::None)
        option.setWrapMode(QTextOption::NoWrap);
    else
        option.setWrapMode(wrap == TextBlock::Wrap::Word ? QTextOption::WrapAtWordBoundaryOrAnywhere
                                                         : QTextOption::WrapAnywhere);
    return option;
}

// Qt thickens a font that has no bold face by as much at any scale, which turns small letters into blots. Their
// outlines scale as they should.
void paintGlyphs(QPainter& painter, const QGlyphRun& run, bool isBold) {
    const QRawFont font = run.rawFont();
    if (!isBold || font.styleName().contains(u"Bold") || font.familyName().contains(u"Emoji")) {
        painter.drawGlyphRun({}, run);
        return;
    }
    const QList<quint32> glyphs = run.glyphIndexes();
    const QList<QPointF> positions = run.positions();
    QPainterPath outlines;
    outlines.setFillRule(Qt::WindingFill);
    for (qsizetype index = 0; index < glyphs.size(); ++index)
        outlines.addPath(font.pathForGlyph(glyphs[index]).translated(positions[index]));
    painter.fillPath(outlines, painter.pen().color());
}

} // namespace

TextLines::TextLines(const TextBlock& block, Vec2 boxSize, const ProjectFiles& files) : isBold_(block.isBold) {
    if (block.text.empty() || !(block.fontSize >= kSmallestFontSize) || !std::isfinite(block.lineSpacing) ||
        !isFinite(block.scroll))
        return;
    const double fontSize = std::min(block.fontSize, kLargestFontSize);
    scale_ = fontSize / kSettingSize;

    const QFont font = gameFont(block, files);
    qsizetype shownLength = firstCharacters(block.text, block.shownCharacters).size();
    for (const QString& paragraph : firstCharacters(block.text, kMostCharacters).split(u'\n')) {
        addParagraph(paragraphs_.emplace_back(paragraph, font), shownLength, block, boxSize.x);
        shownLength -= paragraph.size() + 1;
    }

    const Vec2 shift = Vec2{0, (boxSize.y - size_.y) * shareBefore(block.vertical)} - block.scroll;
    // Accents, swashes and slanted letters reach outside their line.
    const Vec2 overhang{fontSize / 2, fontSize / 2};
    for (Line& line : lines_) {
        line.corner = line.corner + shift;
        const Vec2 size = Vec2{line.glyphs.naturalTextWidth(), line.glyphs.height()} * scale_;
        line.extent = {line.corner - overhang, line.corner + size + overhang};
        extent_.include(line.extent.min);
        extent_.include(line.extent.max);
    }
    if (block.isClipped) {
        clip_ = Bounds{{}, boxSize};
        extent_ = overlapOf(extent_, *clip_);
    }
}

void TextLines::addParagraph(QTextLayout& layout, qsizetype shownLength, const TextBlock& block, double boxWidth) {
    const double room = block.wrap == TextBlock::Wrap::None || std::isnan(boxWidth) ? kWidestLine : boxWidth / scale_;
    layout.setTextOption(optionFor(block.wrap));
    layout.setCacheEnabled(true);
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(std::clamp(room, 0.0, kWidestLine));
        const double width = line.horizontalAdvance() * scale_;
        const Vec2 corner{(boxWidth - width) * shareBefore(block.horizontal),
                          lines_.empty() ? 0 : size_.y + block.lineSpacing};
        lines_.push_back({.glyphs = line, .shownLength = shownLength - line.textStart(), .corner = corner});
        size_ = {std::max(size_.x, width), corner.y + line.height() * scale_};
    }
    layout.endLayout();
}

void TextLines::paint(QPainter& painter, const Bounds& area) const {
    painter.save();
    if (clip_)
        painter.setClipRect(qt::rect(overlapOf(*clip_, area)), Qt::IntersectClip);
    const QTransform outer = painter.transform();
    for (const Line& line : lines_) {
        if (line.shownLength <= 0 || !line.extent.touches(area))
            continue;
        painter.translate(qt::point(line.corner));
        painter.scale(scale_, scale_);
        const auto length = static_cast<int>(std::min<qsizetype>(line.shownLength, line.glyphs.textLength()));
        if (length == line.glyphs.textLength() && !isBold_)
            line.glyphs.draw(&painter, {});
        else
            for (const QGlyphRun& run : line.glyphs.glyphRuns(line.glyphs.textStart(), length))
                paintGlyphs(painter, run, isBold_);
        painter.setTransform(outer);
    }
    painter.restore();
}

} // namespace topple
