#include "player/storage/storage_name.h"

#include "base/files.h"
#include "base/hash.h"

namespace topple {

std::string storageFileNameOf(const Project& project) {
    const std::string& id = project.storageId.empty() ? project.name : project.storageId;
    std::string name = safeFileName(std::string_view(id).substr(0, byteOfCharacter(id, 40)));
    name += '-';
    name += hexText(Hasher().addText(id).value()).substr(0, 8);
    return name + ".json";
}

} // namespace topple
