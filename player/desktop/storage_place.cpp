#include "player/desktop/storage_place.h"

#include "player/storage/game_storage.h"

#include <QStandardPaths>

namespace topple {

Path storageFileOf(const Project& project) {
    const Path data = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation).toStdString();
    return data / "Topple" / "storage" / storageFileNameOf(project);
}

} // namespace topple
