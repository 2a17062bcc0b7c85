#pragma once

#include <compare>
#include <cstdint>
#include <set>
#include <string_view>

namespace topple {

std::uint64_t randomIdBits();

// Names one thing in a project for as long as it exists, across edits and undo. Zero means none.
template <class Tag>
struct Id {
    std::uint64_t bits = 0;

    static Id random() { return {randomIdBits()}; }
    explicit operator bool() const { return bits != 0; }
    auto operator<=>(const Id&) const = default;
};

using ObjectId = Id<struct ObjectTag>;
using LayoutId = Id<struct LayoutTag>;
using LayerId = Id<struct LayerTag>;
using InstanceId = Id<struct InstanceTag>;
using JointId = Id<struct JointTag>;
using AssemblyId = Id<struct AssemblyTag>;
using SheetId = Id<struct SheetTag>;
using EventId = Id<struct EventTag>;
using InstructionId = Id<struct InstructionTag>;

// Hands out ids while a project loads: all different, and the same each time for the same files.
class IdSource {
public:
    // `key` is the id in the file, or else whatever says where the thing stands.
    template <class IdType>
    IdType derive(std::string_view key) {
        return {deriveBits(key)};
    }

private:
    std::uint64_t deriveBits(std::string_view key);

    std::set<std::uint64_t> used_;
};

} // namespace topple
