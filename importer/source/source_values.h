#pragma once

#include "importer/source/source_project.h"

// What the readers of both formats share.
namespace topple {

// Of folders and events. Topple's own files hold no deeper ones.
inline constexpr int kDeepestSourceNesting = 45;

// Throws ImportFailure past that.
void requireShallow(int depth, const std::string& file);
// "On fade-out finished" gives "on-fade-out-finished", as Construct 3 would call it.
std::string slugOf(std::string_view label);
Data variableValueOf(std::string_view type, const Data& initial);
std::string frameFileNumber(size_t frame);
Degrees degreesOfRadians(double radians);
// `cells` run column by column. `first` is the number of the first tile: any lower one is a gap.
TileGrid readTileCells(std::string_view cells, double rows, int first);
std::string joinedFolder(const std::string& parent, std::string_view name);

} // namespace topple
