#include "base/result.h"

namespace topple {

Message Error::message() const {
    if (file.empty() && line > 0)
        return {TR("Files", "Line {0}: {1}"), std::to_string(line),
                Error{.cause = cause, .jsonPath = jsonPath}.message()};
    std::string place = file;
    if (line > 0)
        place += ":" + std::to_string(line);
    if (!jsonPath.empty())
        place += (place.empty() ? "" : ": ") + jsonPath;
    return place.empty() ? cause : Message(TR("Files", "{0}: {1}"), place, cause);
}

} // namespace topple
