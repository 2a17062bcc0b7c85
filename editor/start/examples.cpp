#include "editor/start/examples.h"

#include "editor/core/qt_text.h"
#include "model/project_store.h"
#include "player/desktop/installation.h"

#include <QCoreApplication>
#include <QDir>

namespace topple {

QString examplesFolder() {
    return installedFolder("projects", "examples");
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

QList<Example> findTemplates() {
    QList<Example> templates{{.name = QCoreApplication::translate("Templates", "Empty"),
                              .description = QCoreApplication::translate(
                                  "Templates", "One layout and one event sheet, with nothing in them yet.")}};
    for (Example found : findExamples(installedFolder("templates", "templates"))) {
        found.name = QCoreApplication::translate("Examples", found.name.toUtf8());
        templates.push_back(found);
    }
    return templates;
}

} // namespace topple
