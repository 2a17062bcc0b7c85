// A World in hashes and in saved games.
#include "engine/world/saved_tables.h"
#include "engine/world/world.h"

namespace topple {

namespace {

Fields savedContents(const std::vector<Table>& tables, const std::vector<Joint>& joints,
                     const std::vector<std::string>& layers) {
    Data::List savedTables;
    for (const Table& table : tables)
        if (table.size() > 0 || table.blueprint().lifespan == Lifespan::Persistent)
            savedTables.push_back(savedTable(table, layers));
    Data::List savedJoints;
    for (const Joint& joint : joints)
        savedJoints.push_back(joint.saved());
    Fields fields;
    fields.append("tables", std::move(savedTables));
    fields.append("joints", std::move(savedJoints));
    return fields;
}

std::vector<Joint> restoredJoints(const Data& saved, const std::vector<Table>& tables) {
    const auto keyOf = [&](Uid uid) -> std::optional<InstanceKey> {
        const auto found = std::find_if(tables.begin(), tables.end(),
                                        [&](const Table& table) { return table.rowOf(uid).has_value(); });
        return found != tables.end() ? std::optional(InstanceKey{found->blueprint().type, uid}) : std::nullopt;
    };
    std::vector<Joint> joints;
    for (const Data& each : saved.list())
        if (std::optional<Joint> joint = Joint::restored(each, keyOf))
            joints.push_back(std::move(*joint));
    return joints;
}

bool isSavedTableOf(const Data& saved, const Blueprint& blueprint) {
    return sameName(blueprint.object.name, saved.fields()["object"].text());
}

void restoreTables(std::vector<Table>& tables, const Data& saved, const std::vector<std::string>& layers) {
    for (const Data& each : saved.list())
        for (Table& table : tables)
            if (table.size() == 0 && table.blueprint().kind.kind != nullptr && isSavedTableOf(each, table.blueprint()))
                restoreTable(table, each, layers);
}

} // namespace

void World::addTo(Hasher& hasher) const {
    const auto addContents = [&](const std::vector<Table>& tables, const std::vector<Joint>& joints) {
        for (const Table& table : tables)
            addTable(hasher, table);
        for (const Joint& joint : joints)
            hasher.addData(joint.saved());
    };
    hasher.addText(layoutName_).addBits(nextUid_).addNumber(frontDepth_).addNumber(backDepth_);
    hasher.addBits(nextJointSerial_).addData(view_.saved()).addBits(remembersThisLayout_ ? 1 : 0);
    addContents(tables_, joints_);
    for (const std::string& layer : visitedLayers_)
        hasher.addText(layer);
    for (const auto& [layout, left] : remembered_) {
        hasher.addText(layout);
        addContents(left.tables, left.joints);
    }
}

Data World::saved() const {
    Data::List layouts;
    for (const auto& [name, left] : remembered_) {
        Fields layout = savedContents(left.tables, left.joints, namesOf(findNamed(project_.layouts, name)->layers));
        layout.appendAll({{"name", name}, {"depths", Vec2{left.backDepth, left.frontDepth}}});
        layouts.emplace_back(std::move(layout));
    }
    Fields fields = savedContents(tables_, joints_, namesOf(view_.layers));
    fields.appendAll({{"nextUid", static_cast<double>(nextUid_)},
                      {"nextJoint", static_cast<double>(nextJointSerial_)},
                      {"depths", Vec2{backDepth_, frontDepth_}},
                      {"view", view_.saved()},
                      {"visited", Data::List(visitedLayers_.begin(), visitedLayers_.end())},
                      {"remembers", remembersThisLayout_}});
    fields.append("remembered", std::move(layouts));
    // These tell an object with no instances left from one that the project gains later.
    const std::vector<std::string> objects = namesOf(project_.objects);
    fields.append("objects", Data::List(objects.begin(), objects.end()));
    return fields;
}

void World::restore(const Layout& layout, const Data& saved) {
    const Fields& fields = saved.fields();
    // The UIDs of a save from another layout would be taken for those of this one.
    if (layout.name != layoutName_)
        descendants_ = {};
    enterLayout(layout);
    view_.restore(fields["view"]);
    for (Table& table : tables_)
        table.clear();
    restoreTables(tables_, fields["tables"], namesOf(view_.layers));
    joints_ = restoredJoints(fields["joints"], tables_);
    nextUid_ = savedWhole<Uid>(fields["nextUid"].number());
    nextJointSerial_ = savedWhole<std::uint64_t>(fields["nextJoint"].number());
    backDepth_ = fields["depths"].pair().x;
    frontDepth_ = fields["depths"].pair().y;
    remembersThisLayout_ = fields["remembers"].flag();
    visitedLayers_.clear();
    for (const Data& layer : fields["visited"].list())
        visitedLayers_.insert(layer.text());

    remembered_.clear();
    for (const Data& each : fields["remembered"].list()) {
        const Layout* home = findNamed(project_.layouts, each.fields()["name"].text());
        if (home == nullptr)
            continue;
        Remembered& left = remembered_[home->name];
        const Data::List& kept = each.fields()["tables"].list();
        for (const Blueprint& blueprint : blueprints_)
            if (blueprint.lifespan == Lifespan::Persistent &&
                std::any_of(kept.begin(), kept.end(),
                            [&](const Data& table) { return isSavedTableOf(table, blueprint); }))
                left.tables.emplace_back(blueprint);
        restoreTables(left.tables, each.fields()["tables"], namesOf(home->layers));
        left.joints = restoredJoints(each.fields()["joints"], left.tables);
        left.backDepth = each.fields()["depths"].pair().x;
        left.frontDepth = each.fields()["depths"].pair().y;
    }
    const auto countPast = [this](const std::vector<Table>& tables) {
        for (const Table& table : tables)
            if (table.size() > 0)
                nextUid_ = std::max(nextUid_, static_cast<Uid>(table.numbers(Column::Uid)[table.size() - 1]) + 1);
    };
    countPast(tables_);
    for (const auto& [name, left] : remembered_)
        countPast(left.tables);
    recount();
    std::set<std::string> known;
    for (const Data& name : fields["objects"].list())
        known.insert(nameKey(name.text()));
    const auto isKnown = [&](TypeIndex type) { return known.contains(nameKey(nameOf(type))); };
    // One in a container with an older object is made for each instance of that, and no more.
    const auto isGained = [&](const Blueprint& object) {
        return !isKnown(object.type) && std::none_of(object.partners.begin(), object.partners.end(), isKnown);
    };
    placeGained(layout, isGained);
    addUnplaced(isGained);
    fillContainers();
    recount();
}

} // namespace topple
