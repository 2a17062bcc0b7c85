// What a World hands on to another one, which then loads the next layout just as this one would have.
#include "engine/world/world.h"

namespace topple {

struct World::Keepsake {
    // The tables' blueprints may be gone, so their objects stand beside them.
    struct Contents {
        Remembered left;
        std::vector<TypeIndex> types;
    };

    Contents here; // Only the tables that outlast a layout.
    std::map<std::string, Contents> remembered;
    std::string layoutName;
    View view;
    Uid nextUid = 0;
    std::uint64_t nextJointSerial = 0;
    Descendants descendants;
    std::set<std::string> visitedLayers;
    bool remembersThisLayout = false;
};

std::shared_ptr<const World::Keepsake> World::keepsake() const {
    const auto contentsOf = [](const std::vector<Table>& tables, Remembered rest) {
        Keepsake::Contents contents{std::move(rest)};
        for (const Table& table : tables) {
            if (table.blueprint().lifespan != Lifespan::Layout) {
                contents.left.tables.push_back(table);
                contents.types.push_back(table.blueprint().type);
            }
        }
        return contents;
    };
    Keepsake kept{.here = contentsOf(tables_, {{}, joints_, frontDepth_, backDepth_}),
                  .layoutName = layoutName_,
                  .view = view_,
                  .nextUid = nextUid_,
                  .nextJointSerial = nextJointSerial_,
                  .descendants = descendants_,
                  .visitedLayers = visitedLayers_,
                  .remembersThisLayout = remembersThisLayout_};
    for (const auto& [layout, left] : remembered_)
        kept.remembered.emplace(layout, contentsOf(left.tables, {{}, left.joints, left.frontDepth, left.backDepth}));
    return std::make_shared<const Keepsake>(std::move(kept));
}

void World::takeUp(const Keepsake& keepsake) {
    const auto ownCopyOf = [this](const Keepsake::Contents& contents) {
        Remembered copy = contents.left;
        for (size_t index = 0; index < copy.tables.size(); ++index)
            copy.tables[index] = Table(table(contents.types[index]).blueprint(), std::move(copy.tables[index]));
        return copy;
    };
    Remembered here = ownCopyOf(keepsake.here);
    for (Table& kept : here.tables)
        table(kept.blueprint().type) = std::move(kept);
    joints_ = std::move(here.joints);
    frontDepth_ = here.frontDepth;
    backDepth_ = here.backDepth;
    for (const auto& [layout, contents] : keepsake.remembered)
        remembered_.emplace(layout, ownCopyOf(contents));
    layoutName_ = keepsake.layoutName;
    view_ = keepsake.view;
    nextUid_ = keepsake.nextUid;
    nextJointSerial_ = keepsake.nextJointSerial;
    descendants_ = keepsake.descendants;
    visitedLayers_ = keepsake.visitedLayers;
    remembersThisLayout_ = keepsake.remembersThisLayout;
    recount();
}

} // namespace topple
