#include "model/asset_edits.h"

#include "base/files.h"
#include "model/part_edits.h"
#include "model/rename.h"

namespace topple {
namespace {

// Sounds differ by their names alone. Other paths must differ in more than case, which some systems ignore.
bool isAssetNameTaken(const ProjectFiles& files, const std::string& wish, const std::string& ownPath = {}) {
    const bool isSound = assetKindOf(wish) == AssetKind::Sound;
    return std::any_of(files.begin(), files.end(), [&](const auto& file) {
        const std::string& path = file.first;
        return path != ownPath && (sameName(path, wish) || (isSound && assetKindOf(path) == AssetKind::Sound &&
                                                            sameName(soundNameOf(path), soundNameOf(wish))));
    });
}

Status checkTypedAssetName(std::string_view name) {
    if (name.empty())
        return fail(TR("Checker", "Type a name."));
    // A file that starts with a dot is hidden, and would not be read again.
    if (name.starts_with('.') || safeFileName(name) != name)
        return fail(TR("Edits", "“{0}” cannot be the name of a file. Keep to letters, digits, spaces, - and _."),
                    std::string(name));
    return {};
}

Status checkAssetPath(const Project& project, const std::string& path, AssetKind kind,
                      const std::string& ownPath = {}) {
    if (isAssetNameTaken(*project.files, path, ownPath))
        return fail(TR("Edits", "The name “{0}” is already in use."), nameOfAsset(path));
    if (assetKindOf(path) != kind)
        return fail(
            TR("Edits", "“{0}” is a name for an image, a sound or a font. Use an ending such as .txt or .json."),
            Path(path).filename().string());
    return {};
}

// True if any property named it.
bool replacePathIn(Fields& properties, const KindDescriptor& kind, const std::string& path,
                   const std::string& newPath) {
    bool isNamed = false;
    for (const PropertyDescriptor& property : kind.properties) {
        if ((property.kind != PropertyKind::Font && property.kind != PropertyKind::File) ||
            !sameName(containedPath(properties[property.id].text()).value_or(""), path))
            continue;
        isNamed = true;
        if (newPath.empty())
            properties.erase(property.id);
        else
            properties.set(property.id, newPath);
    }
    return isNamed;
}

// Gives the names of the objects that it changed, or whose instances it did.
std::vector<std::string> replacePathInProperties(Project& draft, const Catalogue& catalogue, const std::string& path,
                                                 const std::string& newPath) {
    const auto namesFile = [](const PropertyDescriptor& property) {
        return property.kind == PropertyKind::Font || property.kind == PropertyKind::File;
    };
    std::vector<std::string> users;
    for (Shared<ObjectType>& object : draft.objects) {
        const KindDescriptor* kind = catalogue.find(KindRole::Object, object->kind);
        if (kind == nullptr || std::none_of(kind->properties.begin(), kind->properties.end(), namesFile))
            continue;
        bool isUser = replacePathIn(object.edit().properties, *kind, path, newPath);
        editInstancesOf(draft, object->name, [&](PlacedInstance& instance) {
            isUser = replacePathIn(instance.properties, *kind, path, newPath) || isUser;
        });
        if (isUser)
            users.push_back(object->name);
    }
    return users;
}

} // namespace

std::string folderOfAssets(AssetKind kind) {
    return kind == AssetKind::Sound ? "assets/sounds/" : kind == AssetKind::Font ? "assets/fonts/" : "assets/data/";
}

std::string nameOfAsset(const std::string& path) {
    return assetKindOf(path) == AssetKind::Sound ? soundNameOf(path) : Path(path).filename().string();
}

std::string importAsset(Project& draft, std::string_view fileName, std::string bytes) {
    const Path wish = Path(fileName).filename();
    const AssetKind kind = assetKindOf(folderOfAssets(AssetKind::Data) + wish.string());
    std::string stem = safeFileName(wish.stem().string());
    if (stem.starts_with('.'))
        stem.front() = '_';
    const std::string start = folderOfAssets(kind) + stem;
    const std::string ending = lowerCase(wish.extension().string());
    std::string path = start + ending;
    for (int number = 2; isAssetNameTaken(*draft.files, path); ++number) {
        if (const Shared<std::string>* old = findFile(*draft.files, path); old != nullptr && **old == bytes)
            return path;
        path = start;
        path.append("-").append(std::to_string(number)).append(ending);
    }
    draft.files.edit().emplace(path, std::move(bytes));
    return path;
}

Result<std::string> addDataFile(Project& draft, std::string_view fileName) {
    std::string path = folderOfAssets(AssetKind::Data).append(fileName);
    if (!Path(path).has_extension())
        path += ".txt";
    return checkTypedAssetName(fileName)
        .and_then([&] { return checkAssetPath(draft, path, AssetKind::Data); })
        .map([&] {
            draft.files.edit().emplace(path, std::string());
            return path;
        });
}

Result<std::string> renameAsset(Project& draft, const Catalogue& catalogue, const std::string& path,
                                std::string_view newName) {
    if (!draft.files->contains(path) || newName == nameOfAsset(path))
        return path;
    const AssetKind kind = assetKindOf(path);
    const std::string ending = Path(path).extension().string();
    const std::string typedEnding = Path(newName).extension().string();
    std::string newPath = path.substr(0, path.rfind('/') + 1).append(newName);
    // The ending of a sound or a font says how it is encoded, which a new name does not change.
    if (kind == AssetKind::Data ? typedEnding.empty() : !sameName(typedEnding, ending))
        newPath += ending;

    return checkTypedAssetName(newName).and_then([&] { return checkAssetPath(draft, newPath, kind, path); }).map([&] {
        // The uses of a name that two sounds have stay with the one that keeps it.
        if (const auto referent = referentOfAsset(path); referent && !isAssetNameTaken(*draft.files, path, path))
            rewriteUses(draft, catalogue, *referent, referentOfAsset(newPath)->name);
        replacePathInProperties(draft, catalogue, path, newPath);
        auto file = draft.files.edit().extract(path);
        file.key() = newPath;
        draft.files.edit().insert(std::move(file));
        return newPath;
    });
}

void removeAsset(Project& draft, const Catalogue& catalogue, const std::string& path) {
    if (!draft.files->contains(path))
        return;
    replacePathInProperties(draft, catalogue, path, {});
    draft.files.edit().erase(path);
}

std::optional<Referent> referentOfAsset(const std::string& path) {
    const AssetKind kind = assetKindOf(path);
    if (kind == AssetKind::Sound)
        return Referent{Referent::Kind::Sound, soundNameOf(path)};
    return kind == AssetKind::Data ? std::optional(Referent{Referent::Kind::File, path}) : std::nullopt;
}

std::vector<std::string> objectsUsingAsset(const Project& project, const Catalogue& catalogue,
                                           const std::string& path) {
    Project trial = project;
    return replacePathInProperties(trial, catalogue, path, path);
}

} // namespace topple
