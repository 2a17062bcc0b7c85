#include "editor/assets/asset_import.h"

#include "editor/assets/file_choice.h"
#include "model/asset_edits.h"

#include <QFileInfo>
#include <QRawFont>

namespace topple {
namespace {

// Only the container is looked at. The game says so if it cannot play what is inside.
bool startsLikeSound(std::string_view bytes) {
    for (const std::string_view start : {"RIFF", "RIFX", "OggS", "fLaC", "ID3", "\xff"})
        if (bytes.starts_with(start))
            return true;
    return false;
}

Result<std::string> importFile(Project& draft, const QString& file) {
    const std::string name = QFileInfo(file).fileName().toStdString();
    const AssetKind kind = assetKindOfFile(file);
    return readChosenFile(file).and_then([&](std::string bytes) -> Result<std::string> {
        if (kind == AssetKind::Image)
            return fail(TR("Assets", "“{0}” is an image. Drop it on a layout to make a sprite of it."), name);
        if (kind == AssetKind::Sound && !startsLikeSound(bytes))
            return fail(TR("Assets", "“{0}” is damaged, or is not an OGG, WAV, MP3 or FLAC sound."), name);
        if (kind == AssetKind::Font && !QRawFont(QByteArray::fromStdString(bytes), 12).isValid())
            return fail(TR("Assets", "“{0}” is damaged, or is not a TTF or OTF font."), name);
        return importAsset(draft, name, std::move(bytes));
    });
}

} // namespace

AssetKind assetKindOfFile(const QString& file) {
    return assetKindOf(folderOfAssets(AssetKind::Data) + QFileInfo(file).fileName().toStdString());
}

std::vector<std::string> importAssets(Workspace& workspace, const QStringList& files, GestureId gesture) {
    std::vector<std::string> paths;
    QStringList refusals;
    workspace.apply(
        translated(TR("Assets", "Import files")),
        [&](Project& draft) {
            for (const QString& file : files) {
                if (Result<std::string> path = importFile(draft, file))
                    paths.push_back(std::move(*path));
                else
                    refusals << translated(path.error());
            }
            return Status();
        },
        gesture);
    if (!refusals.isEmpty())
        emit workspace.refused(refusals.join(u'\n'));
    return paths;
}

std::vector<std::string> askToImportAssets(Workspace& workspace, QWidget* parent, AssetKind kind, GestureId gesture) {
    FileChoice choice{"asset-chooser", translated(TR("Assets", "Import files")),
                      translated(TR("Assets", "Data files (%1)")).arg(u"*.json *.txt *.csv *.xml"), "files/lastFolder"};
    if (kind == AssetKind::Sound) {
        choice.title = translated(TR("Assets", "Import sounds"));
        choice.filter = translated(TR("Assets", "Sounds (%1)")).arg(u"*.ogg *.wav *.mp3 *.flac *.opus");
    } else if (kind == AssetKind::Font) {
        choice.title = translated(TR("Assets", "Import fonts"));
        choice.filter = translated(TR("Assets", "Fonts (%1)")).arg(u"*.ttf *.otf");
    }
    return importAssets(workspace, askForFiles(parent, choice), gesture);
}

} // namespace topple
