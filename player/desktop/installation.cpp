#include "player/desktop/installation.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>

namespace topple {

QString installedFolder(const QString& name, const QString& nameInBuildFolder) {
    const QDir programs(QCoreApplication::applicationDirPath());
    for (const QString& relative : QStringList{TOPPLE_INSTALLED_DATA "/" + name, "../" + nameInBuildFolder})
        if (programs.exists(relative))
            return QDir::cleanPath(programs.filePath(relative));
    return {};
}

ExportSources installedExportSources() {
    return {.webRuntime = qEnvironmentVariable("TOPPLE_WEB_RUNTIME", installedFolder("web", "web")).toStdString(),
            .player = QDir(QCoreApplication::applicationDirPath()).filePath("topple-player").toStdString(),
            .qtPlugins = QLibraryInfo::path(QLibraryInfo::PluginsPath).toStdString(),
            .licenses = installedFolder("licenses", "licenses").toStdString()};
}

} // namespace topple
