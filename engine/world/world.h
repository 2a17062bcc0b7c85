#pragma once

#include "base/hash.h"
#include "engine/world/blueprint.h"
#include "engine/world/joints.h"

namespace topple {

struct LayerState {
    std::string name;
    bool isVisible = true;
    Vec2 parallax;
};

// The instances, joints, layers and view of the layout that is being played. It runs no events.
class World {
public:
    static constexpr size_t kMaxInstances = 1'000'000;
    static constexpr size_t kMaxJoints = 50'000;

    World(const Project& project, const Catalogue& catalogue);
    World(const World&) = delete;
    World& operator=(const World&) = delete;

    // Replaces all instances with the layout's. Gives, for each placed instance in order, what it became.
    std::vector<std::optional<InstanceKey>> load(const Layout& layout);
    // Adds the instances and joints of one of the project's assemblies. Gives the instances.
    std::vector<InstanceKey> build(size_t assembly, size_t layer, Vec2 position, Degrees angle);

    Table& table(TypeIndex type) { return tables_[static_cast<size_t>(type)]; }
    std::vector<Table>& tables() { return tables_; }
    const std::vector<Table>& tables() const { return tables_; }
    Instance instance(TypeIndex type, Row row) { return {table(type), row, {}}; }
    // Nothing once it is gone. One that is destroyed stays until the world settles.
    std::optional<Instance> find(InstanceKey key);

    // At the front of its layer. Throws GameHalt past the limit.
    Row create(TypeIndex type, size_t layer, const RowValues& values);
    // Greater than that of every instance so far.
    Uid nextUid() const { return nextUid_; }
    // False if it was destroyed already.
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

    // For the Depth column: in front of, or behind, everything so far.
    double frontDepth() { return ++frontDepth_; }
    double backDepth() { return --backDepth_; }

    const std::string& layoutName() const { return layoutName_; }
    const FilterTable& filters() const { return filters_; }
    Vec2 layoutSize() const { return layoutSize_; }
    Vec2 viewport() const { return viewport_; }
    Color background() const { return background_; }
    std::vector<LayerState>& layers() { return layers_; }
    const std::vector<LayerState>& layers() const { return layers_; }
    // Where an instance goes when no layer is named: the front one that scrolls with the game.
    size_t mainLayer() const { return mainLayer_; }

    Vec2 viewCentre() const { return viewCorner_ + viewport_ / 2; }
    // The view stays within the layout.
    void scrollTo(Vec2 centre);
    // The point of the layer at the viewport's top left corner.
    Vec2 scrollOf(size_t layer) const { return scaled(viewCorner_, layers_[layer].parallax); }

    void addTo(Hasher& hasher) const;

private:
    // By the keys of their saved ids.
    using JoinableInstances = std::map<std::string, InstanceKey>;

    std::optional<InstanceKey> place(const PlacedInstance& placed, size_t layer, JoinableInstances& joinable);
    void join(const PlacedJoint& placed, const JoinableInstances& joinable);
    void addJoint(Joint joint);
    void noteChange(Table& table);
    void settleTables();

    const Catalogue& catalogue_;
    FilterTable filters_;
    std::vector<Shared<Assembly>> assemblies_;
    std::vector<Blueprint> blueprints_;
    std::map<std::string, TypeIndex> typesByName_; // Those of a known kind.
    std::vector<Table> tables_;
    std::vector<Table*> unsettled_;
    size_t instanceCount_ = 0;
    Uid nextUid_ = 0;
    std::vector<Joint> joints_;
    std::uint64_t nextJointSerial_ = 1;
    double frontDepth_ = 0;
    double backDepth_ = 0;
    std::string layoutName_;
    Vec2 layoutSize_;
    Vec2 viewport_;
    Vec2 viewCorner_;
    Color background_;
    std::vector<LayerState> layers_;
    size_t mainLayer_ = 0;
};

// Gives a new row its last touches, such as the density that matches its mass.
void initializeInstance(Table& table, Row row);

} // namespace topple
