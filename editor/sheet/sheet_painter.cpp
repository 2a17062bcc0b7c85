#include "editor/sheet/sheet_painter.h"

#include "editor/core/icons.h"
#include "editor/core/qt_text.h"
#include "editor/core/rounded_box.h"
#include "editor/core/theme.h"
#include "editor/sheet/comment_colors.h"
#include "eventsheets/sheet_marks.h"

#include <QCoreApplication>
#include <QPainter>

namespace topple {
namespace {

constexpr double kDisabledOpacity = 0.45;
constexpr int kMarkSide = 13;

QColor colorOf(const SheetFault& fault) {
    return fault.severity == Severity::Error ? theme().error : theme().warning;
}

QColor seeThrough(QColor color, float opacity) {
    color.setAlphaF(opacity);
    return color;
}

// With the painter at the row's top.
class RowPainter {
public:
    RowPainter(QPainter& painter, const SheetScene& scene, size_t row, const QRect& visible)
        : painter_(painter),
          scene_(scene),
          index_(row),
          row_(scene.layout.rows()[row]),
          geometry_(scene.layout.geometryOf(row)),
          lineHeight_(scene.layout.metrics().lineHeight()),
          visible_(visible) {}

    void paint() {
        if (row_.event == nullptr) {
            paintLinks();
            return;
        }
        const SheetFault* fault = scene_.faults.find({row_.event->id});
        paintGutter(fault);
        paintCard(fault);
        painter_.setOpacity(row_.isDisabled ? kDisabledOpacity : 1);
        paintText(geometry_.title);
        paintText(geometry_.note);
        paintKindMark();
        paintColumn(geometry_.conditions);
        paintColumn(geometry_.actions);
        paintLinks();
        paintFoldedNote();
        if (const SheetFault* marked = fault != nullptr ? fault : scene_.faults.hiddenBy(row_))
            paintFaultMark(*marked, geometry_.card.right(), geometry_.card.bottom() - lineHeight_ - 2);
    }

private:
    bool isWithinSelection() const {
        const std::vector<SheetRow>& rows = scene_.layout.rows();
        size_t row = index_;
        while (!scene_.cursor.isSelected({rows[row].event->id}) && rows[row].depth > 0)
            row = rows[row].parent;
        return scene_.cursor.isSelected({rows[row].event->id});
    }

    void paintGutter(const SheetFault* fault) {
        const RowMetrics& metrics = scene_.layout.metrics();
        for (int level = 0; level < row_.depth; ++level)
            painter_.fillRect(metrics.leftOf(level) + 10, 0, 1, geometry_.height, theme().border);
        if (isBookmarked(*row_.event))
            paintMark("bookmark-fill", theme().accent, metrics.room.forTimes + kBookmarkWidth / 2 + 1, firstLineTop());
        if (row_.number == 0)
            return;
        painter_.setPen(fault != nullptr ? colorOf(*fault) : theme().mutedText);
        painter_.drawText(QRect(0, firstLineTop(), metrics.gutter - 8, lineHeight_), Qt::AlignRight | Qt::AlignVCenter,
                          QString::number(row_.number));
    }

    void paintCard(const SheetFault* fault) {
        const QRect& card = geometry_.card;
        fillRoundedBox(painter_, card, kCardRadius,
                       row_.event->kind == EventKind::Comment ? commentFill(commentColorOf(*row_.event))
                                                              : theme().raised);
        if (row_.event->holdsInstructions()) {
            const QRect& actions = geometry_.actions.box;
            const QRect leftHalf(QPoint(geometry_.card.left(), actions.top()), geometry_.conditions.box.bottomRight());
            tint(leftHalf, seeThrough(theme().text, 0.04F));
            tint(leftHalf.intersected(geometry_.handle), seeThrough(theme().text, 0.05F));
            painter_.fillRect(actions.left() - 1, actions.top(), 1, actions.height(), theme().border);
        }
        if (row_.event->kind == EventKind::Function)
            tint(geometry_.header, seeThrough(theme().nameSyntax, 0.16F));
        else if (row_.event->kind == EventKind::Group)
            tint(geometry_.header, seeThrough(theme().success, 0.16F));
        if (isWithinSelection())
            fillRoundedBox(painter_, card, kCardRadius, seeThrough(theme().accent, 0.16F));
        if (scene_.cursor.isSelected({row_.event->id}))
            outlineRoundedBox(painter_, card, kCardRadius, theme().accent, 2);
        else
            outlineRoundedBox(painter_, card, kCardRadius, fault != nullptr ? colorOf(*fault) : theme().border);
    }

    void tint(const QRect& part, const QColor& color) {
        painter_.save();
        painter_.setClipRect(part);
        fillRoundedBox(painter_, geometry_.card, kCardRadius, color);
        painter_.restore();
    }

