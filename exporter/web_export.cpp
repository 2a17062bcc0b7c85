#include "exporter/web_export.h"

#include "base/hash.h"
#include "model/game_pack.h"

#include <QString>

namespace topple {
namespace {

using PageBlanks = std::map<std::string, std::string, std::less<>>;

constexpr const char* kVersionFile = "version.txt";

// In one pass, so that a title which looks like a blank stays as it is.
std::string filledPage(std::string_view page, const PageBlanks& blanks) {
    std::string filled;
    for (size_t start = 0; (start = page.find("{{")) != std::string_view::npos;) {
        const size_t end = std::min(page.find("}}", start), page.size() - 2);
        filled += page.substr(0, start);
        if (const auto blank = blanks.find(page.substr(start + 2, end - start - 2)); blank != blanks.end())
            filled += QString::fromStdString(blank->second).toHtmlEscaped().toStdString();
        page.remove_prefix(end + 2);
    }
    return filled.append(page);
}

// A server tells an image's type by its ending.
const char* endingOfImage(std::string_view bytes) {
    if (bytes.starts_with("\x89PNG"))
        return ".png";
    if (bytes.starts_with("\xff\xd8"))
        return ".jpg";
    return bytes.starts_with("RIFF") ? ".webp" : ".svg";
}

PageBlanks wordsOfPage(const Message::Translator& translate) {
    const auto inWords = [&](Phrase phrase) { return translate ? translate(phrase) : std::string(phrase.english); };
    return {
        {"loading", inWords(TR("Export", "Loading the game"))},
        {"needs-server",
         inWords(
             TR("Export",
                "A browser plays this game only from a web server. Upload it, or use Preview in browser in Topple."))},
        {"needs-browser", inWords(TR("Export", "This game needs a browser with JavaScript, WebAssembly and WebGL 2."))},
        {"not-loaded", inWords(TR("Export", "The game could not be loaded."))},
        {"stopped", inWords(TR("Engine", "The game was stopped."))},
        {"ended", inWords(TR("Export", "The game has ended."))},
        {"again", inWords(TR("Export", "Play again"))}};
}

} // namespace

Status checkWebRuntime(const Path& folder) {
    const Result<std::string> version = folder.empty() ? fail(Error()) : readFile(folder / kVersionFile);
    if (!version || trimmed(*version) != webRuntimeStamp())
        return fail(TR(
            "Export",
            "The web runtime of this version of Topple has not been built. Run scripts/build-web in Topple's source folder, and try again. If you installed Topple from there, install it again too."));
    return {};
}

Result<ExportFiles> webFilesOf(const Project& project, const Catalogue& catalogue, const ExportSources& sources,
                               const Message::Translator& translate) {
    if (Status runtime = checkWebRuntime(sources.webRuntime); !runtime)
        return fail(runtime.error());
    std::set<std::string> paths{"icon.svg", "index.html", "topple.js", "topple.wasm"};
    for (const Path& file : filesUnder(sources.webRuntime))
        paths.insert(file.lexically_relative(sources.webRuntime).generic_string());
    paths.erase(kVersionFile);
    ProjectFiles files{{"game.data", packOf(filesOfGame(project, catalogue))}};
    for (const std::string& path : paths) {
        Result<std::string> bytes = readFile(sources.webRuntime / path);
        if (!bytes)
            return fail(bytes.error());
        files.emplace(path, std::move(*bytes));
    }

    PageBlanks blanks = wordsOfPage(translate);
    blanks["title"] = titleOfGame(project);
    blanks["icon"] = "icon.svg";
    if (const Shared<std::string>* icon = findFile(*project.files, project.icon)) {
        files.erase(blanks["icon"]);
        blanks["icon"] = std::string("icon") + endingOfImage(**icon);
        files[blanks["icon"]] = *icon;
    }
    // A browser knows other images by their bytes, but shows no SVG file unless the server names its type.
    if (const auto drawing = files.extract("icon.svg"))
        blanks["icon"] =
            "data:image/svg+xml;base64," + QByteArray::fromStdString(*drawing.mapped()).toBase64().toStdString();
    // A server that compresses does not say how much there is to come.
    blanks["bytes"] = std::to_string(files.at("game.data")->size() + files.at("topple.wasm")->size());
    // So that no browser plays a new export with what it has kept of an old one.
    Hasher edition;
    for (const auto& [path, bytes] : files)
        edition.addText(*bytes);
    blanks["edition"] = hexText(edition.value());
    files["index.html"] = filledPage(*files.at("index.html"), blanks);
    return ExportFiles{std::move(files)};
}

} // namespace topple
