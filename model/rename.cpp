#include "model/rename.h"

#include "base/json.h"
#include "model/event_names.h"
#include "model/family_edits.h"
#include "model/filter_uses.h"
#include "model/game_test.h"
#include "model/global_layers.h"
#include "model/part_edits.h"
#include "model/project_symbols.h"
#include "model/sheet_uses.h"
#include "model/traits.h"
#include <set>

namespace topple {
namespace {

using Kind = Referent::Kind;

// These never stand bare in an expression.
bool isFreeText(Kind kind) {
    return kind == Kind::Layout || kind == Kind::Layer || kind == Kind::Filter || kind == Kind::Assembly;
}

Status requireFree(const std::vector<std::string>& names, const std::string& oldName, const std::string& newName) {
    if (trimmed(newName).empty())
        return fail(TR("Checker", "Type a name."));
    const auto isNewName = [&](const std::string& name) { return sameName(name, newName); };
    if (!sameName(oldName, newName) && std::any_of(names.begin(), names.end(), isNewName))
        return fail(TR("Edits", "The name “{0}” is already in use."), newName);
    return {};
}

// The names of the locals that the given one could hide, be hidden by, or stand beside.
std::vector<std::string> localsAround(const Project& project, const Symbols& symbols, EventId declaration) {
    std::vector<std::string> names;
    for (const Shared<Sheet>& sheet : project.sheets) {
        EventPath parent = pathOfEvent(*sheet, declaration);
        if (parent.empty())
            continue;
        parent.pop_back();
        for (const auto& [id, local] : symbols.locals) {
            const EventPath other = pathOfEvent(*sheet, id);
            if (other.empty())
                continue;
            const auto [restOfOurs, restOfTheirs] =
                std::mismatch(parent.begin(), parent.end(), other.begin(), other.end() - 1);
            if (restOfOurs == parent.end() || restOfTheirs == other.end() - 1)
                names.push_back(local.name);
        }
    }
    return names;
}

// Those of the functions that a local stands in. A global could be hidden by any.
std::vector<std::string> parametersAround(const Project& project, const Symbols& symbols, EventId declaration) {
    std::vector<std::string> names;
    const Sheet* sheet = symbols.locals.contains(declaration) ? sheetOfEvent(project, declaration) : nullptr;
    const FunctionSymbol* enclosing =
        sheet != nullptr ? scopeAt(symbols, *sheet, pathOfEvent(*sheet, declaration)).function : nullptr;
    for (const FunctionSymbol& function : symbols.functions)
        if (sheet == nullptr || &function == enclosing)
            for (const VariableSymbol& parameter : function.parameters)
                names.push_back(parameter.name);
    return names;
}

bool isTrait(Kind kind) {
    return kind == Kind::Behavior || kind == Kind::InstanceVariable;
}

Trait traitOf(const Referent& referent) {
    return referent.kind == Kind::Behavior ? Trait::Behavior : Trait::Variable;
}

// A new trait of a family may have a name that a member uses: the two are then one.
std::vector<std::string> rivalsOfTrait(const Project& project, const Symbols& symbols, const Referent& referent) {
    std::vector<std::string> rivals;
    for (const std::string& holder : holdersSharing(project, referent.object, traitOf(referent), referent.name)) {
        const ObjectSymbol* owner = symbols.findObject(holder);
        if (owner == nullptr)
            continue;
        if (owner->kind != nullptr)
            for (const ExpressionDescriptor& expression : owner->kind->expressions)
                rivals.push_back(expression.name);
        if (!referent.name.empty() || holder == referent.object)
            for (const auto& names : {namesOf(owner->variables), namesOf(owner->behaviors)})
                rivals.insert(rivals.end(), names.begin(), names.end());
    }
    return rivals;
}

// The names that it must differ from, so that no reference changes its meaning.
std::vector<std::string> rivalsOf(const Project& project, const Symbols& symbols, const Referent& referent) {
    std::vector<std::string> rivals;
    const auto add = [&](const std::vector<std::string>& names) {
        rivals.insert(rivals.end(), names.begin(), names.end());
    };
    if (referent.kind == Kind::Layout) {
        add(symbols.layouts);
    } else if (referent.kind == Kind::Filter) {
        add(symbols.filters);
    } else if (referent.kind == Kind::Assembly) {
        add(symbols.assemblies);
    } else if (referent.kind == Kind::Object || referent.kind == Kind::Variable) {
        add(namesOf(symbols.objects));
        add(namesOf(symbols.globals));
        if (referent.kind == Kind::Variable)
            add(parametersAround(project, symbols, referent.declaration));
        if (symbols.locals.contains(referent.declaration))
            add(localsAround(project, symbols, referent.declaration));
        else if (referent.kind == Kind::Variable)
            for (const auto& [id, local] : symbols.locals)
                rivals.push_back(local.name);
    } else if (isTrait(referent.kind)) {
        add(rivalsOfTrait(project, symbols, referent));
    }
    return rivals;
}

// Through includes too.
std::set<std::string> layoutsReaching(const Project& project, const Sheet& sheet) {
    std::set<std::string> layouts;
    std::vector<const Sheet*> sheets{&sheet};
    for (size_t index = 0; index < sheets.size(); ++index) {
        for (std::string& layout : layoutsRunning(project, *sheets[index]))
            layouts.insert(std::move(layout));
        for (const std::string& name : sheetsIncluding(project, *sheets[index]))
            if (const Sheet* outer = findNamed(project.sheets, name);
                std::find(sheets.begin(), sheets.end(), outer) == sheets.end())
                sheets.push_back(outer);
    }
    return layouts;
}

// In the sheets that those layouts run, and no other layout with a layer of the old name does.
void rewriteLayerInOwnSheets(Project& draft, const Catalogue& catalogue, const std::string& oldName,
                             const std::string& newName, const std::set<std::string>& renamedLayouts) {
    Project rewritten = draft;
    rewriteUses(rewritten, catalogue, {Kind::Layer, oldName}, newName);
    for (size_t index = 0; index < draft.sheets.size(); ++index) {
        std::set<std::string> users = layoutsReaching(draft, *draft.sheets[index]);
        std::erase_if(users, [&](const std::string& name) {
            return !indexOfName(findNamed(draft.layouts, name)->layers, oldName);
        });
        if (!users.empty() && std::includes(renamedLayouts.begin(), renamedLayouts.end(), users.begin(), users.end()))
            draft.sheets[index] = rewritten.sheets[index];
    }
}

template <class Part>
void renamePart(Part& part, const std::string& newName) {
    part.name = newName;
    part.file.path.clear();
}

template <class Item>
void renameAmong(std::vector<Item>& items, const std::string& oldName, const std::string& newName) {
    if (const auto index = indexOfName(items, oldName))
        items[*index].name = newName;
}

void renameTrait(Project& draft, const Referent& referent, const std::string& newName) {
    const bool isBehavior = referent.kind == Kind::Behavior;
    for (const std::string& holder : holdersSharing(draft, referent.object, traitOf(referent), referent.name)) {
        editHolder(draft, holder, [&](ObjectType& object) {
            if (isBehavior)
                renameAmong(object.behaviors, referent.name, newName);
            else
                renameAmong(object.variables, referent.name, newName);
        });
        editInstancesOf(draft, holder, [&](PlacedInstance& instance) {
            (isBehavior ? instance.behaviors : instance.variables).rename(referent.name, newName);
        });
    }
}

void renameHolder(Project& draft, const std::string& oldName, const std::string& newName) {
    if (const auto object = indexOfName(draft.objects, oldName)) {
        renamePart(draft.objects[*object].edit(), newName);
        editInstancesOf(draft, oldName, [&](PlacedInstance& instance) { instance.object = newName; });
    } else if (const auto family = indexOfName(draft.families, oldName)) {
        draft.families[*family].edit().name = newName;
    }
    replaceMemberName(draft, oldName, newName);
}

void renameVariable(Project& draft, const Referent& referent, const std::string& newName) {
    if (!referent.declaration)
        renameAmong(draft.variables, referent.name, newName);
    for (Shared<Sheet>& sheet : draft.sheets)
        if (findEvent(*sheet, referent.declaration) != nullptr)
            editEvent(sheet.edit(), referent.declaration)->variable.name = newName;
}

void renameDeclaration(Project& draft, const Catalogue& catalogue, const Referent& referent,
                       const std::string& newName) {
    if (referent.kind == Kind::Variable) {
        renameVariable(draft, referent, newName);
    } else if (referent.kind == Kind::Filter) {
        renameAmong(draft.collisionFilters, referent.name, newName);
        replaceFilterUses(draft, catalogue, referent.name, newName);
    } else if (referent.kind == Kind::Assembly) {
        if (const auto assembly = indexOfName(draft.assemblies, referent.name))
            renamePart(draft.assemblies[*assembly].edit(), newName);
    } else if (isTrait(referent.kind)) {
        renameTrait(draft, referent, newName);
    } else if (referent.kind == Kind::Object) {
        renameHolder(draft, referent.name, newName);
    } else if (const auto layout = indexOfName(draft.layouts, referent.name); layout && referent.kind == Kind::Layout) {
        renamePart(draft.layouts[*layout].edit(), newName);
        if (sameName(draft.firstLayout, referent.name))
            draft.firstLayout = newName;
    }
}

} // namespace

Status rename(Project& draft, const Catalogue& catalogue, const Referent& referent, const std::string& newName) {
    if (newName == referent.name)
        return {};
    return checkNewName(draft, catalogue, referent, newName).map([&] {
        if (referent.kind == Kind::Variable)
            makeRoomForVariable(draft, catalogue, newName);
        rewriteUses(draft, catalogue, referent, newName);
        renameDeclaration(draft, catalogue, referent, newName);
    });
}

Status renameLayer(Project& draft, const Catalogue& catalogue, LayoutId layout, LayerId layer,
                   const std::string& newName) {
    const Layout* owner = findById(draft.layouts, layout);
    if (owner == nullptr || findById(owner->layers, layer) == nullptr)
        return {};
    const std::string oldName = findById(owner->layers, layer)->name;
    std::vector<std::string> layouts = layoutsBorrowing(draft, *findById(owner->layers, layer));
    std::vector<std::string> rivals = namesOf(owner->layers);
    for (const std::string& borrower : layouts)
        for (const Shared<Layer>& each : findNamed(draft.layouts, borrower)->layers)
            rivals.push_back(each->name);
    std::set<std::string> renamedLayouts(layouts.begin(), layouts.end());
    renamedLayouts.insert(owner->name);
    return requireFree(rivals, oldName, newName).map([&] {
        if (layoutsWithoutLayer(draft, oldName).size() + layouts.size() + 1 == draft.layouts.size())
            rewriteUses(draft, catalogue, {Kind::Layer, oldName}, newName);
        else
            rewriteLayerInOwnSheets(draft, catalogue, oldName, newName, renamedLayouts);
        editById(editById(draft.layouts, layout)->layers, layer)->name = newName;
        for (const std::string& borrower : layouts) {
            std::vector<Shared<Layer>>& layers = draft.layouts[*indexOfName(draft.layouts, borrower)].edit().layers;
            if (const auto index = indexOfName(layers, oldName))
                layers[*index].edit().name = newName;
        }
    });
}

Status renameSheet(Project& draft, SheetId sheet, const std::string& newName) {
    const Sheet* found = findById(draft.sheets, sheet);
    if (found == nullptr || found->name == newName)
        return {};
    const std::string oldName = found->name;
    return requireFree(namesOf(draft.sheets), oldName, newName).map([&] {
        renamePart(*editById(draft.sheets, sheet), newName);
        for (Shared<Layout>& layout : draft.layouts)
            if (sameName(layout->eventSheet, oldName))
                layout.edit().eventSheet = newName;
        renameSheetInIncludes(draft, oldName, newName);
    });
}

Status checkNewName(const Project& project, const Catalogue& catalogue, const Referent& referent,
                    const std::string& newName) {
    if (!isFreeText(referent.kind))
        if (auto fault = faultInName(newName))
            return fail(Error{.cause = std::move(*fault)});
    return requireFree(rivalsOf(project, symbolsOf(project, catalogue), referent), referent.name, newName);
}

void makeRoomForVariable(Project& draft, const Catalogue& catalogue, const std::string& name) {
    const KindDescriptor& system = *catalogue.find(KindRole::AlwaysThere, "System");
    if (const ExpressionDescriptor* builtIn = findNamed(system.expressions, name))
        rewriteUses(draft, catalogue, {Kind::BareBuiltIn, name}, "System." + builtIn->name);
}

} // namespace topple
