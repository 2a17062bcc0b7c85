#include "model/assets.h"

#include "base/files.h"

namespace topple {

AssetKind assetKindOf(std::string_view path) {
    const std::string ending = lowerCase(Path(path).extension().string());
    const auto isAmong = [&](std::initializer_list<std::string_view> endings) {
        return std::find(endings.begin(), endings.end(), ending) != endings.end();
    };
    if (isAmong({".png", ".jpg", ".jpeg", ".webp", ".svg"}))
        return AssetKind::Image;
    if (isAmong({".wav", ".ogg", ".opus", ".mp3", ".flac"}))
        return AssetKind::Sound;
    if (isAmong({".ttf", ".otf"}))
        return AssetKind::Font;
    return path.starts_with("assets/") ? AssetKind::Data : AssetKind::None;
}

std::vector<std::string> assetsOfKind(const ProjectFiles& files, AssetKind kind) {
    std::vector<std::string> paths;
    for (const auto& [path, bytes] : files)
        if (assetKindOf(path) == kind)
            paths.push_back(path);
    return paths;
}

std::string soundNameOf(std::string_view path) {
    return Path(path).stem().string();
}

} // namespace topple
