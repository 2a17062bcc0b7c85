#pragma once

#include "base/color.h"
#include "base/result.h"

#include <QColor>
#include <QString>

namespace topple {

inline QString toQt(const std::string& text) {
    return QString::fromStdString(text);
}
inline QColor toQt(Color color) {
    return {color.red, color.green, color.blue, color.alpha};
}

// In the editor's language.
QString translated(Phrase phrase);
QString translated(const Message& message);
QString translated(const Error& error);

} // namespace topple
