#pragma once

namespace topple {

// Dropping this on a layout places an instance. The data is the object's name, in UTF-8.
inline constexpr const char* kObjectMimeType = "application/x-topple-object";
// The same for an assembly.
inline constexpr const char* kAssemblyMimeType = "application/x-topple-assembly";

} // namespace topple
