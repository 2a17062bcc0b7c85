#pragma once

#include "base/hash.h"
#include "engine/world/blueprint.h"
#include "engine/world/joints.h"
#include "engine/world/roster.h"
#include "engine/world/view.h"

#include <set>
#include <unordered_map>

namespace topple {

// What the layouts' placed instances and joints have become, by the bits of their ids. Never gone through in order.
struct Descendants {
    std::unordered_map<std::uint64_t, Uid> uids;
    std::unordered_map<std::uint64_t, std::uint64_t> jointSerials;
};

// The instances, joints and view of the layout that is being played. It runs no events.
class World {
public:
    static constexpr size_t kMaxInstances = 1'000'000;
    static constexpr size_t kMaxJoints = 50'000;
    static_assert(kMaxInstances < 1U << kRowBits);

    World(const Project& project, const Catalogue& catalogue);
    World(const World&) = delete;
    World& operator=(const World&) = delete;

    // Replaces all instances but the global ones. Gives, for each of the layout's own placed instances, what it became.
    std::vector<std::optional<InstanceKey>> load(const Layout& layout);
    // Adds the instances and joints of one of the project's assemblies.
    void build(size_t assembly, size_t layer, Vec2 position, Degrees angle);

    // Layouts will start afresh, and this one is not remembered when it is left.
    void forgetPersistent();

    const Project& project() const { return project_; }
    Table& table(TypeIndex type) { return tables_[static_cast<size_t>(type)]; }
    std::vector<Table>& tables() { return tables_; }
    const std::vector<Table>& tables() const { return tables_; }
    // With those that Persist remembers of other layouts.
    void forEachKeptTable(const std::function<void(const Table&)>& visit) const;
    const std::vector<Roster>& rosters() const { return rosters_; }
    const Roster& roster(Pickable what) const { return rosters_[what.index]; }
    const std::string& nameOf(Pickable what) const;
    // An object of a known kind, or a family.
    std::optional<Pickable> named(std::string_view name) const;
    // Whether it is that object, or in that family.
    bool isA(TypeIndex type, Pickable what) const { return what == type || memberIndex(type, what); }
    // Whether they are the same, or in one container.
    bool arePickedTogether(Pickable a, Pickable b) const;

    Instance instance(TypeIndex type, Row row) { return {table(type), row, {}}; }
    Instance instance(Pickable what, Row row) const {
        return {*roster(what).members[memberOfRow(row)], rowInMember(row), {}};
    }
    // The reverse. Nothing if it is not one of those.
    std::optional<Row> rowIn(Pickable what, Instance instance) const;
    // Nothing once it is gone. One that is destroyed stays until the world settles.
    std::optional<Instance> find(InstanceKey key);
    // Slower: it looks in every table.
    std::optional<Instance> find(Uid uid);
    // In creation order.
    std::vector<InstanceKey> instancesFrom(Uid first);

    // At the front of its layer, with its container's partners. Throws GameHalt past the limit.
    Row create(TypeIndex type, size_t layer, Vec2 position, Degrees angle);
    size_t instanceCount() const { return instanceCount_; }
    // Greater than that of every instance so far.
    Uid nextUid() const { return nextUid_; }
    // With its container's partners. False if it was destroyed already.
    bool destroy(TypeIndex type, Row row);
    // Ends a top-level event: new instances join, and destroyed ones go.
    void settle() {
        if (!unsettled_.empty())
            settleTables();
    }

    // In the order in which they were made, which is that of their serials.
    std::vector<Joint>& joints() { return joints_; }
    // Joins the two as they stand now. `properties` are a placed joint's. Throws GameHalt past the limit.
    void join(JointKind kind, const Fields& properties, Instance body, std::optional<Instance> other);

    // For the Depth column: in front of, or behind, everything so far. No two instances may have the same.
    double frontDepth() { return ++frontDepth_; }
    double backDepth() { return --backDepth_; }

    const std::string& layoutName() const { return layoutName_; }
    const FilterTable& filters() const { return filters_; }
    Vec2 layoutSize() const { return layoutSize_; }
    Vec2 viewport() const { return view_.viewport(); }
    Color background() const { return background_; }
    View& view() { return view_; }
    const View& view() const { return view_; }
    std::vector<LayerState>& layers() { return view_.layers; }
    const std::vector<LayerState>& layers() const { return view_.layers; }

