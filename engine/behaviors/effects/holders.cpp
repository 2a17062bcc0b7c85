#include "engine/behaviors/effects/holders.h"

namespace topple::effects {

std::vector<Instance> Holders::in(World& world) {
    if (!components_) {
        components_.emplace();
        for (const Table& table : world.tables())
            for (const Component& behavior : table.blueprint().behaviors)
                if (behavior.kind != nullptr && behavior.kind->id == kindId_ && table.blueprint().isPlaced())
                    components_->emplace_back(table.blueprint().type, behavior.base);
    }
    std::vector<Instance> found;
    for (const auto& [type, base] : *components_) {
        Table& table = world.table(type);
        for (Row row = 0; row < table.size(); ++row)
            if (const Instance self{table, row, base}; !self.isDestroyed())
                found.push_back(self);
    }
    return found;
}

} // namespace topple::effects
