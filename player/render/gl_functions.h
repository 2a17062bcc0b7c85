#pragma once

#include "player/render/gl_renderer.h"

#ifdef __EMSCRIPTEN__
#include <GLES3/gl3.h>
#else
#include <GL/glcorearb.h>
#endif

namespace topple {

inline const void* bufferOffset(size_t bytes) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset into a buffer as a pointer.
    return reinterpret_cast<const void*>(bytes);
}

// The part of OpenGL that the renderer uses: all of it is in both OpenGL 3.3 and OpenGL ES 3.
class GlFunctions {
    struct Found {
        GlFunction function;

        template <class Signature>
        operator Signature*() const {
            return reinterpret_cast<Signature*>(function);
        }
    };

    Found find(const char* name) {
        const GlFunction function = lookUp_(name);
        isComplete_ = isComplete_ && function != nullptr;
        return {function};
    }

    // Before the functions, whose initialisers use them.
    GlLookUp lookUp_;
    bool isComplete_ = true;

public:
    explicit GlFunctions(GlLookUp lookUp) : lookUp_(std::move(lookUp)) {}

    bool isComplete() const { return isComplete_; }

    PFNGLATTACHSHADERPROC attachShader = find("glAttachShader");
    PFNGLBINDBUFFERPROC bindBuffer = find("glBindBuffer");
    PFNGLBINDFRAMEBUFFERPROC bindFramebuffer = find("glBindFramebuffer");
    PFNGLBINDTEXTUREPROC bindTexture = find("glBindTexture");
    PFNGLBINDVERTEXARRAYPROC bindVertexArray = find("glBindVertexArray");
    PFNGLBLENDEQUATIONPROC blendEquation = find("glBlendEquation");
    PFNGLBLENDFUNCPROC blendFunc = find("glBlendFunc");
    PFNGLBUFFERDATAPROC bufferData = find("glBufferData");
    PFNGLCLEARPROC clear = find("glClear");
    PFNGLCLEARCOLORPROC clearColor = find("glClearColor");
    PFNGLCOMPILESHADERPROC compileShader = find("glCompileShader");
    PFNGLCREATEPROGRAMPROC createProgram = find("glCreateProgram");
    PFNGLCREATESHADERPROC createShader = find("glCreateShader");
    PFNGLDELETEBUFFERSPROC deleteBuffers = find("glDeleteBuffers");
    PFNGLDELETEFRAMEBUFFERSPROC deleteFramebuffers = find("glDeleteFramebuffers");
    PFNGLDELETEPROGRAMPROC deleteProgram = find("glDeleteProgram");
    PFNGLDELETESHADERPROC deleteShader = find("glDeleteShader");
    PFNGLDELETETEXTURESPROC deleteTextures = find("glDeleteTextures");
    PFNGLDELETEVERTEXARRAYSPROC deleteVertexArrays = find("glDeleteVertexArrays");
    PFNGLDISABLEPROC disable = find("glDisable");
    PFNGLDRAWELEMENTSPROC drawElements = find("glDrawElements");
    PFNGLENABLEPROC enable = find("glEnable");
    PFNGLENABLEVERTEXATTRIBARRAYPROC enableVertexAttribArray = find("glEnableVertexAttribArray");
    PFNGLFRAMEBUFFERTEXTURE2DPROC framebufferTexture2D = find("glFramebufferTexture2D");
    PFNGLGENBUFFERSPROC genBuffers = find("glGenBuffers");
    PFNGLGENFRAMEBUFFERSPROC genFramebuffers = find("glGenFramebuffers");
    PFNGLGENTEXTURESPROC genTextures = find("glGenTextures");
    PFNGLGENVERTEXARRAYSPROC genVertexArrays = find("glGenVertexArrays");
    PFNGLGETINTEGERVPROC getIntegerv = find("glGetIntegerv");
    PFNGLGETPROGRAMIVPROC getProgramiv = find("glGetProgramiv");
    PFNGLGETSTRINGPROC getString = find("glGetString");
    PFNGLGETUNIFORMLOCATIONPROC getUniformLocation = find("glGetUniformLocation");
    PFNGLLINKPROGRAMPROC linkProgram = find("glLinkProgram");
    PFNGLSCISSORPROC scissor = find("glScissor");
    PFNGLSHADERSOURCEPROC shaderSource = find("glShaderSource");
    PFNGLTEXIMAGE2DPROC texImage2D = find("glTexImage2D");
    PFNGLTEXPARAMETERIPROC texParameteri = find("glTexParameteri");
    PFNGLTEXSUBIMAGE2DPROC texSubImage2D = find("glTexSubImage2D");
    PFNGLUNIFORM2FPROC uniform2f = find("glUniform2f");
    PFNGLUSEPROGRAMPROC useProgram = find("glUseProgram");
    PFNGLVERTEXATTRIBPOINTERPROC vertexAttribPointer = find("glVertexAttribPointer");
    PFNGLVIEWPORTPROC viewport = find("glViewport");
};

} // namespace topple
