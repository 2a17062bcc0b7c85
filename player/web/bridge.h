#pragma once

#include <cstdint>

// What the page does for the engine. page/bridge.js defines these. A text block is JSON: see web_pictures.cpp.
// NOLINTBEGIN(readability-identifier-naming): one name is emscripten's.
extern "C" {

// Its natural width and height, and 1 if it is a drawing.
void pageMeasureImage(const char* path, double* facts);
// These give RGBA that is not premultiplied.
void pagePaintImage(const char* path, int width, int height, std::uint8_t* pixels);
void pagePaintText(const char* block, double left, double top, double scale, int width, int height,
                   std::uint8_t* pixels);
// The width and height of its lines, and the left, top, right and bottom of its ink.
void pageMeasureText(const char* block, double* facts);

void pageResizeCanvas(int width, int height);
// What is on the canvas becomes the image of this name.
void pageKeepSnapshot(const char* name);
void pageDropSnapshot(const char* name);

void* emscripten_webgl_get_proc_address(const char* name);
}
// NOLINTEND(readability-identifier-naming)
