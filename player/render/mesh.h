#pragma once

#include "player/render/textures.h"

#include <array>

namespace topple {

// How the shader colors a vertex's triangles.
enum class Fill : std::uint8_t {
    Box,
    Ellipse,
    Image,
    PixelArt,     // An image whose texels are not smoothed.
    Capsule,      // All within halfSize[1] of a line that reaches halfSize[0] to either side of the centre.
    MaskedArea,   // What the mask calls inside, in `color`, with its strokes in `strokeColor`.
    MaskedStroke, // The mask's strokes, in `strokeColor`.
};

struct Vertex {
    std::array<float, 2> position; // Viewport pixels.
    std::array<float, 2> texturePoint;
    // Textures repeat. These are the item's corners, past which neither the opposite edge nor a neighbour may bleed in.
    std::array<float, 2> textureMin;
    std::array<float, 2> textureMax;
    // From these two the shader smooths the edge: the way from the shape's centre, and half its size, in device pixels.
    std::array<float, 2> fromCentre;
    std::array<float, 2> halfSize;
    float cornerRadius;                // Of a box, in device pixels.
    std::array<std::uint8_t, 4> color; // Premultiplied.
    std::array<std::uint8_t, 4> strokeColor;
    Fill fill;
};

// Stands for the mask's texture in a batch.
inline constexpr TextureId kMaskTexture = ~TextureId{0};

inline std::array<float, 2> floatsOf(Vec2 point) {
    return {static_cast<float>(point.x), static_cast<float>(point.y)};
}

// A run of indices that one call draws.
struct MeshBatch {
    TextureId texture = 0;
    std::uint32_t firstIndex = 0;
    std::uint32_t indexCount = 0;
    Blend blend = Blend::Normal;
};

// The parts of a path overlap, so they are first gathered in a mask, through which one quad is then blended once.
// The mask's red is 1 inside the area, its green rises to 0.5 at the area's edge, and its blue is the strokes.
struct Mask {
    size_t batch = 0;   // The one that reads it.
    Bounds area;        // In viewport pixels.
    MeshBatch flips;    // Each of these triangles turns inside into outside, and back.
    MeshBatch capsules; // Of these, the brightest counts.
};

// What a vector of these grows by is not cleared first.
template <class T>
struct UnclearedAllocator : std::allocator<T> {
    UnclearedAllocator() = default;
    template <class Other>
    UnclearedAllocator(const UnclearedAllocator<Other>& /*other*/) {}

    template <class Element>
    void construct(Element* place) {
        ::new (place) Element;
    }
};
template <class T>
using Buffer = std::vector<T, UnclearedAllocator<T>>;

// A frame as triangles, from back to front.
struct Mesh {
    Buffer<Vertex> vertices;
    Buffer<std::uint32_t> indices;
    std::vector<MeshBatch> batches;
    std::vector<Mask> masks; // In the order of their batches.
};

} // namespace topple
