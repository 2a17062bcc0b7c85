#include "importer/convert/conversion.h"

namespace topple {

NoCounterpart lackOf(std::string_view feature) {
    static const std::map<std::string_view, NoCounterpart> lacks{
        {"javascript", {ImportTopic::JavaScript, TR("Import", "Topple runs no JavaScript.")}},
        {"effects", {ImportTopic::Effects, TR("Import", "Topple has no shader or sound effects.")}},
        {"adverts", {ImportTopic::Adverts, TR("Import", "Topple shows no adverts, and sells nothing.")}},
        {"networking",
         {ImportTopic::Networking, TR("Import", "A Topple game does not reach the network or a browser.")}}};
    return lacks.at(feature);
}

const KnownBehavior* KnownObject::behaviorCalled(std::string_view sourceName) const {
    for (const KnownBehavior& behavior : behaviors)
        if (sameName(behavior.sourceName, sourceName))
            return &behavior;
    return nullptr;
}

NoCounterpart KnownObject::lack() const {
    if (const KindMapping* listed = MappingTables::builtIn().plugin(plugin);
        listed != nullptr && !listed->lacks.empty())
        return lackOf(listed->lacks);
    return {ImportTopic::AddOns, {TR("Import", "The plugin “{0}” has no counterpart."), plugin}};
}

const KnownObject* Conversion::object(std::string_view sourceName) const {
    const auto found = objects.find(nameKey(sourceName));
    return found != objects.end() ? &found->second : nullptr;
}

const KnownObject& Conversion::requiredObject(const std::string& sourceName) const {
    const KnownObject* found = object(sourceName);
    if (found == nullptr)
        throw NoCounterpart{ImportTopic::OtherRows, {TR("Checker", "There is no object “{0}”."), sourceName}};
    if (found->mapping == nullptr)
        throw found->lack();
    return *found;
}

const std::string& Conversion::helper(const std::string& id) {
    std::string& name = helperNames[id];
    if (name.empty()) {
        name = variableNames.fresh(functionNames.fresh(id));
        functionNames.reserve(name);
    }
    return name;
}

std::string Conversion::tagOfUid(const std::string& uid) {
    taggedUids.insert(uid);
    return "uid" + uid;
}

} // namespace topple
