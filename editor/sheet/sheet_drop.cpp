#include "editor/sheet/sheet_drop.h"

namespace topple {
namespace {

using Side = SheetSpot::Side;

SheetDrop dropOfEvents(SheetLayout& layout, size_t row, QPoint point) {
    const auto lineAbove = [&](size_t lower, int depth) {
        const int left = layout.metrics().leftOf(depth);
        return QRect(left, layout.topOf(lower) + 2, layout.metrics().width - left - 10, 2);
    };
    const SheetRow& target = layout.rows()[row];
    if (target.event == nullptr)
        return {{}, lineAbove(row, 0)};
    const RowGeometry& geometry = layout.geometryOf(row);
    if (point.y() - layout.topOf(row) < geometry.card.center().y())
        return {{target.event->id, Side::Before}, lineAbove(row, target.depth)};
    // As in Construct, a drop further to the right makes a sub-event.
    const bool goesInside = target.event->holdsEvents() && point.x() > geometry.handle.right() + 40;
    if (!goesInside)
        return {{target.event->id, Side::After}, lineAbove(layout.endOfBranch(row), target.depth)};
    const EventList& children = target.event->children;
    return {children.empty() || target.isFolded ? SheetSpot{target.event->id, Side::Inside}
                                                : SheetSpot{children[0]->id, Side::Before},
            lineAbove(row + 1, target.depth + 1)};
}

SheetDrop dropOfInstructions(EventId event, const InstructionColumn& column, int y) {
    const auto lineAt = [&](int top) { return QRect(column.box.left() + 2, top - 1, column.box.width() - 4, 2); };
    for (const InstructionLine& line : column.lines)
        if (y < line.box.center().y())
            return {{event, Side::Before, line.instruction->id}, lineAt(line.box.top())};
    return {{event}, lineAt(column.end)};
}

} // namespace

std::optional<SheetDrop> dropAt(SheetLayout& layout, QPoint point, const SheetClip& dragged) {
    const size_t row = layout.rowAt(point.y());
    if (!dragged.events.empty())
        return dropOfEvents(layout, row, point);
    const Event* event = layout.rows()[row].event;
    if (event == nullptr || !event->holdsInstructions())
        return std::nullopt;
    const RowGeometry& geometry = layout.geometryOf(row);
    SheetDrop drop = dropOfInstructions(event->id, dragged.actions.empty() ? geometry.conditions : geometry.actions,
                                        point.y() - layout.topOf(row));
    drop.marker.translate(0, layout.topOf(row));
    return drop;
}

} // namespace topple
