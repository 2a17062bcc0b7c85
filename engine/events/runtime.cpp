#include "engine/events/runtime.h"

#include "engine/events/causes.h"
#include "engine/events/nodes.h"

namespace topple {

namespace {

void beginInstance(Runtime& runtime, Instance instance) {
    runtime.noteGrowth(instance);
    const auto begin = [&](const Component& component) {
        if (component.kind != nullptr && codeOf(*component.kind).begin)
            codeOf(*component.kind).begin(runtime, instance.as(component));
    };
    begin(instance.table.blueprint().kind);
    std::for_each(instance.table.blueprint().behaviors.begin(), instance.table.blueprint().behaviors.end(), begin);
}

} // namespace

Runtime::Runtime(const Project& project, const Catalogue& catalogue, const GameOptions& gameOptions)
    : options(gameOptions),
      world(project, catalogue),
      picks(world),
      random(gameOptions.seed),
      host(std::move(options.stored)) {
    for (const KindDescriptor& kind : catalogue.kinds)
        for (const ServiceSpec& spec : codeOf(kind).services)
            if (std::none_of(services.begin(), services.end(),
                             [&](const auto& each) { return each.first->type == spec.type; }))
                services.emplace_back(&spec, spec.make());
}

Service& Runtime::serviceOfType(const void* type) {
    for (const auto& [spec, service] : services)
        if (spec->type == type)
            return *service;
    throw std::logic_error("No kind declares this service.");
}

std::optional<Instance> Runtime::instanceAtCursor(Pickable type) const {
    const std::optional<Row> row = picks.of(type).count > 0 ? rowAtCursor(type) : std::nullopt;
    return row ? std::optional(world.instance(type, *row)) : std::nullopt;
}

std::optional<Instance> Runtime::partnerOrFirst(Instance self, Pickable type) const {
    const std::vector<TypeIndex>& partners = self.table.blueprint().partners;
    if (std::find(partners.begin(), partners.end(), type) != partners.end())
        return world.instance(type, self.row);
    const Pick pick = picks.of(type);
    return pick.count > 0 ? std::optional(world.instance(type, picks.rowAt(pick, 0))) : std::nullopt;
}

std::vector<Instance> Runtime::picked(Pickable type) const {
    const Pick pick = picks.of(type);
    std::vector<Instance> instances;
    instances.reserve(pick.count);
    for (size_t position = 0; position < pick.count; ++position)
        instances.push_back(world.instance(type, picks.rowAt(pick, position)));
    return instances;
}

bool Runtime::pickOnly(Pickable type, const std::vector<Instance>& instances) {
    const size_t offset = picks.reserve(instances.size());
    size_t count = 0;
    for (const Instance& instance : instances)
        if (const std::optional<Row> row = world.rowIn(type, instance))
            picks.list(offset)[count++] = *row;
    picks.setList(type, offset, count);
    return count > 0;
}

std::optional<Instance> Runtime::create(Pickable type, size_t layer, Vec2 position, Degrees angle) {
    constexpr size_t kStepsToCreate = 10;
    const Roster& roster = world.roster(type);
    if (roster.members.empty())
        return std::nullopt;
    const Blueprint& blueprint = roster.members[roster.isFamily ? random.index(roster.members.size()) : 0]->blueprint();
    if (blueprint.kind.kind == nullptr)
        return std::nullopt;
    spend(kStepsToCreate * (1 + blueprint.partners.size()));
    const Instance created = world.instance(blueprint.type, world.create(blueprint.type, layer, position, angle));
    beginInstance(*this, created);
    for (const TypeIndex partner : blueprint.partners)
        beginInstance(*this, world.instance(partner, created.row));
    fire(cause::kCreated, created);
    for (const TypeIndex partner : blueprint.partners)
        fire(cause::kCreated, world.instance(partner, created.row));
    return created;
}

void Runtime::welcome(const std::vector<InstanceKey>& created) {
    for (const InstanceKey key : created)
        beginInstance(*this, world.find(key).value());
    for (const InstanceKey key : created) {
        if (const std::optional<Instance> instance = world.find(key))
            fire(cause::kCreated, *instance);
        if (!isInEvent())
            world.settle();
    }
}

void Runtime::destroy(Instance instance) {
    const Blueprint& blueprint = instance.table.blueprint();
    if (!world.destroy(blueprint.type, instance.row))
        return;
    const auto announce = [&](TypeIndex type) {
        const Instance destroyed = world.instance(type, instance.row);
        fire(cause::kDestroyed, destroyed);
        // NOLINTNEXTLINE(modernize-loop-convert): a watcher may add another.
        for (size_t index = 0; index < destructionWatchers.size(); ++index)
            destructionWatchers[index]->noteDestroyed(*this, destroyed);
    };
    announce(blueprint.type);
    std::for_each(blueprint.partners.begin(), blueprint.partners.end(), announce);
}

double Runtime::beginErrand(Instance self) {
    const Errand errand{++state.lastTicket, self.key(), self.base.component};
    if (runningStep != nullptr && runningStep->isAwaited)
        errands.emplace_back(runningStep->event, errand);
    return errand.ticket;
}

GameNotice Runtime::noticeHere(Message cause) const {
    if (runningStep == nullptr)
        return {std::move(cause)};
    const Sheet* sheet = findById(world.project().sheets, runningStep->sheet);
    Message where(sheet != nullptr ? sheet->name : std::string());
    if (const int number = runningStep->eventNumber; number > 0)
        where = {TR("Checker", "{0}, {1}"), where, Message(TR("Checker", "event {0}"), std::to_string(number))};
    return {{TR("Files", "{0}: {1}"), std::move(where), std::move(cause)},
            {.sheet = runningStep->sheet, .event = runningStep->event, .instruction = runningStep->instruction}};
}

GameNotice Runtime::noticeOf(const GameHalt& halt) const {
    if (!halt.object)
        return noticeHere(halt.cause);
    const Blueprint& blueprint = world.tables()[static_cast<size_t>(*halt.object)].blueprint();
    std::string name = blueprint.object.name;
    if (halt.component > 0)
        name.append(".").append(blueprint.behaviors[halt.component - 1].name);
    return {{TR("Files", "{0}: {1}"), name, halt.cause}, {.object = blueprint.object.id}};
}

} // namespace topple
