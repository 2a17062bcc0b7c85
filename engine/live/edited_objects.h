#pragma once

#include "engine/events/runtime.h"
#include "engine/world/name_changes.h"

namespace topple {

// The new blueprints of the objects that an edit has changed, if their instances can keep their columns and shapes.
// The project has the same objects, in the same order, as the world's.
std::optional<std::vector<Blueprint>> blueprintsThatFit(const World& world, const Project& edited,
                                                        const Catalogue& catalogue);

// Carries an edit of objects over to their instances. It works out how an instance would have begun before the edit and
// after it, and changes only what differs: a place by as much as it was moved, and a size by as much as it was scaled.
class EditedObjects {
public:
    // The world has the edited project already.
    EditedObjects(World& world, const Project& before, const Catalogue& catalogue);

    bool hasChanged(TypeIndex type) const { return formers_.contains(type); }
    // The first is from the project before the edit.
    void update(Instance instance, const PlacedInstance& was, const PlacedInstance& now) const;
    // The instances of changed objects that were not placed, but created.
    void updateAllBut(Runtime& runtime, const std::set<Uid>& placed) const;

private:
    struct Former {
        Blueprint blueprint; // With the new columns and the old values.
        std::vector<NameChange> variables;
        std::vector<NameChange> behaviors;
    };

    std::map<TypeIndex, Former> formers_;
};

// A table with just the instance, as it would begin.
Table startingTable(const Blueprint& blueprint, const RowValues& values);

} // namespace topple
