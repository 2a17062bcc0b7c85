#include "editor/window/preferences.h"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>

namespace topple {

ThemeKind preferredTheme() {
    return QSettings().value("theme").toString() == "light" ? ThemeKind::Light : ThemeKind::Dark;
}

void setPreferredTheme(ThemeKind kind) {
    QSettings().setValue("theme", kind == ThemeKind::Light ? "light" : "dark");
}

QString preferredLanguage() {
    return QSettings().value("language").toString();
}

void setPreferredLanguage(const QString& code) {
    QSettings().setValue("language", code);
}

QString preferredProjectsFolder() {
    const QDir documents(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    return QSettings().value("projectsFolder", documents.filePath("Topple")).toString();
}

void setPreferredProjectsFolder(const QString& folder) {
    QSettings().setValue("projectsFolder", folder);
}

} // namespace topple
