#include "base/image_size.h"
#include "importer/convert/conversion.h"
#include "importer/source/webm_sound.h"
#include "model/assets.h"

namespace topple {
namespace {

// Gives the path that it has got: no two may differ only in case.
std::string storeAsset(Conversion& conversion, const std::string& folder, const std::string& name, std::string bytes) {
    ProjectFiles& files = conversion.project.files.edit();
    const std::string start = "assets/" + folder + '/';
    const std::string stem = safeFileName(Path(name).stem().string());
    const std::string ending =
        Path(name).has_extension() ? '.' + safeFileName(lowerCase(Path(name).extension().string().substr(1))) : "";
    std::string path = start + stem + ending;
    for (int number = 2; !conversion.assetKeys.insert(nameKey(path)).second; ++number)
        path = std::string(start).append(stem).append("-").append(std::to_string(number)).append(ending);
    files.emplace(path, std::move(bytes));
    conversion.tick();
    return path;
}

std::string stemKeyOf(const SourceAsset& asset) {
    return nameKey(Path(asset.name).stem().string());
}

// Of twins, such as jump.ogg and jump.m4a, the first that can be played is taken.
void convertSound(Conversion& conversion, const SourceAsset& asset) {
    const bool isWebm = sameName(Path(asset.name).extension().string(), ".webm");
    if (conversion.sounds.contains(stemKeyOf(asset)) || (!isWebm && assetKindOf(asset.name) != AssetKind::Sound))
        return;
    std::optional<std::string> bytes = conversion.files.read(asset.path);
    if (bytes && isWebm)
        bytes = oggOpusOfWebm(*bytes);
    const std::string name = isWebm ? Path(asset.name).replace_extension(".opus").string() : asset.name;
    if (bytes)
        conversion.sounds[stemKeyOf(asset)] = soundNameOf(storeAsset(conversion, "sounds", name, std::move(*bytes)));
}

void convertFile(Conversion& conversion, const SourceAsset& asset) {
    std::optional<std::string> bytes = conversion.files.read(asset.path);
    const bool isFont = assetKindOf(asset.name) == AssetKind::Font;
    if (!bytes)
        conversion.report.add(ImportTopic::Files, TR("Import", "The project lists this file, but it is missing."),
                              asset.name);
    else if (isFont)
        conversion.fonts[stemKeyOf(asset)] = storeAsset(conversion, "fonts", asset.name, std::move(*bytes));
    else if (asset.kind == SourceAsset::Kind::Font)
        conversion.report.add(ImportTopic::Files, TR("Import", "Topple reads only TTF and OTF fonts."), asset.name);
    else
        conversion.dataFiles[nameKey(asset.name)] = storeAsset(conversion, "files", asset.name, std::move(*bytes));
}

} // namespace

void convertAssets(Conversion& conversion) {
    for (const SourceAsset& asset : conversion.source.assets) {
        if (asset.kind == SourceAsset::Kind::Sound)
            convertSound(conversion, asset);
        else if (asset.kind == SourceAsset::Kind::Script)
            conversion.report.add(ImportTopic::JavaScript, lackOf("javascript").cause, asset.name);
        else
            convertFile(conversion, asset);
    }
    for (const SourceAsset& asset : conversion.source.assets)
        if (asset.kind == SourceAsset::Kind::Sound && !conversion.sounds.contains(stemKeyOf(asset)))
            conversion.report.add(ImportTopic::Files,
                                  asset.path.empty()
                                      ? TR("Import", "The project lists this file, but it is missing.")
                                      : TR("Import", "This sound is damaged, or of a kind that Topple cannot play."),
                                  asset.name);
}

std::string convertImage(Conversion& conversion, const std::string& sourcePath, const std::string& wishedPath,
                         const std::string& owner) {
    std::optional<std::string> bytes = conversion.files.read(sourcePath);
    if (bytes && imageSizeOf(*bytes))
        return storeAsset(conversion, "images/" + safeFileName(owner),
                          wishedPath + Path(sourcePath).extension().string(), std::move(*bytes));
    conversion.report.add(ImportTopic::Files,
                          bytes ? TR("Import", "This image is damaged, so a plain shape is drawn.")
                                : TR("Import", "This image is missing, so a plain shape is drawn."),
                          sourcePath);
    return {};
}

} // namespace topple
