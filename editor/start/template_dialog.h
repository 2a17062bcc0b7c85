#pragma once

#include "editor/start/examples.h"

#include <optional>

class QWidget;

namespace topple {

// Gives the folder of the chosen one. Enter takes the first.
std::optional<QString> askForTemplate(QWidget& parent, const QList<Example>& templates);

} // namespace topple
