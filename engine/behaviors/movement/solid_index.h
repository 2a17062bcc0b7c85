#pragma once

#include "engine/world/overlap.h"

namespace topple {

inline constexpr const char* kSolidKind = "Solid";
inline constexpr const char* kJumpThruKind = "JumpThru";
// Both behaviors declare these first. Only Solid has tags.
inline constexpr NumberField kObstacleEnabled{0};
inline constexpr TextField kSolidTags{0};

// Finds the solids and jump-thrus near a place. Anything may write to their columns, so it keeps a copy to compare.
// Those that have moved stand outside the grid, until looking through them has cost as much as a new grid.
class SolidIndex {
public:
    void update(Runtime& runtime);
    // Enough when only the rows from `first` up to `end` of this table can have moved.
    void update(Runtime& runtime, const Table& table, Row first, Row end);
    void forget();

    bool isEmpty() const { return entries_.empty(); }
    // By object, and then row. Good until the next call.
    const std::vector<Instance>& near(Runtime& runtime, const Bounds& area);

private:
    static constexpr std::array kWatched{Column::X,      Column::Y,     Column::Width,
                                         Column::Height, Column::Angle, Column::Contour};

    struct Group {
        TypeIndex type{};
        size_t firstEntry = 0;
        Uid lastUid = 0;
        std::array<std::vector<double>, kWatched.size()> columns;
        std::vector<double> shapeRevisions; // Empty unless its kind has them.
    };
    struct Entry {
        TypeIndex type{};
        Row row = 0;
        bool hasStrayed = false;
    };

    bool hasSameRows(Runtime& runtime) const;
    void listRows(Runtime& runtime);
    void followRows(Runtime& runtime, Group& group, Row first, Row end);
    void follow(const Group& group, Instance moved);
    void buildGrid(Runtime& runtime);

    std::optional<std::vector<Group>> groups_;
    std::vector<Entry> entries_;
    std::vector<Bounds> boxes_; // As they are now, for each entry.
    BroadPhase grid_;
    std::vector<std::uint32_t> strays_;
    size_t straysTested_ = 0;
    std::vector<std::uint32_t> foundEntries_;
    std::vector<Instance> found_;
};

} // namespace topple
