#include "editor/sheet/row_geometry.h"

#include "base/text.h"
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

int heightOfOrLine(int lineHeight) {
    return lineHeight * 3 / 5;
}

// Else is no alternative: it has to hold as well.
bool isAlternative(const Instruction& condition) {
    return !sameName(condition.object, "System") || !sameName(condition.name, "else");
}

// An OR block with too few conditions has one at the end, or nothing would show what it is.
size_t countOfOrLines(const Event& event) {
    if (!event.isAny)
        return 0;
    const auto alternatives = std::count_if(event.conditions.begin(), event.conditions.end(), isAlternative);
    return std::max<size_t>(static_cast<size_t>(alternatives), 2) - 1;
}

QTextCharFormat formatOf(const Sentence::Run& run) {
    QTextCharFormat format;
    if (run.style == Sentence::Style::Value || run.style == Sentence::Style::Negation)
        format.setFontWeight(QFont::Bold);
    if (run.style == Sentence::Style::Quiet)
        format.setForeground(theme().mutedText);
    else if (run.style == Sentence::Style::Negation)
        format.setForeground(theme().error);
    else if (run.style == Sentence::Style::Name)
        format.setForeground(theme().nameSyntax);
    else if (run.style == Sentence::Style::Notice)
        format.setForeground(theme().warning);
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
            placeLink(SheetLink::AddEvent, {left, kRowGap});
            geometry_.height = guessRowHeight(row_, lineHeight_);
            return std::move(geometry_);
        }
        const int bottom = row_.event->holdsInstructions() ? measureBlock() : measureNote();
        geometry_.height = bottom + kCardPadding;
        geometry_.handle = {left, kRowGap, kHandleWidth, 0};
        for (QRect* box : {&geometry_.card, &geometry_.handle, &geometry_.conditions.box, &geometry_.actions.box})
            box->setBottom(geometry_.height - 1);
        placeFold();
        return std::move(geometry_);
    }

