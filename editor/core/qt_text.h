#pragma once

#include "base/color.h"
#include "base/result.h"

#include <QColor>
#include <QStringList>

namespace topple {

inline QString toQt(const std::string& text) {
    return QString::fromStdString(text);
}
inline QStringList toQtList(const std::vector<std::string>& texts) {
    QStringList list;
    for (const std::string& text : texts)
        list << toQt(text);
    return list;
}

inline QColor toQt(Color color) {
    return {color.red, color.green, color.blue, color.alpha};
}

// In the editor's language.
QString translated(Phrase phrase);
QString translated(const Message& message);
QString translated(const Error& error);

} // namespace topple
