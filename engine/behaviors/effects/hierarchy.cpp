#include "engine/objects/kinds.h"

namespace topple {

void declareHierarchy(KindBuilder& /*kind*/) {}

} // namespace topple
