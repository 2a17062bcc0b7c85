#include "editor/core/qt_text.h"

#include <QCoreApplication>

namespace topple {

QString translated(Phrase phrase) {
    return QCoreApplication::translate(phrase.context, phrase.english);
}

QString translated(const Message& message) {
    return toQt(message.translated([](Phrase phrase) { return translated(phrase).toStdString(); }));
}

QString translated(const Error& error) {
    return translated(error.message());
}

} // namespace topple