    void addTo(Hasher& hasher) const;
    // For a saved game. Whatever the project no longer has is left out, and what it has gained takes its defaults, or
    // is placed as its layout says.
    Data saved() const;
    void restore(const Layout& layout, const Data& saved);

    // All that `load` goes on from, as a value that outlives this world. It is for one of the same project.
    struct Keepsake;
    std::shared_ptr<const Keepsake> keepsake() const;
    void takeUp(const Keepsake& keepsake);

    // For live edits: see engine/live/.
    Descendants& descendants() { return descendants_; }
    bool remembersLayouts() const { return !remembered_.empty(); }
    // Goes on with a project whose instances have the same columns, and with the blueprints that have changed.
    void adopt(const Project& edited, std::vector<Blueprint> changed);
    // Calls everything as the edited project does, so that it can be saved for that. The world cannot be played after.
    void adoptNames(const Project& edited);
    std::optional<InstanceKey> placeLate(const PlacedInstance& placed, size_t layer);
    // Gives each instance in a container the partners that it lacks.
    void fillContainers();
    void addPlacedJoint(JointId id, Joint joint);

private:
    // By the keys of their saved ids.
    using JoinableInstances = std::map<std::string, InstanceKey>;
    // What was left in a layout: the tables of the persistent objects, and the joints among their instances.
    struct Remembered {
        std::vector<Table> tables;
        std::vector<Joint> joints;
        double frontDepth = 0;
        double backDepth = 0;
    };

    std::optional<size_t> memberIndex(TypeIndex type, Pickable family) const;
    static std::string visitKey(const std::string& layout, const Layer& layer);
    void adoptLayoutNames(const Layout& was, const Layout& now);
    void shareLifespans();
    using ObjectTest = std::function<bool(const Blueprint& object)>;
    void addUnplaced(const ObjectTest& isWanted);
    void placeGained(const Layout& layout, const ObjectTest& isGained);
    void placeGained(const Layer& layer, size_t index, const ObjectTest& isGained, JoinableInstances& joinable);
    bool isRemembered(const Blueprint& object) const;
    void bringAlong(const std::vector<InstanceKey>& globals, const std::vector<std::string>& formerLayers);
    void recall(const Layout& layout);
    void leaveLayout();
    void enterLayout(const Layout& layout);
    void placeLayer(const Layer& layer, const std::string& layout, size_t index, JoinableInstances& joinable,
                    std::vector<std::optional<InstanceKey>>& created);
    std::optional<InstanceKey> place(const PlacedInstance& placed, size_t layer, JoinableInstances& joinable);
    // The caller initializes it.
    Instance add(TypeIndex type, size_t layer, const RowValues& values);
    Instance addAt(TypeIndex type, size_t layer, Vec2 position, Degrees angle);
    void join(const PlacedJoint& placed, const JoinableInstances& joinable);
    void addJoint(Joint joint);
    void noteChange(Table& table);
    void settleTables();
    void recount();

    Project project_;
    const Catalogue& catalogue_;
    FilterTable filters_;
    std::vector<Blueprint> blueprints_;
    std::map<std::string, Pickable> byName_;
    std::vector<Table> tables_;
    std::vector<Roster> rosters_;
    std::vector<Table*> unsettled_;
    std::vector<Pickable> changedFamilies_;
    size_t instanceCount_ = 0;
    Uid nextUid_ = 0;
    std::vector<Joint> joints_;
    std::uint64_t nextJointSerial_ = 1;
    double frontDepth_ = 0;
    double backDepth_ = 0;

    std::string layoutName_;
    Vec2 layoutSize_;
    Color background_;
    View view_;

    Descendants descendants_;
    std::set<std::string> visitedLayers_;          // Their global objects are not placed again.
    std::map<std::string, Remembered> remembered_; // By layout name.
    bool remembersThisLayout_ = false;
};

// Gives a new row its last touches, such as the density that matches its mass.
void initializeInstance(Table& table, Row row);

} // namespace topple
