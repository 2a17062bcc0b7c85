#pragma once

#include "engine/host.h"

#include <set>
#include <vector>

namespace topple {

// The game's way out: its requests, and its own copy of what lasts between runs.
class HostLink {
public:
    static constexpr size_t kMaxStoredBytes = 64'000'000;
    static constexpr size_t kMaxStoredKeys = 100'000;

    explicit HostLink(StoredTexts stored);

    void request(HostRequest request);
    // With one StorageChange for each key that changed, however often it did.
    std::vector<HostRequest> takeRequests();

    const StoredTexts& stored() const { return stored_; }
    // Nothing removes the key. False, with nothing changed, if it would pass a limit.
    bool store(const std::string& key, std::optional<std::string> text);

private:
    std::vector<HostRequest> requests_;
    StoredTexts stored_;
    std::set<std::string> changedKeys_;
    size_t storedBytes_ = 0;
};

} // namespace topple
