#include "editor/debugger/value_text.h"

#include "base/number_text.h"
#include "editor/core/qt_text.h"

#include <QLocale>

namespace topple {

QString debugTextOf(const Data& value) {
    if (value.isText())
        return u'"' + toQt(value.text()).replace(u'\n', u'↵') + u'"';
    if (value.isFlag())
        return value.flag() ? QStringLiteral("true") : QStringLiteral("false");
    return toQt(roundedNumberText(value.number(), 3));
}

QString millisecondsTextOf(double seconds) {
    const double milliseconds = seconds * 1000;
    const int decimals = milliseconds < 0.1 ? 3 : (milliseconds < 10 ? 2 : 1);
    return QLocale().toString(milliseconds, 'f', decimals) + QStringLiteral(" ms");
}

} // namespace topple
