#pragma once

#include "engine/world/world.h"

namespace topple {

// A set of the rows of an object or a family. Take out all that was put in, so that it never needs clearing.
class RowMarks {
public:
    void prepare(const Roster& roster) {
        starts_.clear();
        size_t count = 0;
        for (const Table* member : roster.members)
            starts_.push_back(std::exchange(count, count + member->size()));
        marks_.resize(std::max(marks_.size(), count));
    }

    // Each says whether that changed anything.
    bool put(Row row) { return std::exchange(markOf(row), 1) == 0; }
    bool take(Row row) { return std::exchange(markOf(row), 0) != 0; }

private:
    std::uint8_t& markOf(Row row) { return marks_[starts_[memberOfRow(row)] + rowInMember(row)]; }

    std::vector<size_t> starts_;
    std::vector<std::uint8_t> marks_;
};

} // namespace topple
