#pragma once

#include "editor/sheet/sheet_layout.h"

class QPainter;

namespace topple {

class Debugging;

// What the running game has to say about a sheet.
struct SheetDebugging {
    const Debugging& debugging;
    const std::map<EventId, double>& times; // Seconds per frame. Empty unless the game is being profiled.
};

// Such as "12 → 3". It is a fault if this is the condition that stopped its event.
struct ConditionVerdict {
    QString text;
    QString explanation;
    bool hasStopped = false;
};
// Nothing while the game is playing, and for a condition that was not reached.
std::optional<ConditionVerdict> verdictOn(const InstructionLine& line, const SheetLayout& layout, size_t row,
                                          const Debugging& debugging);

// Over a row, with the painter at its top: its breakpoint, its time, whether it ran, the verdicts, and the stop.
void paintDebugMarks(QPainter& painter, SheetLayout& layout, size_t row, const SheetDebugging& state);

} // namespace topple
