#include "model/project_upgrade.h"

#include "base/json.h"

namespace topple {
namespace {

void changeEachPart(Fields& project, const std::function<Data(const Data& entry)>& changed) {
    for (const char* key : {"objects", "assemblies", "layouts", "eventSheets"}) {
        Data::List entries = project[key].list();
        std::transform(entries.begin(), entries.end(), entries.begin(), changed);
        if (!entries.empty())
            project.set(key, std::move(entries));
    }
}

} // namespace

UpgradedProject upgradedProject(const Located& json, const PartLoader& loadPart, const Migrations& migrations) {
    Fields whole = json.data.fields();
    changeEachPart(whole, [&](const Data& entry) {
        const std::optional<std::string> path = entry.isText() && loadPart ? containedPath(entry.text()) : std::nullopt;
        if (!path)
            return entry;
        const PartSource source = loadPart(*path);
        Result<Data> part = source.bytes.and_then(parseJson);
        if (!part) {
            part.error().file = source.path;
            throw MalformedData{part.error()};
        }
        Fields fields = part->fields();
        fields.set(kPartPathKey, source.path);
        return Data(std::move(fields));
    });
    whole = upgraded({whole, json.path}, &Migration::project, migrations).fields();

    UpgradedProject result;
    changeEachPart(whole, [&](const Data& entry) {
        const Data& path = entry.fields()[kPartPathKey];
        if (!path.isText())
            return entry;
        Fields fields = entry.fields();
        fields.erase(kPartPathKey);
        result.parts[path.text()] = jsonLine(fields);
        return path;
    });
    result.json = std::move(whole);
    return result;
}

} // namespace topple
