#include "engine/events/host_link.h"

#include <utility>

namespace topple {

HostLink::HostLink(StoredTexts stored) : stored_(std::move(stored)) {
    for (const auto& [key, text] : stored_)
        storedBytes_ += key.size() + text.size();
}

void HostLink::request(HostRequest request) {
    constexpr std::ptrdiff_t kMostWaiting = 20'000;
    if (std::ssize(requests_) == kMostWaiting)
        requests_.erase(requests_.begin(), requests_.begin() + kMostWaiting / 2);
    requests_.push_back(std::move(request));
}

std::vector<HostRequest> HostLink::takeRequests() {
    // First, so that they are not lost to a request to quit.
    std::vector<HostRequest> requests;
    for (const std::string& key : std::exchange(changedKeys_, {})) {
        const auto found = stored_.find(key);
        requests.emplace_back(StorageChange{key, found != stored_.end() ? std::optional(found->second) : std::nullopt});
    }
    requests.insert(requests.end(), requests_.begin(), requests_.end());
    requests_.clear();
    return requests;
}

bool HostLink::store(const std::string& key, std::optional<std::string> text) {
    const auto old = stored_.find(key);
    const bool isNew = old == stored_.end();
    if (isNew ? !text : text == old->second)
        return true;
    const size_t bytes =
        storedBytes_ - (isNew ? 0 : key.size() + old->second.size()) + (text ? key.size() + text->size() : 0);
    if (bytes > storedBytes_ && (bytes > kMaxStoredBytes || (isNew && stored_.size() >= kMaxStoredKeys)))
        return false;
    storedBytes_ = bytes;
    changedKeys_.insert(key);
    if (text)
        stored_.insert_or_assign(key, std::move(*text));
    else
        stored_.erase(old);
    return true;
}

} // namespace topple
