#include "base/result.h"

namespace topple {

Message Error::message() const {
    std::string place = file;
    if (line > 0)
        place += ":" + std::to_string(line);
    if (!jsonPath.empty())
        place += (place.empty() ? "" : ": ") + jsonPath;
    return place.empty() ? cause : Message(TR("Files", "{0}: {1}"), place, cause);
}

} // namespace topple
