#pragma once

#include "eventsheets/descriptors.h"

namespace topple {

KindDescriptor solidKind();
KindDescriptor jumpThruKind();
KindDescriptor platformKind();
KindDescriptor eightDirectionKind();
KindDescriptor bulletKind();
KindDescriptor carKind();
KindDescriptor moveToKind();
KindDescriptor tileMovementKind();
KindDescriptor customMovementKind();

} // namespace topple
