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

// All of its rectangles are in an item's local pixels.
struct Quad {
    Bounds part;  // What is drawn.
    Bounds shape; // The box or ellipse whose edge is smoothed.
    Fill fill = Fill::Box;
    Color color;
    Edge edge = Edge::Smooth;
    double cornerRadius = 0;
    TextureId texture = 0;
    Bounds textureArea{{0, 0}, {1, 1}};   // What one copy of the texture covers.
    Bounds textureLimits{{0, 0}, {1, 1}}; // The part of its copies that may be read.
};

// Turns shapes into a mesh's triangles and batches.
class MeshWriter {
public:
    // `scale` is device pixels to a viewport pixel.
    MeshWriter(Mesh& mesh, double scale) : mesh_(mesh), scale_(scale) {}

    // For the shapes that follow.
    void setBlend(Blend blend) { blend_ = blend; }
    void addQuad(const ItemFrame& frame, const Quad& quad);
    void addPolygon(const ItemFrame& frame, const JoinedPolygon& polygon, Color color);
    void addPath(const VisiblePath& path, Color areaColor);

private:
    void addTriangles(TextureId texture, std::initializer_list<std::uint32_t> indices);
    void startBatch();
    std::uint32_t nextVertex() const { return static_cast<std::uint32_t>(mesh_.vertices.size()); }

    Mesh& mesh_;
    double scale_;
    Blend blend_ = Blend::Normal;
};

} // namespace topple
