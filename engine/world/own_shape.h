#pragma once

#include "engine/world/kind_code.h"

namespace topple {

// A binary tree of boxes: node 1 holds everything, node n holds 2n and 2n + 1, and the second half are the pieces.
// It pays where pieces that follow each other lie close together.
std::vector<Bounds> treeOf(const std::vector<Polygon>& pieces);

// Whether `test` holds for any of the pieces whose boxes `isNear` accepts.
template <class IsNear, class Test>
bool anyPieceNear(const OwnShape& shape, const IsNear& isNear, const Test& test, size_t node = 1) {
    const std::vector<Bounds>& tree = shape.pieceTree;
    if (node >= tree.size() || !isNear(tree[node]))
        return false;
    if (node >= shape.pieces.size())
        return test(shape.pieces[node - shape.pieces.size()]);
    return anyPieceNear(shape, isNear, test, 2 * node) || anyPieceNear(shape, isNear, test, 2 * node + 1);
}

} // namespace topple
