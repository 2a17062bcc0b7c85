#pragma once

#include "engine/draw_list.h"
#include "model/project.h"

#include <QImage>

namespace topple {

inline constexpr Color kRed{255, 0, 0};
inline constexpr Color kBlue{0, 0, 255};
inline constexpr Color kWhite{255, 255, 255};

// One layer in a white viewport of 200 by 100.
DrawList listOf(std::vector<DrawItem> items);
DrawItem itemAt(Figure figure, Vec2 centre, Vec2 size, Color color = kRed);

// They stand at (0, 0), and their image is "a.png".
DrawList patchList(std::vector<Patch> patches, PatchSet::Fill fill);

// Red on the left and blue on the right. The format is "png", "jpeg", "webp" or "svg".
std::string twoColorFile(const std::string& format, QSize size = {32, 32});
// Holds that as "a.png".
ProjectFiles twoColorFiles();

// The largest difference in any channel.
int colorDistance(QColor a, QColor b);

} // namespace topple
