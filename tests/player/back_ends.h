#pragma once

#include "tests/player/pictures.h"

#include <gtest/gtest.h>

namespace topple {

enum class BackEnd { Painter, OpenGl, OpenGlEs };

QImage renderWith(BackEnd backEnd, const DrawList& list, double scale = 1, const ProjectFiles& files = twoColorFiles());

class EveryBackEnd : public testing::TestWithParam<BackEnd> {
protected:
    static QImage render(const DrawList& list, double scale = 1, const ProjectFiles& files = twoColorFiles()) {
        return renderWith(GetParam(), list, scale, files);
    }
};

// Around all that is not white.
QRect inkOf(const QImage& image);
// How many differ by much more than two ways of smoothing an edge do.
int unlikePixels(const QImage& a, const QImage& b);

// In red, in the middle of the viewport.
DrawList textList(TextBlock block, Vec2 size = {200, 100});

} // namespace topple
