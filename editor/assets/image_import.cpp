#include "editor/assets/image_import.h"

#include "base/files.h"
#include "editor/assets/roundness.h"
#include "editor/core/workspace.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QSettings>
#include <QStandardPaths>

namespace topple {
namespace {

// A file is read whole, and stays in memory for undo.
constexpr qint64 kLargestImageMegabytes = 100;

// Given a folder that is not there, the chooser would take its name for a file's.
QString startingFolder(const QString& lastUsed) {
    for (const QString& folder : {lastUsed, QStandardPaths::writableLocation(QStandardPaths::PicturesLocation)})
        if (QFileInfo(folder).isDir())
            return folder;
    return QDir::homePath();
}

QStringList askForImagePaths(QWidget* parent, bool several) {
    const QString folderKey = QStringLiteral("images/lastFolder");
    QSettings settings;
    QFileDialog dialog(parent,
                       several ? QCoreApplication::translate("ImageImport", "Choose images")
                               : QCoreApplication::translate("ImageImport", "Choose an image"),
                       startingFolder(settings.value(folderKey).toString()));
    dialog.setObjectName("image-chooser");
    dialog.setNameFilters({QCoreApplication::translate("ImageImport", "Images (%1)")
                               .arg(QStringLiteral("*.png *.jpg *.jpeg *.webp *.svg")),
                           QCoreApplication::translate("ImageImport", "All files (%1)").arg(u'*')});
    dialog.setFileMode(several ? QFileDialog::ExistingFiles : QFileDialog::ExistingFile);
    if (dialog.exec() != QDialog::Accepted || dialog.selectedFiles().isEmpty())
        return {};
    settings.setValue(folderKey, QFileInfo(dialog.selectedFiles().constFirst()).absolutePath());
    return dialog.selectedFiles();
}

} // namespace

Result<ImportedImage> readImageFile(const QString& path) {
    const QFileInfo file(path);
    const std::string name = file.fileName().toStdString();
    if (!file.isFile())
        return fail(TR("ImageImport", "There is no image file “{0}”."), path.toStdString());
    if (file.size() > kLargestImageMegabytes * 1024 * 1024)
        return fail(TR("ImageImport", "“{0}” is too large. An image can have at most {1} MB."), name,
                    std::to_string(kLargestImageMegabytes));
    return readFile(file.filesystemFilePath()).and_then([&](std::string bytes) -> Result<ImportedImage> {
        const std::optional<DecodedImage> image = decodeImage(bytes);
        if (!image)
            return fail(TR("ImageImport", "“{0}” is damaged, or is not a PNG, JPEG, WebP or SVG image."), name);
        const bool isRound = looksRound(*image, bytes);
        return ImportedImage{
            name, std::move(bytes), {image->naturalSize.width(), image->naturalSize.height()}, isRound};
    });
}

std::vector<ImportedImage> askForImages(Workspace& workspace, QWidget* parent, bool several) {
    std::vector<ImportedImage> images;
    QStringList refusals;
    for (const QString& path : askForImagePaths(parent, several)) {
        if (Result<ImportedImage> image = readImageFile(path))
            images.push_back(std::move(*image));
        else
            refusals << translated(image.error());
    }
    if (!refusals.isEmpty())
        emit workspace.refused(refusals.join(u'\n'));
    return images;
}

} // namespace topple
