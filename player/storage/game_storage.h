#pragma once

#include "base/files.h"
#include "engine/host.h"
#include "player/storage/storage_name.h"

#include <condition_variable>
#include <thread>

namespace topple {

// The file in which one game keeps its values and saves. Changes are written about a second later, on another thread.
class GameStorage {
public:
    // It need not exist. One that is damaged is renamed, and the game starts with nothing stored.
    explicit GameStorage(Path file);
    GameStorage(const GameStorage&) = delete;
    GameStorage& operator=(const GameStorage&) = delete;
    // Writes what has not been.
    ~GameStorage();

    StoredTexts texts();
    void apply(const StorageChange& change);
    // Returns when all changes are on disk, or have failed to get there.
    void flush();
    std::vector<Message> takeWarnings();

private:
    void load();
    void setDamagedFileAside();
    void writeFromTimeToTime();

    const Path file_;
    std::mutex fileMutex_; // Held for a whole write, and taken first.
    std::mutex mutex_;     // Guards everything below.
    std::condition_variable wake_;
    StoredTexts texts_;
    std::vector<Message> warnings_;
    bool mayWrite_ = true; // Not over a file that could be neither read nor set aside.
    bool hasChanges_ = false;
    bool hasWriteFailed_ = false;
    bool isClosing_ = false;
    std::thread thread_;
};

} // namespace topple
