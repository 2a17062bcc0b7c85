#include "engine/live/live_edit.h"

#include "engine/live/edited_layout.h"
#include "engine/live/edited_objects.h"
#include "engine/playback/saved_game.h"
#include "model/project_symbols.h"

namespace topple {
namespace {

template <class Parts>
bool haveSameNames(const Parts& a, const Parts& b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                      [](const auto& x, const auto& y) { return x->id == y->id && x->name == y->name; });
}

bool haveSameFrame(const Project& a, const Project& b) {
    PhysicsSettings physics = a.physics;
    physics.gravity = b.physics.gravity;
    const auto haveSameLayers = [](const Shared<Layout>& x, const Shared<Layout>& y) {
        return haveSameNames(x->layers, y->layers);
    };
    const auto haveSameMembers = [](const Shared<Family>& x, const Shared<Family>& y) {
        return x->members == y->members && namesOf(x->variables) == namesOf(y->variables) &&
               namesOf(x->behaviors) == namesOf(y->behaviors);
    };
    return a.viewport == b.viewport && physics == b.physics && a.collisionGroups == b.collisionGroups &&
           a.collisionFilters == b.collisionFilters && a.containers == b.containers && haveSameAssets(a, b) &&
           haveSameNames(a.objects, b.objects) && haveSameNames(a.families, b.families) &&
           haveSameNames(a.layouts, b.layouts) &&
           std::equal(a.layouts.begin(), a.layouts.end(), b.layouts.begin(), haveSameLayers) &&
           std::equal(a.families.begin(), a.families.end(), b.families.begin(), haveSameMembers);
}

template <class Symbol>
void redeclareAll(EventState& state, const std::vector<Symbol>& before, const std::vector<Symbol>& now) {
    const std::vector<NameChange> changes = renamesBetween(namesOf(before), namesOf(now));
    for (const Symbol& symbol : now) {
        // The first of a name speaks for all.
        if (!symbol.name.empty() && findNamed(now, symbol.name) != &symbol)
            continue;
        Symbol was = symbol;
        for (const NameChange& change : changes)
            if (change.to == symbol.name)
                was = *findNamed(before, change.from);
        // Even one that is new may find the value of an earlier one of its name.
        state.redeclare(was, symbol);
    }
}

void redeclareVariables(EventState& state, const Symbols& before, const Symbols& now) {
    redeclareAll(state, before.globals, now.globals);
    redeclareAll(state, before.groups, now.groups);
    for (const auto& [declaration, local] : now.locals)
        if (const auto was = before.locals.find(declaration); was != before.locals.end())
            state.redeclare(was->second, local);
}

std::optional<size_t> indexOfLayout(const Project& project, LayoutId id) {
    for (size_t index = 0; index < project.layouts.size(); ++index)
        if (project.layouts[index]->id == id)
            return index;
    return std::nullopt;
}

std::unique_ptr<FrameLoop> rebuilt(FrameLoop& old, const Project& edited, size_t layout) {
    Runtime& was = old.runtime;
    auto loop = std::make_unique<FrameLoop>(edited, old.catalogue, was.options);
    Runtime& runtime = loop->runtime;
    loop->framesPlayed = old.framesPlayed;
    loop->waitingInput = std::move(old.waitingInput);
    loop->keepsCheckpoints = old.keepsCheckpoints;
    runtime.input = was.input;
    runtime.host = was.host;
    for (size_t index = 0; index < runtime.services.size(); ++index)
        if (std::unique_ptr<Service> carried = was.services[index].second->carriedOver())
            runtime.services[index].second = std::move(carried);
    FrameEndRequests requested = was.requested;
    if (requested.layout)
        requested.layout = indexOfLayout(edited, old.project().layouts[*requested.layout]->id);

    was.world.adoptNames(edited);
    loop->guarded([&] {
        loop->compile();
        loop->switchTo(layout);
        restoreGame(runtime, {layout, wholeStateOf(was)});
    });
    loop->layoutsEntered = old.layoutsEntered;
    runtime.requested = std::move(requested);
    runtime.world.descendants().uids.merge(was.world.descendants().uids);
    runtime.world.descendants().jointSerials.merge(was.world.descendants().jointSerials);
    return loop;
}

} // namespace

Status applyLiveEdit(std::unique_ptr<FrameLoop>& loop, const Project& edited) {
    const std::optional<size_t> layout = indexOfLayout(edited, loop->layout().id);
    if (!layout)
        return fail(TR("Engine", "The layout “{0}” is being played, and is no longer in the project."),
                    loop->layout().name);
    if (loop->halt)
        return {};
    const Project before = loop->project();
    Symbols symbols = symbolsOf(edited, loop->catalogue);
    redeclareVariables(loop->runtime.state, loop->symbols, symbols);

    std::optional<std::vector<Blueprint>> blueprints =
        haveSameFrame(before, edited) ? blueprintsThatFit(loop->runtime.world, edited, loop->catalogue) : std::nullopt;
    if (blueprints) {
        loop->runtime.world.adopt(edited, std::move(*blueprints));
        loop->symbols = std::move(symbols);
        loop->guarded([&] { loop->compile(); });
    } else {
        loop = rebuilt(*loop, edited, *layout);
    }
    loop->guarded([&] {
        followLayoutEdit(*loop, before, EditedObjects(loop->runtime.world, before, loop->catalogue));
        for (const auto& simulation : loop->runtime.simulations)
            simulation->followEdit(before, edited);
    });
    return {};
}

} // namespace topple
