#include "engine/world/roster.h"

namespace topple {
namespace {

void listRowsOf(Roster& family, bool isForAll) {
    std::vector<Row>& rows = family.familyRows;
    const auto known = std::ssize(rows);
    for (size_t member = 0; member < family.members.size(); ++member)
        for (Row row = isForAll ? 0 : family.members[member]->joinedCount(); row < family.members[member]->size();
             ++row)
            rows.push_back(familyRow(member, row));
    const auto uidOf = [&](Row row) {
        return family.members[memberOfRow(row)]->numbers(Column::Uid)[rowInMember(row)];
    };
    std::sort(rows.begin() + known, rows.end(), [&](Row a, Row b) { return uidOf(a) < uidOf(b); });
}

} // namespace

void Roster::relist() {
    familyRows.clear();
    listRowsOf(*this, true);
}

void Roster::foreseeSettling() {
    listRowsOf(*this, false);
    if (std::none_of(members.begin(), members.end(), [](const Table* member) { return member->hasDestroyed(); }))
        return;
    nextRows.clear();
    for (size_t member = 0; member < members.size(); ++member)
        nextRows.push_back(familyRow(member, 0));
    size_t kept = 0;
    for (const Row row : familyRows)
        if (members[memberOfRow(row)]->numbers(Column::Destroyed)[rowInMember(row)] == 0)
            familyRows[kept++] = nextRows[memberOfRow(row)]++;
    familyRows.resize(kept);
}

} // namespace topple
