#pragma once

#include "engine/physics/body_elements.h"
#include "engine/physics/instructions/physics_traits.h"
#include "engine/world/world.h"
#include "eventsheets/check_sheet.h"

namespace topple {

// All that the bodies of one object might ever be. It errs toward more, so that no warning is false.
struct PossibleBody {
    std::set<BodyType> types; // None without Physics.
    std::set<double> filters;
    std::set<bool> sensors;
    bool mayPassThrough = false; // Whatever its filter says, as through what it is joined to.
};

// Looks at the objects, at their placed instances, and at what events can make of them.
class BodySurvey {
public:
    BodySurvey(const Project& project, const Catalogue& catalogue,
               const std::vector<std::vector<CheckedEvent>>& sheets);

    const PossibleBody& of(const ObjectSymbol& object) const { return bodies_[object.index]; }
    std::vector<Surface> surfacesOf(const ObjectSymbol& object) const;
    // Nothing for a tag that a joint may have, or that is empty.
    std::optional<Message> whyNoJointHas(const std::string& tag) const;
    const Blueprint& blueprintOf(const ObjectSymbol& object) const { return world_.tables()[object.index].blueprint(); }

private:
    void addRow(size_t type, const RowValues& values);
    void addPlaced(const auto& instances);
    void addEvents(const std::vector<CheckedEvent>& events);
    std::vector<size_t> typesIn(size_t objectOrFamily) const;
    void addAction(const CheckedInstruction& action);
    void addChange(const CheckedInstruction& action, PossibleBody& possible) const;
    void addJointTags(const std::vector<PlacedJoint>& joints);
    void addJointTag(const CheckedInstruction& creation);

    World world_;
    std::map<std::string, size_t> typesByName_;
    std::vector<PossibleBody> bodies_;
    std::map<std::string, std::string> jointTags_; // By nameKey.
    bool hasComputedTags_ = false;
    std::set<size_t> asDeclared_; // The types of which some instance has the object's own values.
};

// Those of any other instruction are empty.
PhysicsTraits physicsTraitsOf(const CheckedInstruction& instruction);

} // namespace topple
