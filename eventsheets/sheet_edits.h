#pragma once

#include "eventsheets/sheet_clip.h"
#include "eventsheets/symbols.h"

// The edits of a sheet's tree. Those that can fail go through editUnderRules, and then leave the sheet as it was.
namespace topple {

// Where something goes. Events go by `event`, or without one to the end of the sheet. Conditions and actions go
// into `event`: by `instruction` if that is of their own kind, and otherwise last.
struct SheetSpot {
    enum class Side { Before, After, Inside }; // Inside makes the last sub-event.

    EventId event;
    Side side = Side::After;
    InstructionId instruction;
};

enum class SheetStep { Up, Down, Outdent, Indent };

Status insertClip(Sheet& sheet, const Symbols& symbols, const SheetClip& clip, const SheetSpot& spot);
Status moveSelection(Sheet& sheet, const Symbols& symbols, const SheetSelection& selection, const SheetSpot& spot);
// Up and Down stay among the siblings, and do nothing at the end of them.
Status stepSelection(Sheet& sheet, const Symbols& symbols, const SheetSelection& selection, SheetStep step);
// The group takes the place of the first selected event, and holds them all.
Status wrapSelection(Sheet& sheet, const Symbols& symbols, const SheetSelection& selection, Event group);
void removeSelection(Sheet& sheet, const SheetSelection& selection);

// In place of the one with the same id.
Status replaceInstruction(Sheet& sheet, const Symbols& symbols, const Instruction& instruction);
// The selected conditions, and the condition of a selected event that has just one.
Status toggleInverted(Sheet& sheet, const Symbols& symbols, const SheetSelection& selection);
// The selected events, and those that hold a selected condition or action.
Status toggleOrBlock(Sheet& sheet, const Symbols& symbols, const SheetSelection& selection);
// Enables them if all are disabled, and otherwise disables them.
Status toggleDisabled(Sheet& sheet, const Symbols& symbols, const SheetSelection& selection);

} // namespace topple
