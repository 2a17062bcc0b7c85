#pragma once

#include "engine/events/runtime.h"

namespace topple {

struct SoundFile {
    std::string name;
    std::string path;  // Empty if it cannot be played.
    double length = 0; // In seconds.
};

// A project's sounds, each looked into when it is first asked for.
class SoundLibrary {
public:
    // By its name, with or without its ending and folders. One that cannot be played is warned of, once.
    SoundFile find(Runtime& runtime, std::string_view name);

private:
    std::map<std::string, SoundFile> known_; // By the key of the name that was asked for.
};

} // namespace topple
