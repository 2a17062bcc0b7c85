#include "model/duplicates.h"

#include "model/assembly_edits.h"
#include "model/event_names.h"
#include "model/global_layers.h"
#include "model/part_edits.h"
#include "model/project_symbols.h"

namespace topple {
namespace {

template <class Part, class IdType>
IdType insertCopy(std::vector<Shared<Part>>& parts, IdType original, Part copy) {
    copy.file.path.clear();
    const auto place =
        std::find_if(parts.begin(), parts.end(), [&](const Shared<Part>& part) { return part->id == original; });
    return (*parts.emplace(place + 1, std::move(copy)))->id;
}

// All that can stand bare in an expression.
std::vector<std::string> bareNamesIn(const Symbols& symbols) {
    std::vector<std::string> names = namesOf(symbols.objects);
    for (const VariableSymbol& global : symbols.globals)
        names.push_back(global.name);
    for (const auto& [id, local] : symbols.locals)
        names.push_back(local.name);
    for (const FunctionSymbol& function : symbols.functions)
        for (const VariableSymbol& parameter : function.parameters)
            names.push_back(parameter.name);
    return names;
}

// `symbols` are those of the project with the copy in the original's place, where its names mean its own variables.
void numberGlobalsOfCopy(Sheet& copy, const Symbols& symbols) {
    std::vector<std::string> taken = bareNamesIn(symbols);
    std::vector<Replacement> replacements;
    const Sheet before = copy;
    for (Shared<Event>& event : copy.events) {
        if (event->kind != EventKind::Variable)
            continue;
        const Referent global{.kind = Referent::Kind::Variable, .name = event->variable.name, .declaration = event->id};
        taken.push_back(unusedName(global.name, taken, ""));
        for (const Reference& reference : findReferences(before, symbols, global))
            replacements.push_back({reference, taken.back()});
        event.edit().variable.name = taken.back();
    }
    rewriteReferences(copy, std::move(replacements));
}

} // namespace

LayoutId duplicateLayout(Project& draft, LayoutId id) {
    const Layout* original = findById(draft.layouts, id);
    if (original == nullptr)
        return {};
    Layout copy = withFreshIds(*original);
    copy.name = unusedName(copy.name, namesOf(draft.layouts), " ");
    turnGlobalLayersIntoBorrowed(copy);
    return insertCopy(draft.layouts, id, std::move(copy));
}

SheetId duplicateSheet(Project& draft, const Catalogue& catalogue, SheetId id) {
    const Sheet* original = findById(draft.sheets, id);
    if (original == nullptr)
        return {};
    Sheet copy = *original;
    copy.id = SheetId::random();
    copy.name = unusedName(copy.name, namesOf(draft.sheets), " ");
    for (Shared<Event>& event : copy.events)
        renewIds(event.edit());
    giveUnusedNames(copy.events, symbolsOf(draft, catalogue));

    Project withCopy = draft;
    *editById(withCopy.sheets, id) = copy;
    numberGlobalsOfCopy(copy, symbolsOf(withCopy, catalogue));
    return insertCopy(draft.sheets, id, std::move(copy));
}

ObjectId duplicateObject(Project& draft, const Catalogue& catalogue, ObjectId id) {
    const ObjectType* original = findById(draft.objects, id);
    if (original == nullptr)
        return {};
    ObjectType copy = *original;
    copy.id = ObjectId::random();
    copy.name = unusedName(copy.name, bareNamesIn(symbolsOf(draft, catalogue)), "");
    const auto isOriginal = [&](const std::string& member) { return sameName(member, original->name); };
    for (Shared<Family>& family : draft.families)
        if (std::any_of(family->members.begin(), family->members.end(), isOriginal))
            family.edit().members.push_back(copy.name);
    return insertCopy(draft.objects, id, std::move(copy));
}

} // namespace topple
