#include "engine/live/edited_objects.h"

#include "model/families.h"

namespace topple {
namespace {

template <class Visit>
void forEachComponent(const Blueprint& blueprint, Visit visit) {
    if (blueprint.kind.kind != nullptr)
        visit(blueprint.kind);
    for (const Component& behavior : blueprint.behaviors)
        if (behavior.kind != nullptr)
            visit(behavior);
}

// Whether bodies that were built from the one would do for the other.
bool shapesAlike(const Component& a, const Component& b) {
    if (a.kind != b.kind || a.name != b.name)
        return false;
    if (a.kind == nullptr || a.properties == b.properties)
        return true;
    return !codeOf(*a.kind).ownShape && a.properties["global"] == b.properties["global"] &&
           a.properties["elements"] == b.properties["elements"];
}

bool fitsInPlaceOf(const Blueprint& now, const Blueprint& was) {
    const auto haveSameColumn = [](const Variable& a, const Variable& b) {
        return a.name == b.name && a.value.isText() == b.value.isText();
    };
    const std::vector<Variable>& variables = now.object.variables;
    return now.contours == was.contours && shapesAlike(now.kind, was.kind) &&
           std::equal(now.behaviors.begin(), now.behaviors.end(), was.behaviors.begin(), was.behaviors.end(),
                      shapesAlike) &&
           std::equal(variables.begin(), variables.end(), was.object.variables.begin(), was.object.variables.end(),
                      haveSameColumn);
}

ObjectType withValuesOf(const ObjectType& was, ObjectType now) {
    now.size = was.size;
    if (sameName(now.kind, was.kind))
        now.properties = was.properties;
    for (Variable& variable : now.variables)
        if (const Variable* old = findNamed(was.variables, variable.name);
            old != nullptr && old->value.isText() == variable.value.isText())
            variable.value = old->value;
    for (Behavior& behavior : now.behaviors)
        if (const Behavior* old = findNamed(was.behaviors, behavior.name);
            old != nullptr && sameName(old->kind, behavior.kind))
            behavior.properties = old->properties;
    return now;
}

double changedNumber(size_t column, double live, double was, double now) {
    const auto is = [column](Column wanted) { return column == static_cast<size_t>(wanted); };
    if (live != was && (is(Column::X) || is(Column::Y)))
        return live + (now - was);
    if (live != was && is(Column::Angle))
        return normalized(live + (now - was));
    if ((is(Column::Width) || is(Column::Height)) && live != was && std::isfinite(live * now / was))
        return live * now / was;
    return now;
}

void applyDifference(Instance live, const Table& was, const Table& now) {
    const Blueprint& blueprint = live.table.blueprint();
    for (size_t column = 0; column < blueprint.newRow.numbers.size(); ++column)
        if (double& number = live.table.numbers(column)[live.row]; *was.numbers(column) != *now.numbers(column))
            number = changedNumber(column, number, *was.numbers(column), *now.numbers(column));
    for (size_t column = 0; column < blueprint.newRow.texts.size(); ++column)
        if (was.text(column, 0) != now.text(column, 0))
            live.table.texts(column)[live.row] = now.text(column, 0);
    for (size_t column = 0; column < blueprint.newRow.lists.size(); ++column)
        if (was.list(column, 0) != now.list(column, 0))
            live.table.lists(column)[live.row] = now.list(column, 0);
    forEachComponent(blueprint, [&](const Component& component) {
        const KindCode& code = codeOf(*component.kind);
        for (size_t field = 0, column = component.base.states; field < code.states.size(); ++field, ++column)
            if (code.states[field].save(*was.states(column)) != code.states[field].save(*now.states(column)))
                live.table.states(column)[live.row] = *now.states(column);
        if (code.repair)
            code.repair(live.as(component));
    });
}

} // namespace

std::optional<std::vector<Blueprint>> blueprintsThatFit(const World& world, const Project& edited,
                                                        const Catalogue& catalogue) {
    std::vector<Blueprint> changed;
    const bool haveFamiliesChanged = edited.families != world.project().families;
    for (size_t index = 0; index < edited.objects.size(); ++index) {
        if (!haveFamiliesChanged && edited.objects[index] == world.project().objects[index])
            continue;
        const Blueprint& was = world.tables()[index].blueprint();
        changed.push_back(makeBlueprint(edited, was.type, catalogue, world.filters()));
        // Instances that wait in other layouts are repaired only by a rebuild.
        if (!fitsInPlaceOf(changed.back(), was) || (was.lifespan == Lifespan::Persistent && world.remembersLayouts()))
            return std::nullopt;
    }
    return changed;
}

EditedObjects::EditedObjects(World& world, const Project& before, const Catalogue& catalogue) {
    Project former = world.project();
    former.files = before.files;
    for (const Table& table : world.tables()) {
        const Blueprint& now = table.blueprint();
        const ObjectType* old = findById(before.objects, now.object.id);
        if (old == nullptr)
            continue;
        const ObjectType was = withInherited(before, *old);
        if (was == now.object)
            continue;
        former.objects[static_cast<size_t>(now.type)] = withValuesOf(was, now.object);
        formers_.emplace(now.type, Former{makeBlueprint(former, now.type, catalogue, world.filters()),
                                          renamesBetween(namesOf(was.variables), namesOf(now.object.variables)),
                                          renamesBetween(namesOf(was.behaviors), namesOf(now.object.behaviors))});
    }
}

void EditedObjects::update(Instance instance, const PlacedInstance& was, const PlacedInstance& now) const {
    const Blueprint& blueprint = instance.table.blueprint();
    const auto former = formers_.find(blueprint.type);
    const Blueprint& old = former != formers_.end() ? former->second.blueprint : blueprint;
    PlacedInstance renamed = was;
    if (former != formers_.end()) {
        for (const NameChange& change : former->second.variables)
            renamed.variables.rename(change.from, change.to);
        for (const NameChange& change : former->second.behaviors)
            renamed.behaviors.rename(change.from, change.to);
    }
    applyDifference(instance, startingTable(old, old.rowFor(renamed)), startingTable(blueprint, blueprint.rowFor(now)));
}

void EditedObjects::updateAllBut(Runtime& runtime, const std::set<Uid>& placed) const {
    for (const auto& [type, former] : formers_) {
        Table& table = runtime.world.table(type);
        const Blueprint& blueprint = table.blueprint();
        if (table.size() == 0)
            continue;
        const Table was = startingTable(former.blueprint, former.blueprint.newRow);
        const Table now = startingTable(blueprint, blueprint.newRow);
        // The size of an array, or its file, is read only as it begins.
        const bool beginsAgain = !blueprint.isPlaced() && codeOf(*blueprint.kind.kind).begin &&
                                 blueprint.kind.properties != former.blueprint.kind.properties;
        for (Row row = 0, count = table.size(); row < count; ++row) {
            if (const Instance instance{table, row, {}}; !placed.contains(instance.uid()))
                applyDifference(instance, was, now);
            if (beginsAgain)
                codeOf(*blueprint.kind.kind).begin(runtime, {table, row, {}});
        }
    }
}

Table startingTable(const Blueprint& blueprint, const RowValues& values) {
    Table table(blueprint);
    initializeInstance(table, table.add(values));
    return table;
}

} // namespace topple
