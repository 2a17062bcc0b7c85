#include "model/project_symbols.h"

namespace topple {

Symbols symbolsOf(const Project& project, const Catalogue& catalogue) {
    Symbols symbols;
    for (const KindDescriptor& kind : catalogue.kinds)
        if (kind.role == KindRole::AlwaysThere)
            symbols.objects.push_back({kind.id, &kind});
    for (size_t index = 0; index < project.objects.size(); ++index) {
        const ObjectType& object = *project.objects[index];
        ObjectSymbol symbol{object.name, catalogue.find(KindRole::Object, object.kind), object.id, index};
        for (const Variable& variable : object.variables)
            symbol.variables.push_back(symbolOf(variable, VariableSymbol::Lifetime::Instance));
        for (const Behavior& behavior : object.behaviors)
            symbol.behaviors.push_back(
                {behavior.name, catalogue.find(KindRole::Behavior, behavior.kind), symbol.behaviors.size()});
        symbols.objects.push_back(std::move(symbol));
    }
    for (const Variable& variable : project.variables)
        symbols.globals.push_back(symbolOf(variable, VariableSymbol::Lifetime::Global));
    for (const Shared<Sheet>& sheet : project.sheets)
        symbols.declareVariablesOf(*sheet);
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

} // namespace topple
