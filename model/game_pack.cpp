#include "model/game_pack.h"

#include "base/json.h"

namespace topple {

ProjectFiles filesOfGame(const Project& project, const Catalogue& catalogue) {
    Project game = project;
    std::erase_if(game.files.edit(), [](const auto& file) { return file.first.starts_with(kTestsFolder); });
    return filesOfProject(game, catalogue);
}

std::string packOf(const ProjectFiles& files) {
    Data::List index;
    for (const auto& [path, bytes] : files)
        index.emplace_back(Fields{{"path", path}, {"length", static_cast<double>(bytes->size())}});
    std::string pack = jsonLine(index) + '\n';
    for (const auto& [path, bytes] : files)
        pack += *bytes;
    return pack;
}

Result<ProjectFiles> filesInPack(std::string_view pack) {
    const size_t lineEnd = pack.find('\n');
    const Data index = parseJson(pack.substr(0, lineEnd)).value_or(Data());
    if (lineEnd == std::string_view::npos || !index.isList())
        return fail(TR("Files", "This is damaged."));
    pack.remove_prefix(lineEnd + 1);
    ProjectFiles files;
    for (const Data& entry : index.list()) {
        const double length = entry.fields()["length"].number();
        if (length < 0 || length > static_cast<double>(pack.size()))
            return fail(TR("Files", "This is damaged."));
        files.emplace(entry.fields()["path"].text(), std::string(pack.substr(0, static_cast<size_t>(length))));
        pack.remove_prefix(static_cast<size_t>(length));
    }
    return files;
}

} // namespace topple
