#include "editor/start/recent_projects.h"

#include "model/project_store.h"

#include <QDir>
#include <QSettings>

namespace topple {
namespace {

constexpr const char* kRecentSetting = "recentProjects";
constexpr qsizetype kMostRecent = 8;

} // namespace

QStringList RecentProjects::paths() {
    return QSettings().value(kRecentSetting).toStringList();
}

QString RecentProjects::titleOf(const QString& path) {
    const QFileInfo file(path);
    return file.fileName() == kProjectFileName ? file.dir().dirName() : file.completeBaseName();
}

void RecentProjects::add(const QString& path) {
    QStringList files = QStringList{QDir::cleanPath(path)} + paths();
    files.removeDuplicates();
    store(files.mid(0, kMostRecent));
}

void RecentProjects::remove(const QString& path) {
    QStringList files = paths();
    files.removeAll(path);
    store(files);
}

void RecentProjects::clear() {
    store({});
}

void RecentProjects::store(const QStringList& files) {
    QSettings().setValue(kRecentSetting, files);
    emit changed();
}

} // namespace topple
