#pragma once

// To a screen reader a sheet is a tree: the events in sight or not, each with its conditions and actions.
namespace topple {

class SheetView;

// May be called any number of times.
void makeSheetsAccessible();
// Tells where the keyboard is, if the view has it.
void announceCurrentRow(SheetView& view);

} // namespace topple
