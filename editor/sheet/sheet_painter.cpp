#include "editor/sheet/sheet_painter.h"

#include "editor/core/icons.h"
#include "editor/core/qt_text.h"
#include "editor/core/theme.h"

#include <QCoreApplication>
#include <QPainter>
#include <QPainterPath>

namespace topple {
namespace {

constexpr double kCornerRadius = 5;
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
            paintLink(geometry_.addEventLink, SheetLink::AddEvent);
            return;
        }
        const SheetFault* fault = scene_.faults.find({row_.event->id});
        paintGutter(fault);
        paintCard(fault);
        painter_.setOpacity(row_.isDisabled ? kDisabledOpacity : 1);
        paintText(geometry_.text);
        if (row_.event->kind == EventKind::Block) {
            paintColumn(geometry_.conditions, SheetLink::AddCondition);
            paintColumn(geometry_.actions, SheetLink::AddAction);
        } else {
            paintKindMark();
        }
        if (fault != nullptr)
            paintFaultMark(*fault, geometry_.card.right(), geometry_.card.bottom() - lineHeight_ - 2);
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
        if (row_.number == 0)
            return;
        painter_.setPen(fault != nullptr ? colorOf(*fault) : theme().mutedText);
        painter_.drawText(QRect(0, firstLineTop(), metrics.gutter - 8, lineHeight_), Qt::AlignRight | Qt::AlignVCenter,
                          QString::number(row_.number));
    }

    void paintCard(const SheetFault* fault) {
        QPainterPath outline;
        outline.addRoundedRect(QRectF(geometry_.card).adjusted(0.5, 0.5, -0.5, -0.5), kCornerRadius, kCornerRadius);
        painter_.fillPath(outline, row_.event->kind == EventKind::Comment ? theme().comment : theme().raised);
        if (row_.event->kind == EventKind::Block) {
            painter_.save();
            painter_.setClipRect(geometry_.handle.united(geometry_.conditions.box));
            painter_.fillPath(outline, seeThrough(theme().text, 0.04F));
            painter_.setClipRect(geometry_.handle);
            painter_.fillPath(outline, seeThrough(theme().text, 0.05F));
            painter_.restore();
            painter_.fillRect(geometry_.actions.box.left() - 1, geometry_.card.top(), 1, geometry_.card.height(),
                              theme().border);
        }
        if (isWithinSelection())
            painter_.fillPath(outline, seeThrough(theme().accent, 0.16F));
        const QColor unselected = fault != nullptr ? colorOf(*fault) : theme().border;
        painter_.strokePath(outline,
                            scene_.cursor.isSelected({row_.event->id}) ? QPen(theme().accent, 1.5) : QPen(unselected));
    }

    void paintKindMark() {
        const int x = geometry_.handle.center().x() + 3;
        if (row_.event->kind == EventKind::Comment)
            paintMark("chat-left-text", theme().warning, x, firstLineTop());
        else if (row_.event->kind == EventKind::Variable)
            paintMark(row_.depth == 0 ? "globe" : "braces", theme().nameSyntax, x, firstLineTop());
        else
            paintMark("question-square", theme().error, x, firstLineTop());
    }

    void paintColumn(const InstructionColumn& column, SheetLink link) {
        for (const InstructionLine& line : column.lines)
            if (line.box.intersects(visible_))
                paintLine(line);
        paintLink(column.addLink, link);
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

    void paintLink(const QRect& box, SheetLink link) {
        const EventId event = row_.event != nullptr ? row_.event->id : EventId();
        const bool isHovered = scene_.hovered == SheetHit{{event}, link};
        const QColor color = isHovered || link == SheetLink::AddEvent ? theme().accent : theme().mutedText;
        QFont font = scene_.layout.metrics().font;
        font.setUnderline(isHovered);
        painter_.save();
        if (color == theme().mutedText)
            painter_.setOpacity(painter_.opacity() * 0.75);
        painter_.setFont(font);
        painter_.setPen(color);
        paintMark("plus", color, box.left() + lineHeight_ / 2 + 4, box.top());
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

void paintEmptySheetAdvice(QPainter& painter, const QRect& visible) {
    const int width = std::min(560, visible.width() - 40);
    const QRect box(visible.center().x() - width / 2, std::max(visible.center().y() - 110, 50), width, 220);
    namedIcon(QStringLiteral("lightning-charge"), theme().mutedText)
        .paint(&painter, {box.center().x() - 20, box.top(), 40, 40});
    painter.setPen(theme().mutedText);
    painter.drawText(box.adjusted(0, 88, 0, 0), Qt::AlignHCenter | Qt::TextWordWrap,
                     QCoreApplication::translate(
                         "SheetPainter", "Events are the rules of your game: when something happens, do something.\n\n"
                                         "Click “Add event”, or press E, and choose what has to happen. "
                                         "Then add the actions."));
    QFont heading = painter.font();
    heading.setBold(true);
    heading.setPointSizeF(heading.pointSizeF() * 1.25);
    painter.setFont(heading);
    painter.setPen(theme().text);
    painter.drawText(box.adjusted(0, 54, 0, 0), Qt::AlignHCenter,
                     QCoreApplication::translate("SheetPainter", "No events yet"));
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
        painter.restore();
    }
    if (!scene.dropMarker.isNull()) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme().accent);
        painter.drawRect(scene.dropMarker);
        painter.drawEllipse(QPointF(scene.dropMarker.left(), scene.dropMarker.top() + 1), 4, 4);
    }
    if (layout.sheet().events.empty())
        paintEmptySheetAdvice(painter, visible);
}

} // namespace topple
