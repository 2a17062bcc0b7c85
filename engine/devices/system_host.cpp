#include "engine/catalogue_parts.h"

namespace topple {

void declareSystemHost(KindBuilder& /*system*/) {}

} // namespace topple
