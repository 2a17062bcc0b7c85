#include "player/render/gl_program.h"

#include "player/render/mesh.h"

#include <cstddef>

namespace topple {
namespace {

constexpr const char* kVertexShader = R"(
layout(location = 0) in vec2 aPosition;
layout(location = 1) in vec2 aTexturePoint;
layout(location = 2) in vec2 aFromCentre;
layout(location = 3) in vec2 aHalfSize;
layout(location = 4) in vec4 aColor;
layout(location = 5) in float aFill;
layout(location = 6) in vec2 aTextureMin;
layout(location = 7) in vec2 aTextureMax;
layout(location = 8) in vec4 aStrokeColor;
layout(location = 9) in float aCornerRadius;
uniform vec2 uViewport;
out vec2 texturePoint;
out vec2 fromCentre;
out vec4 color;
flat out vec4 strokeColor;
flat out vec2 halfSize;
flat out float cornerRadius;
flat out vec4 textureLimits;
flat out int fill;

void main() {
    gl_Position = vec4((aPosition / uViewport * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
    texturePoint = aTexturePoint;
    fromCentre = aFromCentre;
    halfSize = aHalfSize;
    cornerRadius = aCornerRadius;
    textureLimits = vec4(aTextureMin, aTextureMax);
    color = aColor;
    strokeColor = aStrokeColor;
    fill = int(aFill);
})";

constexpr const char* kFragmentShader = R"(
const int kEllipse = 1, kImage = 2, kPixelArt = 3, kCapsule = 4, kMaskedArea = 5, kMaskedStroke = 6; // As in Fill.
uniform sampler2D uTexture;
in vec2 texturePoint;
in vec2 fromCentre;
in vec4 color;
flat in vec4 strokeColor;
flat in vec2 halfSize;
flat in float cornerRadius;
flat in vec4 textureLimits;
flat in int fill;
out vec4 pixel;

void main() {
    vec2 sides = clamp(min(halfSize + 0.5 - abs(fromCentre), 2.0 * halfSize), 0.0, 1.0);
    float coverage = sides.x * sides.y;
    pixel = color;
    if (fill == kEllipse) {
        // The distance to the edge: the ellipse's equation over its slope.
        vec2 onCircle = fromCentre / halfSize;
        float radius = max(length(onCircle), 1e-6);
        float outside = (radius - 1.0) * radius / max(length(onCircle / halfSize), 1e-20);
        coverage = min(coverage, clamp(0.5 - outside, 0.0, 1.0));
    } else if (cornerRadius > 0.0) {
        vec2 fromArc = abs(fromCentre) - halfSize + cornerRadius;
        if (min(fromArc.x, fromArc.y) > 0.0)
            coverage = min(coverage, clamp(cornerRadius + 0.5 - length(fromArc), 0.0, 1.0));
    } else if (fill == kImage || fill == kPixelArt) {
        vec2 texel = 1.0 / vec2(textureSize(uTexture, 0));
        vec2 inside = max(min(texturePoint, textureLimits.zw - texel / 2.0), textureLimits.xy + texel / 2.0);
        // The nudge settles a point that lies just between two texels.
        if (fill == kPixelArt)
            inside = (floor(inside / texel + 0.004) + 0.5) * texel;
        pixel *= textureLod(uTexture, inside, 0.0);
    } else if (fill == kCapsule) {
        float fromLine = length(vec2(max(abs(fromCentre.x) - halfSize.x, 0.0), fromCentre.y));
        coverage = clamp(halfSize.y + 0.5 - fromLine, 0.0, 1.0);
    } else if (fill == kMaskedArea || fill == kMaskedStroke) {
        vec4 mask = texelFetch(uTexture, ivec2(gl_FragCoord.xy), 0);
        pixel = fill == kMaskedArea ? mix(color, strokeColor, mask.b) : strokeColor;
        coverage = fill == kMaskedArea ? abs(mask.r - mask.g) : mask.b;
    }
    pixel *= coverage;
})";

void attach(const GlFunctions& gl, GLuint program, GLenum stage, const char* body) {
    const auto* version = reinterpret_cast<const char*>(gl.getString(GL_VERSION));
    const bool isEmbedded = version != nullptr && std::string_view(version).starts_with("OpenGL ES");
    const std::array sources{isEmbedded ? "#version 300 es\nprecision highp float;\n" : "#version 330 core\n", body};
    const GLuint shader = gl.createShader(stage);
    gl.shaderSource(shader, static_cast<GLsizei>(sources.size()), sources.data(), nullptr);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    gl.deleteShader(shader);
}

} // namespace

GLuint linkMeshProgram(const GlFunctions& gl) {
    const GLuint program = gl.createProgram();
    attach(gl, program, GL_VERTEX_SHADER, kVertexShader);
    attach(gl, program, GL_FRAGMENT_SHADER, kFragmentShader);
    gl.linkProgram(program);
    GLint isLinked = GL_FALSE;
    gl.getProgramiv(program, GL_LINK_STATUS, &isLinked);
    if (isLinked == GL_TRUE)
        return program;
    gl.deleteProgram(program);
    return 0;
}

void describeVertices(const GlFunctions& gl) {
    GLuint location = 0;
    const auto describe = [&](GLint count, GLenum type, GLboolean isNormalized, size_t offset) {
        gl.enableVertexAttribArray(location);
        gl.vertexAttribPointer(location++, count, type, isNormalized, sizeof(Vertex), bufferOffset(offset));
    };
    describe(2, GL_FLOAT, GL_FALSE, offsetof(Vertex, position));
    describe(2, GL_FLOAT, GL_FALSE, offsetof(Vertex, texturePoint));
    describe(2, GL_FLOAT, GL_FALSE, offsetof(Vertex, fromCentre));
    describe(2, GL_FLOAT, GL_FALSE, offsetof(Vertex, halfSize));
    describe(4, GL_UNSIGNED_BYTE, GL_TRUE, offsetof(Vertex, color));
    describe(1, GL_UNSIGNED_BYTE, GL_FALSE, offsetof(Vertex, fill));
    describe(2, GL_FLOAT, GL_FALSE, offsetof(Vertex, textureMin));
    describe(2, GL_FLOAT, GL_FALSE, offsetof(Vertex, textureMax));
    describe(4, GL_UNSIGNED_BYTE, GL_TRUE, offsetof(Vertex, strokeColor));
    describe(1, GL_FLOAT, GL_FALSE, offsetof(Vertex, cornerRadius));
}

} // namespace topple
