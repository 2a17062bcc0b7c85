#include "editor/sheet/row_geometry.h"

#include "editor/core/qt_text.h"
#include "editor/core/theme.h"
#include "editor/sheet/sentence.h"
#include "eventsheets/check_instruction.h"

#include <QCoreApplication>
#include <QFontMetrics>

namespace topple {
namespace {

constexpr int kRowGap = 6; // Above each card.
constexpr int kCardPadding = 3;
constexpr int kTextPadding = 3; // Above and below the text of a line.
constexpr int kIndent = 22;
constexpr int kHandleWidth = 22;
constexpr int kRightMargin = 10;
constexpr int kFaultMarkWidth = 20;
constexpr int kSpacing = 6;

QTextCharFormat formatOf(const Sentence::Run& run) {
    QTextCharFormat format;
    if (run.style == Sentence::Style::Value || run.style == Sentence::Style::Negation)
        format.setFontWeight(QFont::Bold);
    if (run.style == Sentence::Style::Quiet)
        format.setForeground(theme().mutedText);
    else if (run.style == Sentence::Style::Negation)
        format.setForeground(theme().error);
    else if (run.style == Sentence::Style::Swatch)
        format.setForeground(run.swatch);
    return format;
}

class RowMeasurer {
public:
    RowMeasurer(const SheetRow& row, const RowMetrics& metrics, const Symbols& symbols, const Catalogue& catalogue)
        : row_(row),
          metrics_(metrics),
          symbols_(symbols),
          catalogue_(catalogue),
          letters_(metrics.font),
          lineHeight_(metrics.lineHeight()) {}

    RowGeometry measure() {
        const int left = metrics_.leftOf(row_.depth);
        geometry_.card = {left, kRowGap, metrics_.width - kRightMargin - left, 0};
        if (row_.event == nullptr) {
            geometry_.addEventLink = linkAt({left, kRowGap}, SheetLink::AddEvent);
            geometry_.height = guessRowHeight(row_, lineHeight_);
            return std::move(geometry_);
        }
        const int bottom = row_.event->kind == EventKind::Block ? measureBlock() : measureNote();
        geometry_.height = bottom + kCardPadding;
        geometry_.handle = {left, kRowGap, kHandleWidth, 0};
        for (QRect* box : {&geometry_.card, &geometry_.handle, &geometry_.conditions.box, &geometry_.actions.box})
            box->setBottom(geometry_.height - 1);
        return std::move(geometry_);
    }

private:
    // These give the y at which their content ends.
    int measureNote() {
        const int left = geometry_.card.left() + kHandleWidth + kSpacing;
        geometry_.text = wrap(sentenceOf(*row_.event, row_.depth == 0), {left, kRowGap + kCardPadding},
                              geometry_.card.right() - kFaultMarkWidth, row_.event->isDisabled);
        return kRowGap + kCardPadding + geometry_.text.height;
    }

    int measureBlock() {
        const int left = geometry_.card.left() + kHandleWidth;
        const int right = geometry_.card.right();
        // The columns line up from row to row, until a deep indent would squeeze the conditions.
        const int split = std::max(metrics_.width * 47 / 100, left + (right - left) * 36 / 100);
        geometry_.conditions.box = {left, kRowGap, split - left, 0};
        geometry_.actions.box = {split + 1, kRowGap, right - split, 0};

        const int top = kRowGap + kCardPadding;
        const Sentence note = standInForConditions();
        if (!note.runs.isEmpty())
            geometry_.text = wrap(note, {left + kSpacing, top}, split - kSpacing, false);
        return std::max(measureColumn(geometry_.conditions, true, top + geometry_.text.height),
                        measureColumn(geometry_.actions, false, top));
    }

    Sentence standInForConditions() const {
        Sentence note;
        if (!row_.event->comment.empty())
            note.runs.append({sentenceOf(*row_.event, false).text(), Sentence::Style::Quiet});
        if (!row_.event->conditions.empty())
            return note;
        if (!note.runs.isEmpty())
            note.runs.append({QStringLiteral("\n")});
        note.runs.append({row_.depth == 0 ? QCoreApplication::translate("Sentence", "Every frame")
                                          : QCoreApplication::translate("Sentence", "Whenever its parent runs")});
        return note;
    }