    void paintKindMark() {
        const auto mark = [this](const char* icon, const QColor& color) {
            paintMark(icon, color, geometry_.handle.center().x() + 3, firstLineTop());
        };
        switch (row_.event->kind) {
        case EventKind::Block:
            break;
        case EventKind::Comment:
            return mark("chat-left-text", commentInk(commentColorOf(*row_.event)));
        case EventKind::Variable:
            return mark(row_.depth == 0 ? "globe" : "braces", theme().nameSyntax);
        case EventKind::Group:
            // Otherwise the mark for folding stands here.
            if (row_.event->children.empty())
                mark(kGroupIcon, theme().success);
            break;
        case EventKind::Function:
            return mark(kFunctionIcon, theme().nameSyntax);
        case EventKind::Include:
            return mark(kIncludeIcon, theme().numberSyntax);
        case EventKind::Unsupported:
            return mark("question-square", theme().error);
        }
    }

    void paintColumn(const InstructionColumn& column) {
        for (const InstructionLine& line : column.lines)
            if (line.box.intersects(visible_))
                paintLine(line);
        for (const QRect& box : column.orLines)
            if (box.intersects(visible_))
                paintOrLine(box);
    }

    void paintOrLine(const QRect& box) {
        QFont font = scene_.layout.metrics().font;
        font.setBold(true);
        font.setPointSizeF(font.pointSizeF() * 0.9);
        painter_.save();
        painter_.setFont(font);
        painter_.setPen(theme().warning);
        QRect word;
        painter_.drawText(box.adjusted(lineHeight_ + 1, -1, 0, -1), Qt::AlignVCenter | Qt::TextDontClip,
                          QCoreApplication::translate("SheetPainter", "or"), &word);
        const QColor rule = seeThrough(theme().warning, 0.35F);
        painter_.fillRect(box.left(), box.center().y(), word.left() - box.left() - 6, 1, rule);
        painter_.fillRect(word.right() + 7, box.center().y(), box.right() - word.right() - 7, 1, rule);
        painter_.restore();
    }

    void paintFoldedNote() {
        if (!row_.isFolded)
            return;
        painter_.setPen(theme().mutedText);
        painter_.drawText(
            geometry_.foldedNote, Qt::AlignVCenter | Qt::AlignRight,
            painter_.fontMetrics().elidedText(foldedNoteOf(row_), Qt::ElideRight, geometry_.foldedNote.width()));
    }

    void paintLine(const InstructionLine& line) {
        const SheetItem item{row_.event->id, line.instruction->id};
        const SheetFault* fault = scene_.faults.find(item);
        painter_.save();
        painter_.setOpacity(1);
        if (fault != nullptr) {
            paintHighlight(line.box, seeThrough(colorOf(*fault), 0.16F));
            paintFaultMark(*fault, line.box.right(), line.box.top());
        }
        if (scene_.cursor.isSelected(item))
            paintHighlight(line.box, seeThrough(theme().accent, 0.3F));
        else if (scene_.hovered.item == item)
            paintHighlight(line.box, seeThrough(theme().text, 0.06F));

        painter_.setOpacity(row_.isDisabled || line.instruction->isDisabled ? kDisabledOpacity : 1);
        paintRoleMark(line);
        const std::string& object = line.instruction->object;
        painter_.drawPixmap(line.picture.topLeft(), scene_.pictures.pictureOf(object, line.picture.width(),
                                                                              painter_.device()->devicePixelRatioF()));
        painter_.setPen(theme().numberSyntax);
        painter_.drawText(line.objectName, Qt::AlignVCenter,
                          painter_.fontMetrics().elidedText(toQt(object), Qt::ElideRight, line.objectName.width()));
        paintText(line.sentence);
        painter_.restore();
    }

    void paintRoleMark(const InstructionLine& line) {
        const int x = geometry_.handle.center().x() + 1;
        const InstructionDescriptor* descriptor = line.descriptor;
        if (descriptor == nullptr || !descriptor->isCondition())
            return;
        if (line.instruction->isInverted)
            paintMark("slash-circle", theme().error, x, line.box.top());
        else if (descriptor->looksLikeTrigger())
            paintMark("lightning-charge-fill", theme().success, x, line.box.top());
        else if (descriptor->role == InstructionRole::Loop)
            paintMark("arrow-repeat", theme().success, x, line.box.top());
        else if (descriptor->role == InstructionRole::Else)
            paintMark("arrow-return-right", theme().warning, x, line.box.top());
    }

    void paintLinks() {
        const EventId event = row_.event != nullptr ? row_.event->id : EventId();
        for (const auto& [link, box] : geometry_.links) {
            const bool isHovered = scene_.hovered == SheetHit{{event}, link};
            if (link == SheetLink::Fold)
                paintMark(row_.isFolded ? "chevron-right" : "chevron-down", isHovered ? theme().accent : theme().text,
                          box.center().x() + 2, box.center().y() + 1 - lineHeight_ / 2);
            else
                paintLink(box, link, isHovered);
        }
    }

