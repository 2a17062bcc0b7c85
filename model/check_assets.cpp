#include "model/check_assets.h"

#include "model/assets.h"

namespace topple {

void checkSoundNames(const Reporter& ofProject, const Project& project) {
    std::map<std::string, std::string> paths;
    for (const std::string& path : assetsOfKind(*project.files, AssetKind::Sound)) {
        const auto [first, isNew] = paths.emplace(nameKey(soundNameOf(path)), path);
        if (isNew)
            continue;
        Reporter report = ofProject.within(TR("Checker", "sounds"));
        report.about.place.asset = path;
        report.add(
            Severity::Error,
            {TR("Checker", "“{0}” and “{1}” are both called “{2}”, so events can play only one. Rename the other."),
             first->second, path, soundNameOf(path)},
            false);
    }
}

void checkNamedFiles(const Reporter& report, const Fields& properties, const KindDescriptor& kind,
                     const ProjectFiles& files) {
    for (const PropertyDescriptor& property : kind.properties) {
        if (property.kind != PropertyKind::Font && property.kind != PropertyKind::File)
            continue;
        const std::string& path = properties[property.id].text();
        if (path.empty() || findFile(files, path) != nullptr)
            continue;
        const Phrase cause =
            property.kind == PropertyKind::Font
                ? TR("Checker", "The font “{0}” is missing from the project's folder, so the standard one is used.")
                : TR("Checker", "The file “{0}” is missing from the project's folder.");
        report.add(Severity::Warning, {cause, path});
    }
}

} // namespace topple
