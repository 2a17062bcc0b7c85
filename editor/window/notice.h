#pragma once

#include <QString>

class QWidget;

namespace topple {

// Floats a warning over the bottom of the widget for a few seconds, without taking the keyboard. Those that come
// close together are listed together. A click puts it away.
void showNotice(QWidget& over, const QString& text);

} // namespace topple
