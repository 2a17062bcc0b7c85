#pragma once

#include "engine/draw_list.h"
#include "player/desktop/image_store.h"

class QPainter;

// Draws with QPainter: for the layout canvas, for screenshots, and for machines with no OpenGL.
namespace topple {

// In viewport pixels, under the painter's transform. It neither clips nor fills the background.
void paintDrawList(QPainter& painter, const DrawList& list, ImageStore& images);

// Gives the store those that it lacks, and lets it forget the others.
void paintSnapshotsOf(const DrawList& list, ImageStore& images);

// The viewport, background included, `scale` times its size.
QImage renderDrawList(const DrawList& list, ImageStore& images, double scale = 1);

} // namespace topple
