#pragma once

#include "eventsheets/descriptors.h"

namespace topple::effects {

KindDescriptor sineKind();
KindDescriptor fadeKind();
KindDescriptor flashKind();
KindDescriptor rotateKind();
KindDescriptor tweenKind();
KindDescriptor timerKind();
KindDescriptor pinKind();
KindDescriptor anchorKind();
KindDescriptor scrollToKind();
KindDescriptor boundToLayoutKind();
KindDescriptor wrapKind();
KindDescriptor destroyOutsideKind();
KindDescriptor dragDropKind();

} // namespace topple::effects
