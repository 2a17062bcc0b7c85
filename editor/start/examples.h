#pragma once

#include <QList>
#include <QString>

namespace topple {

struct Example {
    QString folder;
    QString name;
    QString description; // Its "$description", in the editor's language.
    QString thumbnail;   // The path of a picture that it may not have.
};

// Of the installed program, or of the build folder. Empty if there is none.
QString examplesFolder();

// One for each folder in `folder` that holds a readable project.json, by name.
QList<Example> findExamples(const QString& folder);

// What a new project can start from. The first is the empty project, which has no folder.
QList<Example> findTemplates();

} // namespace topple
