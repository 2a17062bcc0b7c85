#include "model/project_symbols.h"

#include "model/assets.h"
#include "model/families.h"

namespace topple {

namespace {

template <class Member>
ObjectSymbol symbolOfMember(const Project& project, const Catalogue& catalogue, const Member& own,
                            const KindDescriptor* kind, size_t index) {
    const Member member = withInherited(
        project, Member{.id = own.id, .name = own.name, .variables = own.variables, .behaviors = own.behaviors});
    ObjectSymbol symbol{member.name, kind, member.id, index};
    for (const Variable& variable : member.variables)
        symbol.variables.push_back(symbolOf(variable, VariableSymbol::Lifetime::Instance));
    for (const Behavior& behavior : member.behaviors)
        symbol.behaviors.push_back(
            {behavior.name, catalogue.find(KindRole::Behavior, behavior.kind), symbol.behaviors.size()});
    for (const Family* family : familiesOf(project, member.name))
        symbol.families.push_back(family->name);
    return symbol;
}

// That of its members, if they agree.
const KindDescriptor* kindOfFamily(const Project& project, const Catalogue& catalogue, const Family& family) {
    std::set<const KindDescriptor*> kinds;
    for (const size_t index : objectsIn(project, family))
        kinds.insert(catalogue.find(KindRole::Object, project.objects[index]->kind));
    kinds.erase(nullptr);
    return kinds.size() == 1 ? *kinds.begin() : catalogue.find(KindRole::MixedFamily, "Family");
}

} // namespace

Symbols symbolsOf(const Project& project, const Catalogue& catalogue) {
    Symbols symbols;
    for (const KindDescriptor& kind : catalogue.kinds)
        if (kind.role == KindRole::AlwaysThere)
            symbols.objects.push_back({kind.id, &kind});
    for (size_t index = 0; index < project.objects.size(); ++index) {
        const ObjectType& object = *project.objects[index];
        symbols.objects.push_back(
            symbolOfMember(project, catalogue, object, catalogue.find(KindRole::Object, object.kind), index));
    }
    for (size_t index = 0; index < project.families.size(); ++index) {
        const Family& family = *project.families[index];
        symbols.objects.push_back(symbolOfMember(project, catalogue, family, kindOfFamily(project, catalogue, family),
                                                 project.objects.size() + index));
        symbols.objects.back().isFamily = true;
    }
    for (const Variable& variable : project.variables)
        symbols.globals.push_back(symbolOf(variable, VariableSymbol::Lifetime::Global));
    for (const Shared<Sheet>& sheet : project.sheets)
        symbols.declareContentsOf(*sheet);
    symbols.declareFunctionsObject();
    for (const std::string& path : assetsOfKind(*project.files, AssetKind::Sound))
        symbols.sounds.push_back(soundNameOf(path));
    symbols.dataFiles = assetsOfKind(*project.files, AssetKind::Data);
    symbols.layouts = namesOf(project.layouts);
    symbols.filters = namesOf(project.collisionFilters);
    symbols.assemblies = namesOf(project.assemblies);
    std::set<std::string> seenLayers;
    for (const Shared<Layout>& layout : project.layouts)
        for (const Shared<Layer>& layer : layout->layers)
            if (seenLayers.insert(nameKey(layer->name)).second)
                symbols.layers.push_back(layer->name);
    return symbols;
}

Scope scopeOfEvent(const Project& project, const Symbols& symbols, EventId event) {
    for (const Shared<Sheet>& sheet : project.sheets)
        if (const EventPath path = event ? pathOfEvent(*sheet, event) : EventPath(); !path.empty())
            return scopeAt(symbols, *sheet, path);
    return {&symbols};
}

} // namespace topple
