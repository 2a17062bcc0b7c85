#pragma once

#include "eventsheets/descriptors.h"

#include <QPoint>
#include <functional>

class QWidget;

namespace topple {

// Pops up the kinds of joint, each with its icon and what it is for. It does not wait for the choice.
void showJointPicker(const Catalogue& catalogue, QWidget& parent, QPoint globalPosition,
                     std::function<void(const KindDescriptor&)> onChosen);

} // namespace topple
