#pragma once

#include "base/number_text.h"

#include <QString>

namespace topple {

// People type the decimal mark of their own country, whatever the editor's language is.
inline std::optional<double> typedNumber(QString text) {
    return parseNumber(text.replace(u',', u'.').replace(u'−', u'-').toStdString());
}

} // namespace topple
