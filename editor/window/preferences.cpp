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

int preferredTextSize() {
    return std::clamp(QSettings().value("textSize").toInt(), 100, 200);
}

void setPreferredTextSize(int percent) {
    QSettings().setValue("textSize", percent);
}

bool reopensLastProject() {
    return QSettings().value("reopensLastProject").toBool();
}

void setReopensLastProject(bool reopens) {
    QSettings().setValue("reopensLastProject", reopens);
}

QString preferredProjectsFolder() {
    const QDir documents(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    const QString chosen = QSettings().value("projectsFolder").toString();
    return chosen.isEmpty() ? documents.filePath("Topple") : chosen;
}

void setPreferredProjectsFolder(const QString& folder) {
    QSettings().setValue("projectsFolder", folder);
}

} // namespace topple
