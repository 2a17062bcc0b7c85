#pragma once

#include "base/files.h"

#include <map>

// Small projects in Construct's formats, as files by their paths.
namespace topple {

using SketchedFiles = std::map<std::string, std::string>;

// The sprites Ball, Box and Wall, each 16 by 8 with the variable `hp`; the first two are the family Things. Also
// the text Label, the array List, LocalStorage, AJAX and a keyboard called Keys. One layout, Level, runs the sheet
// Main.
struct Construct3Sketch {
    std::string events;
    std::string instances;
    std::map<std::string, std::string> objects; // More of them, or other ones: each one's keys but its name.
    std::string manifest;                       // More keys, each with a comma after it.

    SketchedFiles files() const;
};

// The sprite Ball with 8Direction, the tilemap Map, and Function. The layouts One and Two run the sheets of their
// names.
struct Construct2Sketch {
    std::string events;
    std::string otherEvents;
    std::string instances;

    SketchedFiles files() const;
};

// Just enough of a file to tell its size.
std::string pngHeaderOf(int width, int height);

} // namespace topple
