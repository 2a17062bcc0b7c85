#pragma once

#include "player/render/mesh.h"
#include "player/render/polygon_rim.h"
#include "player/render/visible_path.h"

namespace topple {

enum class Edge {
    Smooth,
    Hard,    // A pixel is in or out, so quads that share an edge show no seam.
    Snapped, // Hard, and moved to whole pixels if it is upright.
};

// How a texture lies on an item. Points of the texture run from 0 to 1, and then repeat.
struct TextureMap {
    TextureId texture = 0;
    Vec2 start;                    // The point at the item's corner.
    Vec2 perPixel;                 // Of the item's local pixels.
    Bounds limits{{0, 0}, {1, 1}}; // What may be read.

    // With one copy of the texture on `area`, and nothing read beyond `shown`.
    static TextureMap over(TextureId texture, const Bounds& area, const Bounds& shown);
    Vec2 at(Vec2 local) const { return start + scaled(local, perPixel); }
};

// Its rectangles are in an item's local pixels.
struct Quad {
    Bounds part;  // What is drawn.
    Bounds shape; // The box or ellipse whose edge is smoothed.
    Fill fill = Fill::Box;
    Color color;
    Edge edge = Edge::Smooth;
    double cornerRadius = 0;
    TextureMap map;
};

// A whole box, ellipse or image of an ordinary size. Nearly all quads are, and they need less work. Its edge is
// snapped if it is pixel art, and otherwise smooth.
struct PlainQuad {
    Vec2 centre; // In viewport pixels.
    Vec2 across; // These two are unit vectors.
    Vec2 down;
    Vec2 halfSize; // In device pixels.
    Fill fill = Fill::Box;
    Color color;
    TextureId texture = 0;
    const Bounds& area; // These two as fractions of the texture.
    const Bounds& limits;
};

// Turns shapes into a mesh's triangles and batches.
class MeshWriter {
public:
    // `scale` is device pixels to a viewport pixel.
    MeshWriter(Mesh& mesh, double scale) : mesh_(mesh), scale_(scale) {}

    // For the shapes that follow.
    void setBlend(Blend blend) { blend_ = blend; }
    void addQuad(const ItemFrame& frame, const Quad& quad);
    void addQuad(const PlainQuad& quad);
    void addPolygon(const ItemFrame& frame, const JoinedPolygon& polygon, Color color);
    void addPath(const VisiblePath& path, Color areaColor);

private:
    void addTriangles(TextureId texture, std::initializer_list<std::uint32_t> indices);
    // With its triangles. Its corners go round from the top left.
    Vertex* newQuad(TextureId texture);
    void countIndices(TextureId texture, size_t count);
    void startBatch();
    std::uint32_t nextVertex() const { return static_cast<std::uint32_t>(mesh_.vertices.size()); }

    Mesh& mesh_;
    double scale_;
    Blend blend_ = Blend::Normal;
};

} // namespace topple
