#pragma once

#include "editor/filters/filter_pair.h"

class QPainter;
class QRect;
class QWidget;

// How the matrix draws a pair of filters: a sign for the outcome, and an arrow toward the name of each side that is
// notified. Color only repeats what the shapes say.
namespace topple {

// The first filter is the row's. The outcome is written out too, if there is room.
void paintPair(QPainter& painter, const QRect& cell, const FilterPair& pair);

QWidget* newPairLegend();

} // namespace topple