    void paintLink(const QRect& box, SheetLink link, bool isHovered) {
        const QColor color = isHovered || link == SheetLink::AddEvent ? theme().accent : theme().mutedText;
        QFont font = scene_.layout.metrics().font;
        font.setUnderline(isHovered);
        painter_.save();
        if (color == theme().mutedText)
            painter_.setOpacity(painter_.opacity() * 0.75);
        painter_.setFont(font);
        painter_.setPen(color);
        paintMark(link == SheetLink::OpenSheet ? "box-arrow-up-right" : "plus", color, box.left() + lineHeight_ / 2 + 4,
                  box.top());
        painter_.drawText(box.adjusted(lineHeight_ + 7, 0, 0, 0), Qt::AlignVCenter, textOf(link));
        painter_.restore();
    }

    void paintText(const WrappedText& text) {
        painter_.setPen(theme().text);
        if (text.layout != nullptr)
            text.layout->draw(&painter_, text.origin);
    }

    void paintHighlight(const QRect& box, const QColor& color) {
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(color);
        painter_.drawRoundedRect(box.adjusted(2, 0, -3, 0), 3, 3);
    }

    void paintFaultMark(const SheetFault& fault, int right, int lineTop) {
        paintMark(fault.severity == Severity::Error ? "exclamation-circle-fill" : "exclamation-triangle-fill",
                  colorOf(fault), right - kMarkSide, lineTop);
    }

    void paintMark(const char* icon, const QColor& color, int centerX, int lineTop) {
        const QRect square(centerX - kMarkSide / 2, lineTop + (lineHeight_ - kMarkSide) / 2, kMarkSide, kMarkSide);
        namedIcon(QString::fromLatin1(icon), color).paint(&painter_, square);
    }

    int firstLineTop() const { return geometry_.card.top() + 3; }

    QPainter& painter_;
    const SheetScene& scene_;
    size_t index_;
    const SheetRow& row_;
    const RowGeometry& geometry_;
    int lineHeight_;
    QRect visible_;
};

void paintAdvice(QPainter& painter, const QRect& visible, const QString& icon, const QString& title,
                 const QString& advice) {
    const int width = std::min(560, visible.width() - 40);
    const QRect box(visible.center().x() - width / 2, std::max(visible.center().y() - 110, 50), width, 220);
    namedIcon(icon, theme().mutedText).paint(&painter, {box.center().x() - 20, box.top(), 40, 40});
    painter.setPen(theme().mutedText);
    painter.drawText(box.adjusted(0, 88, 0, 0), Qt::AlignHCenter | Qt::TextWordWrap, advice);
    QFont heading = painter.font();
    heading.setBold(true);
    heading.setPointSizeF(heading.pointSizeF() * 1.25);
    painter.setFont(heading);
    painter.setPen(theme().text);
    painter.drawText(box.adjusted(0, 54, 0, 0), Qt::AlignHCenter, title);
}

void paintEmptySheetAdvice(QPainter& painter, const QRect& visible, const Sheet& sheet) {
    if (sheet.file.damage)
        return paintAdvice(
            painter, visible, "exclamation-triangle",
            QCoreApplication::translate("SheetPainter", "This sheet is damaged"),
            QCoreApplication::translate(
                "SheetPainter", "%1\n\nIts file is left as it is. Mend it, or try File › Restore earlier version.")
                .arg(translated(sheet.file.damage->error)));
    paintAdvice(painter, visible, "lightning-charge", QCoreApplication::translate("SheetPainter", "No events yet"),
                QCoreApplication::translate(
                    "SheetPainter", "Events are the rules of your game: when something happens, do something.\n\n"
                                    "Click “Add event”, or press E, and choose what has to happen. "
                                    "Then add the actions."));
}

} // namespace

void paintSheet(QPainter& painter, const SheetScene& scene, const QRect& visible) {
    SheetLayout& layout = scene.layout;
    painter.translate(-visible.topLeft());
    painter.fillRect(visible, theme().surface);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(layout.metrics().font);
    for (size_t row = layout.rowAt(visible.top()); row < layout.rows().size() && layout.topOf(row) <= visible.bottom();
         ++row) {
        painter.save();
        painter.translate(0, layout.topOf(row));
        RowPainter(painter, scene, row, visible.translated(0, -layout.topOf(row))).paint();
        paintDebugMarks(painter, layout, row, scene.debugging);
        painter.restore();
    }
    if (!scene.hoveredValue.isNull()) {
        painter.setPen(seeThrough(theme().accent, 0.8F));
        painter.setBrush(seeThrough(theme().accent, 0.12F));
        painter.drawRoundedRect(QRectF(scene.hoveredValue).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
    }
    if (!scene.dropMarker.isNull()) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme().accent);
        painter.drawRect(scene.dropMarker);
        painter.drawEllipse(QPointF(scene.dropMarker.left(), scene.dropMarker.top() + 1), 4, 4);
    }
    if (layout.sheet().events.empty())
        paintEmptySheetAdvice(painter, visible, layout.sheet());
}

} // namespace topple
