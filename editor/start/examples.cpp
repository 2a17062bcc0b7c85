#include "editor/start/examples.h"

#include "editor/core/qt_text.h"
#include "model/project_store.h"

#include <QCoreApplication>
#include <QDir>

namespace topple {

QString examplesFolder() {
    const QDir programs(QCoreApplication::applicationDirPath());
    for (const char* relative : {TOPPLE_INSTALLED_EXAMPLES, "../examples"})
        if (programs.exists(relative))
            return QDir::cleanPath(programs.filePath(relative));
    return {};
}

QList<Example> findExamples(const QString& folder) {
    QList<Example> examples;
    if (folder.isEmpty())
        return examples;
    for (const QFileInfo& entry : QDir(folder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)) {
        const QDir project(entry.filePath());
        const Result<Data> json = loadJson(project.filePath(kProjectFileName).toStdString());
        if (!json)
            continue;
        const std::string& name = json->fields()["name"].text();
        examples.push_back({project.path(), name.empty() ? entry.fileName() : toQt(name),
                            translated(Phrase("Examples", json->fields()["$description"].text().c_str())),
                            project.filePath("thumbnail.png")});
    }
    return examples;
}

} // namespace topple
