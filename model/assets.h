#pragma once

#include "model/project.h"

namespace topple {

// What a project's file is for, going by its folder and its ending. Any other file in assets/ is data.
enum class AssetKind { None, Image, Sound, Font, Data };

AssetKind assetKindOf(std::string_view path);
std::vector<std::string> assetsOfKind(const ProjectFiles& files, AssetKind kind);

// Events call "assets/sounds/jump.ogg" just "jump".
std::string soundNameOf(std::string_view path);

} // namespace topple
