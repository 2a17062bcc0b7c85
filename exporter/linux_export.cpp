#include "exporter/linux_export.h"

#include "exporter/system_libraries.h"
#include "model/game_pack.h"
#include "model/project_store.h"

#include <QString>
#include <QSysInfo>

namespace topple {
namespace {

using CopiedFiles = std::map<std::string, Path>; // By their paths in the export.

// A graphics or sound driver works only with its own system's libraries, so those come before the spare ones.
constexpr const char* kLauncher = R"sh(#!/bin/sh
cd "$(dirname "$(readlink -f "$0")")" || exit 2
export LD_LIBRARY_PATH="lib:/usr/lib/$(uname -m)-linux-gnu:/usr/lib64:/usr/lib:lib/spare"
[ "$QT_QPA_PLATFORM" = offscreen ] || export QT_QPA_PLATFORM=xcb
unset QT_PLUGIN_PATH QT_QPA_PLATFORMTHEME QT_STYLE_OVERRIDE
exec bin/topple-player game "$@"
)sh";

// Those that the plugins were built with, or that decide how a game plays.
bool mustBeOurs(std::string_view library) {
    return library.starts_with("libQt6") || library.starts_with("libbox2d") || library.starts_with("libutf8proc") ||
           library.starts_with("libSDL2_mixer");
}

CopiedFiles pluginsIn(const Path& folder) {
    CopiedFiles plugins;
    for (const char* name :
         {"platforms/libqxcb.so", "platforms/libqoffscreen.so", "imageformats/libqjpeg.so", "imageformats/libqwebp.so",
          "imageformats/libqsvg.so", "xcbglintegrations/libqxcb-glx-integration.so",
          "xcbglintegrations/libqxcb-egl-integration.so",
          "platforminputcontexts/libcomposeplatforminputcontextplugin.so",
          "platforminputcontexts/libibusplatforminputcontextplugin.so"})
        if (std::error_code ignored; plugins.empty() || std::filesystem::exists(folder / name, ignored))
            plugins.emplace(std::string("plugins/") + name, folder / name);
    return plugins;
}

CopiedFiles standardFonts() {
    const std::set<std::string> names{"Inter-Regular", "Inter-Bold", "Inter-Italic", "Inter-BoldItalic"};
    CopiedFiles fonts;
    for (const Path& file : filesUnder("/usr/share/fonts"))
        if (names.contains(file.stem().string()))
            fonts.emplace("fonts/" + file.filename().string(), file);
    return fonts;
}

std::string readMeOf(const Project& project, const Message::Translator& translate) {
    const Message text(TR(
        "Export",
        "To play, run play.sh. F11 switches to fullscreen and back.\n\nThis game was made with Topple. It comes with libraries and fonts by others: licenses/ has their terms, and says where their source code is."));
    return titleOfGame(project) + "\n\n" + (translate ? text.translated(translate) : text.english()) + '\n';
}

} // namespace

Status checkPlayer(const Path& player) {
    if (QSysInfo::kernelType() != u"linux")
        return fail(TR("Export", "A game for Linux can be exported only on Linux."));
    if (std::error_code ignored; !std::filesystem::is_regular_file(player, ignored))
        return fail(TR("Export", "{0} is missing. Build or install Topple again."), player.string());
    return {};
}

Result<ExportFiles> linuxFilesOf(const Project& project, const Catalogue& catalogue, const ExportSources& sources,
                                 const Message::Translator& translate) {
    CopiedFiles copied = pluginsIn(sources.qtPlugins);
    std::vector<Path> programs{sources.player};
    for (const auto& [path, file] : copied)
        programs.push_back(file);
    const Result<std::map<std::string, Path>> libraries = librariesNeededBy(programs);
    if (!libraries)
        return fail(libraries.error());
    for (const auto& [name, file] : *libraries)
        copied.emplace((mustBeOurs(name) ? "lib/" : "lib/spare/") + name, file);
    copied.merge(standardFonts());

    std::vector<Path> borrowed;
    for (const auto& [path, file] : copied)
        borrowed.push_back(file);
    ExportFiles made = licensesOf(borrowed);
    for (const Path& file : filesUnder(sources.licenses))
        copied.emplace("licenses/" + file.filename().string(), file);
    copied.emplace("bin/topple-player", sources.player);
    for (const auto& [path, file] : copied) {
        Result<std::string> bytes = readFile(file);
        if (!bytes)
            return fail(bytes.error());
        made.files.emplace(path, std::move(*bytes));
    }
    for (const auto& [path, bytes] : filesOfGame(project, catalogue))
        made.files.emplace("game/" + (path.empty() ? kProjectFileName : path), bytes);
    made.files.emplace("bin/qt.conf", std::string("[Paths]\nPrefix=..\nPlugins=plugins\n"));
    made.files.emplace("play.sh", std::string(kLauncher));
    made.files.emplace("README.txt", readMeOf(project, translate));
    made.programs = {"play.sh", "bin/topple-player"};
    return made;
}

} // namespace topple
