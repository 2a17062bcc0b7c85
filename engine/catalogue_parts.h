#pragma once

#include "eventsheets/descriptors.h"

namespace topple {

class KindBuilder;

// Each folder of objects or behaviors lists its own, in the order in which they are offered.
KindDescriptor systemKind();
std::vector<KindDescriptor> deviceKinds();
std::vector<KindDescriptor> pictureKinds();
std::vector<KindDescriptor> tilemapKinds();
std::vector<KindDescriptor> controlKinds();
std::vector<KindDescriptor> dataKinds();
std::vector<KindDescriptor> storageKinds();
std::vector<KindDescriptor> movementKinds();
std::vector<KindDescriptor> navigationKinds();
std::vector<KindDescriptor> effectKinds();
KindDescriptor persistKind();

// System's instructions for the window and the project's files.
void declareSystemHost(KindBuilder& system);

} // namespace topple
