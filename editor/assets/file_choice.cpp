#include "editor/assets/file_choice.h"

#include "base/files.h"
#include "editor/core/qt_text.h"

#include <QFileDialog>
#include <QMimeData>
#include <QSettings>

namespace topple {
namespace {

// A file is read whole, and stays in memory for undo.
constexpr qint64 kLargestFileMegabytes = 100;

// Given a folder that is not there, the chooser would take its name for a file's.
QString startingFolder(const FileChoice& choice) {
    for (const QString& folder :
         {QSettings().value(choice.folderSetting).toString(), QStandardPaths::writableLocation(choice.firstFolder)})
        if (QFileInfo(folder).isDir())
            return folder;
    return QDir::homePath();
}

} // namespace

QStringList askForFiles(QWidget* parent, const FileChoice& choice) {
    QFileDialog dialog(parent, choice.title, startingFolder(choice));
    dialog.setObjectName(choice.id);
    dialog.setNameFilters({choice.filter, translated(TR("ImageImport", "All files (%1)")).arg(u'*')});
    dialog.setFileMode(choice.takesSeveral ? QFileDialog::ExistingFiles : QFileDialog::ExistingFile);
    if (dialog.exec() != QDialog::Accepted || dialog.selectedFiles().isEmpty())
        return {};
    QSettings().setValue(choice.folderSetting, QFileInfo(dialog.selectedFiles().constFirst()).absolutePath());
    return dialog.selectedFiles();
}

QStringList draggedFiles(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls())
        if (url.isLocalFile() && !QFileInfo(url.toLocalFile()).isDir())
            paths << url.toLocalFile();
    return paths;
}

Result<std::string> readChosenFile(const QString& path) {
    const QFileInfo file(path);
    if (!file.isFile())
        return fail(TR("Assets", "There is no file “{0}”."), path.toStdString());
    if (file.size() > kLargestFileMegabytes * 1024 * 1024)
        return fail(TR("Assets", "“{0}” is too large. A file can have at most {1} MB."), file.fileName().toStdString(),
                    std::to_string(kLargestFileMegabytes));
    return readFile(file.filesystemFilePath());
}

} // namespace topple
