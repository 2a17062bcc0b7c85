#include "engine/world/own_shape.h"

namespace topple {

std::vector<Bounds> treeOf(const std::vector<Polygon>& pieces) {
    std::vector<Bounds> tree(2 * pieces.size());
    for (size_t index = 0; index < pieces.size(); ++index)
        for (const Vec2 point : pieces[index])
            tree[pieces.size() + index].include(point);
    for (size_t node = pieces.size(); node-- > 1;) {
        tree[node] = tree[2 * node];
        tree[node].include(tree[2 * node + 1].min);
        tree[node].include(tree[2 * node + 1].max);
    }
    return tree;
}

} // namespace topple
