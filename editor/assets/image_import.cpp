#include "editor/assets/image_import.h"

#include "editor/assets/file_choice.h"
#include "editor/assets/roundness.h"
#include "editor/core/workspace.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace topple {
Result<ImportedImage> readImageFile(const QString& path) {
    const QFileInfo file(path);
    const std::string name = file.fileName().toStdString();
    if (!file.isFile())
        return fail(TR("ImageImport", "There is no image file “{0}”."), path.toStdString());
    return readChosenFile(path).and_then([&](std::string bytes) -> Result<ImportedImage> {
        const std::optional<DecodedImage> image = decodeImage(bytes);
        if (!image)
            return fail(TR("ImageImport", "“{0}” is damaged, or is not a PNG, JPEG, WebP or SVG image."), name);
        const bool isRound = looksRound(*image, bytes);
        return ImportedImage{
            name, std::move(bytes), {image->naturalSize.width(), image->naturalSize.height()}, isRound};
    });
}

std::vector<ImportedImage> readImageFiles(Workspace& workspace, const QStringList& paths) {
    std::vector<ImportedImage> images;
    QStringList refusals;
    for (const QString& path : paths) {
        if (Result<ImportedImage> image = readImageFile(path))
            images.push_back(std::move(*image));
        else
            refusals << translated(image.error());
    }
    if (!refusals.isEmpty())
        emit workspace.refused(refusals.join(u'\n'));
    return images;
}

std::vector<ImportedImage> askForImages(Workspace& workspace, QWidget* parent, bool several) {
    const FileChoice choice{
        "image-chooser",
        several ? QCoreApplication::translate("ImageImport", "Choose images")
                : QCoreApplication::translate("ImageImport", "Choose an image"),
        QCoreApplication::translate("ImageImport", "Images (%1)").arg(u"*.png *.jpg *.jpeg *.webp *.svg"),
        "images/lastFolder",
        QStandardPaths::PicturesLocation,
        several};
    return readImageFiles(workspace, askForFiles(parent, choice));
}

} // namespace topple
