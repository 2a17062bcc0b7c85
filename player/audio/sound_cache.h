#pragma once

#include "model/project.h"
#include "player/audio/mixer.h"

#include <condition_variable>
#include <deque>
#include <set>
#include <thread>

namespace topple {

// Decodes a project's sounds on a thread of its own, hands them to a mixer, and keeps them as far as there is room.
// It decodes only what it is asked for, and a SoundDevice must be open from then until it is idle.
class SoundCache {
public:
    explicit SoundCache(Mixer& mixer);
    SoundCache(const SoundCache&) = delete;
    SoundCache& operator=(const SoundCache&) = delete;
    // Waits for the sound that is being decoded.
    ~SoundCache();

    // Forgets only the sounds whose bytes changed.
    void setFiles(Shared<ProjectFiles> files);
    // The mixer gets it at once, or as soon as it is decoded.
    void request(const std::string& path);
    void requestShortSounds();
    void cancelRequests();
    bool isIdle();
    // The paths of the requested sounds that could not be decoded. Each is given once for one set of files.
    std::vector<std::string> takeFailures();

private:
    struct Entry {
        Shared<std::string> bytes;
        std::shared_ptr<const Samples> samples; // Null if it is damaged.
        std::uint64_t lastUse = 0;
    };

    void work();
    // These need the mutex.
    std::optional<std::string> takeJob();
    void keep(const std::string& path, Entry entry);
    void deliver(const std::string& path, Entry& entry);
    size_t keptBytes() const;

    Mixer& mixer_;
    std::mutex mutex_;
    std::condition_variable wake_;
    Shared<ProjectFiles> files_;
    std::map<std::string, Entry> entries_;
    std::deque<std::string> wanted_; // One stays here while it is decoded.
    std::deque<std::string> whenIdle_;
    std::set<std::string> failed_;
    std::vector<std::string> newFailures_;
    std::uint64_t uses_ = 0;
    bool isDecoding_ = false;
    bool isClosing_ = false;
    std::thread thread_; // Last, so that all else is ready when it starts.
};

} // namespace topple
