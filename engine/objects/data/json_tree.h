#pragma once

#include "engine/events/runtime.h"

namespace topple {

// A JSON value that can be changed in place. Keys keep their order, and capitals count.
struct JsonTree {
    // Deeper than this, it could not be loaded again.
    static constexpr size_t kDeepest = 100;

    enum class Form { Plain, List, Object };
    using Path = std::vector<std::string>;

    Form form = Form::Object;
    Data plain; // Null, a flag, a number or a text.
    std::vector<std::string> keys;
    std::vector<JsonTree> items;

    // "items.0.name". A backslash keeps the character after it, such as a dot, in the key.
    static Path parsePath(std::string_view text);
    static std::string escaped(std::string_view key);

    // Null when there is none.
    JsonTree* find(Runtime& runtime, std::span<const std::string> path);
    // Adds the objects on the way. Null if the way leads through a plain value, or past the end of a list.
    JsonTree* make(Runtime& runtime, std::span<const std::string> path);
    void erase(Runtime& runtime, std::span<const std::string> path);

    size_t depth() const;
    size_t bytes() const;
    size_t leastJsonBytes() const;
    Data asData() const;
    static JsonTree from(const Data& data);
    Data saved() const;
    static JsonTree restored(const Data& saved);

private:
    std::optional<size_t> indexOf(Runtime& runtime, const std::string& key) const;
};

} // namespace topple
