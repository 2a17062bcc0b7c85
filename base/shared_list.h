#pragma once

#include "base/shared.h"

#include <algorithm>
#include <iterator>
#include <stdexcept>
#include <vector>

namespace topple {

// A long list whose copies share it in chunks, so that editing one item, and keeping the old list for undo, costs a
// chunk and not the list. Items are changed only through the `edit` functions.
template <class T>
class SharedList {
public:
    using Chunk = Shared<std::vector<T>>; // Never empty.
    using value_type = T;

    class Iterator {
    public:
        using iterator_category = std::forward_iterator_tag;
        using value_type = T;
        using difference_type = std::ptrdiff_t;
        using pointer = const T*;
        using reference = const T&;

        Iterator() = default;
        explicit Iterator(const Chunk* chunk) : chunk_(chunk) {}

        const T& operator*() const { return (**chunk_)[offset_]; }
        const T* operator->() const { return &**this; }
        Iterator& operator++() {
            if (++offset_ == (*chunk_)->size())
                *this = Iterator(chunk_ + 1);
            return *this;
        }
        Iterator operator++(int) {
            const Iterator before = *this;
            ++*this;
            return before;
        }
        bool operator==(const Iterator&) const = default;

    private:
        const Chunk* chunk_ = nullptr;
        size_t offset_ = 0;
    };
    using const_iterator = Iterator;

    SharedList() = default;
    SharedList(std::initializer_list<T> items) : SharedList(std::vector<T>(items)) {}
    // Explicit, so that a vector cannot pass as a short-lived copy whose items someone points to.
    explicit SharedList(std::vector<T> items) {
        for (T& item : items)
            append(std::move(item));
    }

    Iterator begin() const { return Iterator(chunks_.data()); }
    Iterator end() const { return Iterator(chunks_.data() + chunks_.size()); }
    bool empty() const { return chunks_.empty(); }
    size_t size() const {
        size_t count = 0;
        for (const Chunk& chunk : chunks_)
            count += chunk->size();
        return count;
    }
    // Both walk the chunks, so a loop should use the iterators.
    const T& at(size_t index) const {
        const size_t chunk = chunkOf(index);
        return (*chunks_[chunk])[index];
    }
    const T& operator[](size_t index) const { return at(index); }
    const T& front() const { return chunks_.front()->front(); }
    const T& back() const { return chunks_.back()->back(); }
    std::vector<T> toVector() const { return {begin(), end()}; }
    // For caches: a chunk that is shared with an earlier list has not changed.
    const std::vector<Chunk>& chunks() const { return chunks_; }

    void append(T item) {
        if (chunks_.empty() || chunks_.back()->size() >= kChunkSize)
            chunks_.emplace_back();
        chunks_.back().edit().push_back(std::move(item));
    }

    T& edit(size_t index) {
        const size_t chunk = chunkOf(index);
        return chunks_[chunk].edit()[index];
    }

    // The pointers are good until the list is next copied, or changes its length.
    template <class Test>
    std::vector<T*> editWhere(const Test& isWanted) {
        std::vector<T*> found;
        for (Chunk& chunk : chunks_)
            for (size_t index = 0; index < chunk->size(); ++index)
                if (isWanted((*chunk)[index]))
                    found.push_back(&chunk.edit()[index]);
        return found;
    }

    template <class Test>
    void eraseWhere(const Test& isDoomed) {
        for (Chunk& chunk : chunks_)
            if (std::any_of(chunk->begin(), chunk->end(), std::cref(isDoomed)))
                std::erase_if(chunk.edit(), std::cref(isDoomed));
        std::erase_if(chunks_, [](const Chunk& chunk) { return chunk->empty(); });
    }

    bool operator==(const SharedList& other) const {
        const auto areAsLong = [](const Chunk& a, const Chunk& b) { return a->size() == b->size(); };
        if (std::equal(chunks_.begin(), chunks_.end(), other.chunks_.begin(), other.chunks_.end(), areAsLong))
            return chunks_ == other.chunks_;
        return size() == other.size() && std::equal(begin(), end(), other.begin());
    }

private:
    static constexpr size_t kChunkSize = 128;

    // Leaves `index` counting from the start of that chunk.
    size_t chunkOf(size_t& index) const {
        for (size_t chunk = 0; chunk < chunks_.size(); index -= chunks_[chunk++]->size())
            if (index < chunks_[chunk]->size())
                return chunk;
        throw std::out_of_range("SharedList");
    }

    std::vector<Chunk> chunks_;
};

} // namespace topple
