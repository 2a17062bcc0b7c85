#pragma once

#include "player/render/textures.h"

#include <array>

namespace topple {

// How the shader colors a vertex's triangles.
enum class Fill : std::uint8_t { Box, Ellipse, Image };

struct Vertex {
    std::array<float, 2> position; // Viewport pixels.
    std::array<float, 2> texturePoint;
    // Textures repeat. These are the item's corners, past which the opposite edge must not bleed in.
    std::array<float, 2> textureMin;
    std::array<float, 2> textureMax;
    // From these two the shader smooths the edge: the way from the shape's centre, and half its size, in device pixels.
    std::array<float, 2> fromCentre;
    std::array<float, 2> halfSize;
    std::array<std::uint8_t, 4> color; // Premultiplied.
    Fill fill;
};

// A run of indices that one call draws.
struct Batch {
    TextureId texture = 0;
    std::uint32_t firstIndex = 0;
    std::uint32_t indexCount = 0;
};

// A frame as triangles, from back to front.
struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;
    std::vector<Batch> batches;
};

} // namespace topple