    int measureColumn(InstructionColumn& column, bool areConditions, int y) const {
        const std::vector<Instruction>& instructions = areConditions ? row_.event->conditions : row_.event->actions;
        int nameWidth = letters_.averageCharWidth() * 7;
        for (const Instruction& instruction : instructions)
            nameWidth = std::max(nameWidth, letters_.horizontalAdvance(toQt(instruction.object)) + 1);
        nameWidth = std::min(nameWidth, column.box.width() * 3 / 10);

        const int side = lineHeight_ - 4;
        for (const Instruction& instruction : instructions) {
            InstructionLine line{&instruction, descriptorOf(instruction, areConditions, symbols_)};
            if (line.descriptor == nullptr)
                line.descriptor = namesakeOf(instruction, areConditions, catalogue_);
            line.picture = {column.box.left() + kSpacing, y + 2, side, side};
            line.objectName = {line.picture.right() + kSpacing, y, nameWidth, lineHeight_};
            line.sentence = wrap(sentenceOf(instruction, line.descriptor), {line.objectName.right() + kSpacing + 4, y},
                                 column.box.right() - kFaultMarkWidth, instruction.isDisabled || row_.isDisabled);
            line.box = {column.box.left(), y, column.box.width(), line.sentence.height};
            y += line.box.height();
            column.lines.push_back(std::move(line));
        }
        column.addLink = linkAt({column.box.left(), y}, areConditions ? SheetLink::AddCondition : SheetLink::AddAction);
        return y + lineHeight_;
    }

    QRect linkAt(QPoint corner, SheetLink link) const {
        return {corner, QSize(lineHeight_ + 2 * kSpacing + letters_.horizontalAdvance(textOf(link)), lineHeight_)};
    }

    WrappedText wrap(const Sentence& sentence, QPoint corner, int right, bool isStruck) const {
        QFont font = metrics_.font;
        font.setStrikeOut(isStruck);
        auto layout = std::make_unique<QTextLayout>(sentence.text().replace(u'\n', QChar::LineSeparator), font);
        QList<QTextLayout::FormatRange> formats;
        int start = 0;
        for (const Sentence::Run& run : sentence.runs) {
            formats.append({start, static_cast<int>(run.text.size()), formatOf(run)});
            start += formats.back().length;
        }
        layout->setFormats(formats);
        layout->setCacheEnabled(true);
        QTextOption option;
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        layout->setTextOption(option);

        int y = 0;
        layout->beginLayout();
        for (QTextLine line = layout->createLine(); line.isValid(); line = layout->createLine()) {
            line.setLineWidth(std::max(right - corner.x(), 40));
            // A symbol from a taller font must not push its line off the baseline of the object's name.
            line.setPosition({0, y + letters_.ascent() - line.ascent()});
            y += letters_.height();
        }
        layout->endLayout();
        return {corner + QPoint(0, kTextPadding), std::max(y + 2 * kTextPadding, lineHeight_), std::move(layout)};
    }

    const SheetRow& row_;
    const RowMetrics& metrics_;
    const Symbols& symbols_;
    const Catalogue& catalogue_;
    QFontMetrics letters_;
    int lineHeight_;
    RowGeometry geometry_;
};

} // namespace

int RowMetrics::lineHeight() const {
    return QFontMetrics(font).height() + 2 * kTextPadding;
}

int RowMetrics::leftOf(int depth) const {
    // Past a third of the width the steps are small, so that the deepest event still has room.
    const int fullSteps = std::min(depth, width / 3 / kIndent);
    return gutter + fullSteps * kIndent + (depth - fullSteps) * 2;
}

QString textOf(SheetLink link) {
    if (link == SheetLink::AddEvent)
        return QCoreApplication::translate("Sentence", "Add event");
    return link == SheetLink::AddCondition ? QCoreApplication::translate("Sentence", "Add condition")
                                           : QCoreApplication::translate("Sentence", "Add action");
}

int guessRowHeight(const SheetRow& row, int lineHeight) {
    size_t lines = 2;
    if (row.event != nullptr && row.event->kind == EventKind::Block)
        lines = 1 + std::max({row.event->conditions.size(), row.event->actions.size(), size_t{1}});
    else if (row.event != nullptr && row.event->kind != EventKind::Unsupported)
        lines = 1;
    return kRowGap + 2 * kCardPadding + static_cast<int>(lines) * lineHeight;
}

RowGeometry measureRow(const SheetRow& row, const RowMetrics& metrics, const Symbols& symbols,
                       const Catalogue& catalogue) {
    return RowMeasurer(row, metrics, symbols, catalogue).measure();
}

} // namespace topple