private:
    void placeFold() {
        if (row_.event->children.empty())
            return;
        // Level with the first line of a group, and otherwise with the last, which has no mark of its own.
        const int top = row_.event->kind == EventKind::Group ? kRowGap + kCardPadding
                                                             : geometry_.height - kCardPadding - lineHeight_;
        geometry_.links[SheetLink::Fold] = {geometry_.card.left(), top + 2, kHandleWidth, lineHeight_ - 4};
        if (!row_.isFolded)
            return;
        const bool isGroup = row_.event->kind == EventKind::Group;
        const int right =
            (isGroup ? geometry_.card.right() - kFaultMarkWidth : geometry_.conditions.box.right()) - kSpacing;
        const int left = isGroup ? right - widthOfFoldedNote() : geometry_.links[SheetLink::AddCondition].right();
        geometry_.foldedNote = {left, top, right - left, lineHeight_};
    }

    int widthOfFoldedNote() const { return letters_.horizontalAdvance(foldedNoteOf(row_)) + kSpacing; }

    // These give the y at which their content ends.
    int measureHeader(int reservedAtRight) {
        const int left = geometry_.card.left() + kHandleWidth + kSpacing;
        geometry_.title = wrap(sentenceOf(*row_.event, row_.depth == 0), {left, kRowGap + kCardPadding},
                               geometry_.card.right() - kFaultMarkWidth - reservedAtRight, row_.event->isDisabled);
        geometry_.header = {geometry_.card.left(), kRowGap, geometry_.card.width(),
                            geometry_.title.height + 2 * kCardPadding};
        return kRowGap + kCardPadding + geometry_.title.height;
    }

    int measureNote() {
        const EventKind kind = row_.event->kind;
        if (row_.isFolded)
            return measureHeader(widthOfFoldedNote() + kSpacing);
        if (kind != EventKind::Group && kind != EventKind::Include)
            return measureHeader(0);
        const SheetLink link = kind == EventKind::Group ? SheetLink::AddToGroup : SheetLink::OpenSheet;
        placeLink(link, {geometry_.card.right() - kFaultMarkWidth - widthOf(link), kRowGap + kCardPadding});
        return measureHeader(widthOf(link));
    }

    int measureBlock() {
        const int left = geometry_.card.left() + kHandleWidth;
        const int right = geometry_.card.right();
        const int boxTop = row_.event->kind == EventKind::Function ? measureHeader(0) + kCardPadding : kRowGap;
        // The columns line up from row to row, until a deep indent would squeeze the conditions.
        const int split = std::max(metrics_.width * 47 / 100, left + (right - left) * 36 / 100);
        geometry_.conditions.box = {left, boxTop, split - left, 0};
        geometry_.actions.box = {split + 1, boxTop, right - split, 0};

        const int top = boxTop + kCardPadding;
        const Sentence note = standInForConditions();
        if (!note.runs.isEmpty())
            geometry_.note = wrap(note, {left + kSpacing, top}, split - kSpacing, false);
        return std::max(measureColumn(geometry_.conditions, true, top + geometry_.note.height),
                        measureColumn(geometry_.actions, false, top));
    }

    Sentence standInForConditions() const {
        Sentence note;
        const bool isFunction = row_.event->kind == EventKind::Function;
        if (!row_.event->comment.empty() && !isFunction)
            note.runs.append({sentenceOf(*row_.event, false).text(), Sentence::Style::Quiet});
        if (!row_.event->conditions.empty())
            return note;
        if (!note.runs.isEmpty())
            note.runs.append({QStringLiteral("\n")});
        if (isFunction)
            note.runs.append({QCoreApplication::translate("Sentence", "Whenever it is called")});
        else if (row_.isUnderGroupsOnly)
            note.runs.append({QCoreApplication::translate("Sentence", "Every frame")});
        else
            note.runs.append({QCoreApplication::translate("Sentence", "Whenever its parent runs")});
        return note;
    }

    int measureColumn(InstructionColumn& column, bool areConditions, int y) {
        const std::vector<Instruction>& instructions = areConditions ? row_.event->conditions : row_.event->actions;
        int nameWidth = letters_.averageCharWidth() * 7;
        for (const Instruction& instruction : instructions)
            nameWidth = std::max(nameWidth, letters_.horizontalAdvance(toQt(instruction.object)) + 1);
        nameWidth = std::min(nameWidth, column.box.width() * 3 / 10);

        const int side = lineHeight_ - 4;
        const int right = column.box.right() - std::max(kFaultMarkWidth, areConditions ? metrics_.room.forVerdicts : 0);
        // Beside the name, a sentence would get a word to a line, so it goes under it.
        const bool isNarrow =
            right - column.box.left() - side - nameWidth - 3 * kSpacing < letters_.averageCharWidth() * 15;
        const auto addOrLine = [&] {
            if (!areConditions || column.orLines.size() == countOfOrLines(*row_.event))
                return;
            column.orLines.emplace_back(column.box.left() + kSpacing, y, column.box.width() - 2 * kSpacing,
                                        heightOfOrLine(lineHeight_));
            y += heightOfOrLine(lineHeight_);
        };
        for (const Instruction& instruction : instructions) {
            InstructionLine line{&instruction, descriptorOf(instruction, areConditions, symbols_)};
            if (line.descriptor == nullptr)
                line.descriptor = namesakeOf(instruction, areConditions, catalogue_);
            line.picture = {column.box.left() + kSpacing, y + 2, side, side};
            const int nameLeft = line.picture.right() + kSpacing;
            line.objectName = {nameLeft, y, isNarrow ? right - nameLeft : nameWidth, lineHeight_};
            const QPoint corner = isNarrow ? QPoint(line.picture.left(), y + lineHeight_ - kTextPadding)
                                           : QPoint(line.objectName.right() + kSpacing + 4, y);
            line.sentence =
                wrap(sentenceOf(instruction, line.descriptor), corner, isNarrow ? column.box.right() - kSpacing : right,
                     instruction.isDisabled || row_.isDisabled);
            line.box = {column.box.left(), y, column.box.width(), corner.y() - y + line.sentence.height};
            y += line.box.height();
            column.lines.push_back(std::move(line));
            if (isAlternative(instruction))
                addOrLine();
        }
        addOrLine();
        column.end = y;
        placeLink(areConditions ? SheetLink::AddCondition : SheetLink::AddAction, {column.box.left(), y});
        return y + lineHeight_;
    }

    int widthOf(SheetLink link) const { return lineHeight_ + 2 * kSpacing + letters_.horizontalAdvance(textOf(link)); }

    void placeLink(SheetLink link, QPoint corner) {
        geometry_.links[link] = {corner, QSize(widthOf(link), lineHeight_)};
    }

    WrappedText wrap(const Sentence& sentence, QPoint corner, int right, bool isStruck) const {
        QFont font = metrics_.font;
        font.setStrikeOut(isStruck);
        auto layout = std::make_unique<QTextLayout>(sentence.text().replace(u'\n', QChar::LineSeparator), font);
        QList<QTextLayout::FormatRange> formats;
        std::vector<WrappedText::Value> values;
        int start = 0;
        for (const Sentence::Run& run : sentence.runs) {
            formats.append({start, static_cast<int>(run.text.size()), formatOf(run)});
            if (!run.parameter.isEmpty())
                values.push_back({run.parameter, start, start + formats.back().length});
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
        return {corner + QPoint(0, kTextPadding), std::max(y + 2 * kTextPadding, lineHeight_), std::move(layout),
                std::move(values)};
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
    switch (link) {
    case SheetLink::AddEvent:
        return QCoreApplication::translate("Sentence", "Add event");
    case SheetLink::AddCondition:
        return QCoreApplication::translate("Sentence", "Add condition");
    case SheetLink::AddAction:
        return QCoreApplication::translate("Sentence", "Add action");
    case SheetLink::AddToGroup:
        return QCoreApplication::translate("Sentence", "Add event to group");
    case SheetLink::OpenSheet:
        return QCoreApplication::translate("Sentence", "Open");
    case SheetLink::Fold:
        break;
    }
    return {};
}

std::vector<ValueBox> valueBoxesOf(const WrappedText& text) {
    // So that a single digit is not hard to hit.
    constexpr int kSlack = 3;
    std::vector<ValueBox> boxes;
    for (const WrappedText::Value& value : text.values) {
        for (int index = 0; index < text.layout->lineCount(); ++index) {
            const QTextLine line = text.layout->lineAt(index);
            const int start = std::max(value.start, line.textStart());
            const int end = std::min(value.end, line.textStart() + line.textLength());
            if (start >= end)
                continue;
            const QRectF box(QPointF(line.cursorToX(start), line.y()),
                             QPointF(line.cursorToX(end), line.y() + line.height()));
            boxes.push_back(
                {value.parameter, box.normalized().toRect().translated(text.origin).adjusted(-kSlack, -1, kSlack, 1)});
        }
    }
    return boxes;
}

QString foldedNoteOf(const SheetRow& row) {
    if (row.hiddenCount == 0)
        return QCoreApplication::translate("Sentence", "Folded");
    return row.hiddenCount == 1 ? QCoreApplication::translate("Sentence", "1 event folded")
                                : QCoreApplication::translate("Sentence", "%1 events folded").arg(row.hiddenCount);
}

int guessRowHeight(const SheetRow& row, int lineHeight) {
    const int frame = kRowGap + 2 * kCardPadding;
    if (row.event == nullptr || row.event->kind == EventKind::Unsupported)
        return frame + 2 * lineHeight;
    const Event& event = *row.event;
    if (!event.holdsInstructions())
        return frame + lineHeight;
    const int header = event.kind == EventKind::Function ? lineHeight + 2 * kCardPadding : 0;
    const int conditions = std::max(static_cast<int>(event.conditions.size()), 1) * lineHeight +
                           static_cast<int>(countOfOrLines(event)) * heightOfOrLine(lineHeight);
    return frame + header + std::max(conditions, static_cast<int>(event.actions.size()) * lineHeight) + lineHeight;
}

RowGeometry measureRow(const SheetRow& row, const RowMetrics& metrics, const Symbols& symbols,
                       const Catalogue& catalogue) {
    return RowMeasurer(row, metrics, symbols, catalogue).measure();
}

} // namespace topple
