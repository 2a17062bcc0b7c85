#pragma once

#include <atomic>
#include <memory>

namespace topple {

// A value that copies share until one of them is edited. Copies may be read on other threads.
template <class T>
class Shared {
public:
    Shared() : value_(std::make_shared<T>()) {}
    Shared(T value) : value_(std::make_shared<T>(std::move(value))) {}

    const T& operator*() const { return *value_; }
    const T* operator->() const { return value_.get(); }

    // The reference is good until this value is next copied.
    T& edit() {
        if (value_.use_count() > 1)
            value_ = std::make_shared<T>(*value_);
        // Orders our writes after the reads of a thread that has just dropped the last other copy.
        std::atomic_thread_fence(std::memory_order_acquire);
        return *value_;
    }

    // True when neither was edited since one was copied from the other: a cheap test for caches.
    bool sharesWith(const Shared& other) const { return value_ == other.value_; }
    bool operator==(const Shared& other) const { return sharesWith(other) || *value_ == *other.value_; }

private:
    std::shared_ptr<T> value_;
};

} // namespace topple
