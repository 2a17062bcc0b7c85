#pragma once

#include "engine/draw_list.h"
#include "model/project.h"

#include <QTextLayout>
#include <deque>

namespace topple {

// A text, broken into lines and aligned in a box whose top left corner is (0, 0). Lines break at the same words at any
// zoom. Only the first 10,000 characters are set.
class TextLines {
public:
    TextLines(const TextBlock& block, Vec2 boxSize, const ProjectFiles& files);

    // Of all the lines, with the spaces that end a paragraph.
    Vec2 size() const { return size_; }
    // Holds all the ink, which may lie outside the box. Empty when there is none.
    const Bounds& extent() const { return extent_; }
    // With the painter's pen. Lines outside `area` are left out.
    void paint(QPainter& painter, const Bounds& area) const;

private:
    struct Line {
        QTextLine glyphs;
        qsizetype shownLength = 0; // May reach past either end.
        Vec2 corner;
        Bounds extent;
    };

    void addParagraph(QTextLayout& layout, qsizetype shownLength, const TextBlock& block, double boxWidth);

    bool isBold_;
    std::deque<QTextLayout> paragraphs_; // Each reads in its own direction.
    double scale_ = 1;                   // From the size at which it is set to the one that was asked for.
    std::vector<Line> lines_;
    Vec2 size_;
    Bounds extent_;
    std::optional<Bounds> clip_;
};

} // namespace topple
