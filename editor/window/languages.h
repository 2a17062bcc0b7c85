#pragma once

#include <QStringList>

namespace topple {

// Codes such as "es", English first.
QStringList availableLanguages();

// As its own speakers write it.
QString nameOfLanguage(const QString& code);

// For the windows that are made from now on. Takes "es", "es_MX" or "es-MX", or nothing for the system's language.
// False if there is no such translation: then the system's language is used.
bool installLanguage(const QString& code);

} // namespace topple
