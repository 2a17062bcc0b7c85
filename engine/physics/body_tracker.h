#pragma once

#include "engine/physics/kinematic_moves.h"
#include "engine/physics/solver/solver.h"
#include "engine/world/notices.h"

namespace topple {

// Keeps the solver's bodies in line with the columns before an update, and the columns with them after it.
class BodyTracker {
public:
    BodyTracker(World& world, Solver& solver, Compatibility compatibility);

    void send(body::UpdateTiming timing, Notices& notices);
    // Between two sub-steps: forces push on, and caps hold.
    void drive(double dt);
    // Neither undoes what events have set since `send`.
    void receive();
    void receiveOne(InstanceKey instance);

    // Nothing for an instance that had no body in the last update.
    std::optional<BodyHandle> handleOf(InstanceKey instance) const;
    // Whether it took part in the last update, and events have not moved it since.
    bool isWhereItWasLeft(Instance instance) const;

private:
    // The columns that a body's shapes and mass are made from.
    struct BuildInputs {
        BodyFrame frame;
        double revision = 0; // Of a shape of its own.
        double type = -1;    // No instance has this, so a new body is always built.
        double shape = 0;
        double density = 0;
        double preventRotation = 0;

        bool operator==(const BuildInputs&) const = default;
    };

    struct Motion {
        BodyPose pose;
        BodyVelocity velocity;
    };

    // An instance, and what the solver was last told about it or said about it.
    struct Tracked {
        Uid uid = 0;
        std::optional<BodyHandle> handle; // None while its Physics is switched off.
        BuildInputs inputs;
        std::array<double, 4> surface{};
        NumberList elementSettings;
        std::optional<BodyTuning> tuning;
        Motion inColumns;
        Motion inSolver; // The same, rounded to single precision.
        Spread balance;
        double reach = 0;
        double smallestExtent = 0;

        BodyType type() const { return static_cast<BodyType>(static_cast<int>(inputs.type)); }
    };

    // The instances of one object. During an update, in the order of its rows.
    struct Group {
        FieldBase base;
        std::vector<Tracked> bodies;
    };

    // A body that needs something done before each sub-step.
    struct Drive {
        BodyHandle handle{};
        BodyVelocity acceleration;
        Vec2 gravity;
        double maxSpeed = 0;
        double maxSpin = 0;

        BodyVelocity applied(BodyVelocity velocity, double dt) const;
    };

    std::optional<Row> rowOf(InstanceKey instance) const;
    void dropDestroyed(Group& group, const Table& table);
    void sendOne(Instance self, Tracked& tracked, body::UpdateTiming timing, Notices& notices);
    void sendShape(Instance self, Tracked& tracked, Notices& notices);
    void unbury(Instance self);
    bool hasTerrainChanged() const;
    void rebuild(Instance self, Tracked& tracked, bool hasNewSize, Notices& notices);
    void sendMotion(Instance self, Tracked& tracked, double dt);
    void receiveMotion(Instance self, Tracked& tracked) const;
    void receiveAfterUpdate(Instance self, Tracked& tracked);
    void notePath(Instance self, const Tracked& tracked) const;

    World& world_;
    Solver& solver_;
    Compatibility compatibility_;
    std::map<TypeIndex, Group> groups_;
    std::vector<TypeIndex> terrains_;
    bool mayAnyBeBuried_ = false;
    std::vector<Drive> drives_;
};

} // namespace topple
