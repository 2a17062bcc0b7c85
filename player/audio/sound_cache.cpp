#include "player/audio/sound_cache.h"

#include "engine/devices/sound/sound_length.h"
#include "model/assets.h"
#include "player/audio/sound_device.h"

#include <utility>

namespace topple {
namespace {

constexpr double kLongestShortSound = 10;
constexpr size_t kMostBytesUnasked = 100'000'000;
constexpr size_t kMostBytesKept = 300'000'000;

std::shared_ptr<const Samples> decodedIfThereIsRoom(const std::string& bytes) {
    try {
        return decodeSound(bytes);
    } catch (const std::bad_alloc&) {
        return nullptr;
    }
}

} // namespace

SoundCache::SoundCache(Mixer& mixer) : mixer_(mixer), thread_([this] { work(); }) {}

SoundCache::~SoundCache() {
    {
        const std::lock_guard lock(mutex_);
        isClosing_ = true;
    }
    wake_.notify_one();
    thread_.join();
}

void SoundCache::setFiles(Shared<ProjectFiles> files) {
    cancelRequests();
    const std::lock_guard lock(mutex_);
    files_ = std::move(files);
    failed_.clear();
    newFailures_.clear();
    std::erase_if(entries_, [&](const auto& entry) {
        return !files_->contains(entry.first) || files_->at(entry.first) != entry.second.bytes;
    });
}

void SoundCache::request(const std::string& path) {
    const std::lock_guard lock(mutex_);
    if (const auto kept = entries_.find(path); kept != entries_.end())
        deliver(path, kept->second);
    else if (!files_->contains(path))
        mixer_.supply(path, nullptr);
    else if (std::find(wanted_.begin(), wanted_.end(), path) == wanted_.end())
        wanted_.push_back(path);
    wake_.notify_one();
}

void SoundCache::requestShortSounds() {
    const std::lock_guard lock(mutex_);
    for (const std::string& path : assetsOfKind(*files_, AssetKind::Sound))
        if (const std::optional<double> length = soundLength(*files_->at(path));
            length && *length <= kLongestShortSound)
            whenIdle_.push_back(path);
    wake_.notify_one();
}

void SoundCache::cancelRequests() {
    const std::lock_guard lock(mutex_);
    wanted_.clear();
    whenIdle_.clear();
}

bool SoundCache::isIdle() {
    const std::lock_guard lock(mutex_);
    return !isDecoding_ && wanted_.empty() && whenIdle_.empty();
}

std::vector<std::string> SoundCache::takeFailures() {
    const std::lock_guard lock(mutex_);
    return std::exchange(newFailures_, {});
}

void SoundCache::work() {
    std::unique_lock lock(mutex_);
    while (!isClosing_) {
        const std::optional<std::string> path = takeJob();
        if (!path) {
            wake_.wait(lock);
            continue;
        }
        Entry entry{files_->at(*path)};
        isDecoding_ = true;
        lock.unlock();
        entry.samples = decodedIfThereIsRoom(*entry.bytes);
        lock.lock();
        isDecoding_ = false;
        // The files may have been replaced meanwhile.
        if (files_->contains(*path) && files_->at(*path) == entry.bytes)
            keep(*path, std::move(entry));
    }
}

// A short sound is wanted at this very moment, while music can wait a little.
std::optional<std::string> SoundCache::takeJob() {
    const auto isSmaller = [&](const std::string& a, const std::string& b) {
        return files_->at(a)->size() < files_->at(b)->size();
    };
    if (!wanted_.empty())
        return *std::min_element(wanted_.begin(), wanted_.end(), isSmaller);
    std::erase_if(whenIdle_, [&](const std::string& path) { return entries_.contains(path); });
    if (keptBytes() > kMostBytesUnasked)
        whenIdle_.clear();
    return whenIdle_.empty() ? std::nullopt : std::optional(whenIdle_.front());
}

// The mixer holds on to what it is playing, so any entry can go.
void SoundCache::keep(const std::string& path, Entry entry) {
    Entry& kept = entries_[path] = std::move(entry);
    if (std::erase(wanted_, path) > 0)
        deliver(path, kept);
    const auto isStaler = [](const auto& a, const auto& b) { return a.second.lastUse < b.second.lastUse; };
    while (entries_.size() > 1 && keptBytes() > kMostBytesKept)
        entries_.erase(std::min_element(entries_.begin(), entries_.end(), isStaler));
    std::erase(whenIdle_, path);
}

void SoundCache::deliver(const std::string& path, Entry& entry) {
    entry.lastUse = ++uses_;
    mixer_.supply(path, entry.samples);
    if (!entry.samples && failed_.insert(path).second)
        newFailures_.push_back(path);
}

size_t SoundCache::keptBytes() const {
    size_t bytes = 0;
    for (const auto& [path, entry] : entries_)
        bytes += entry.samples ? entry.samples->size() * sizeof(std::int16_t) : 0;
    return bytes;
}

} // namespace topple
