#pragma once

#include "base/result.h"

#include <QStandardPaths>
#include <QStringList>

class QMimeData;
class QWidget;

// Files from outside the project.
namespace topple {

struct FileChoice {
    const char* id; // The chooser's object name.
    QString title;
    QString filter;
    const char* folderSetting; // Where the last folder is remembered.
    QStandardPaths::StandardLocation firstFolder = QStandardPaths::HomeLocation;
    bool takesSeveral = true;
};

// Empty when the user cancels.
QStringList askForFiles(QWidget* parent, const FileChoice& choice);
// The files among what is being dragged, without folders and links to the web.
QStringList draggedFiles(const QMimeData& data);
// Refuses one that is too large to keep in a project.
Result<std::string> readChosenFile(const QString& path);

} // namespace topple
