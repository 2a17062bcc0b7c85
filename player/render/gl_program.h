#pragma once

#include "player/render/gl_functions.h"

namespace topple {

// Compiles the shaders that draw a Mesh. Zero when that fails.
GLuint linkMeshProgram(const GlFunctions& gl);

// Tells the bound vertex array how those shaders read a Vertex from the bound buffer.
void describeVertices(const GlFunctions& gl);

} // namespace topple
