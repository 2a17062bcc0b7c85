#include "engine/live/checkpoint.h"

namespace topple {
namespace {

size_t bytesKeptOf(Runtime& runtime) {
    constexpr size_t kBytesAtLeast = 8192;
    constexpr size_t kBytesPerDescendant = 40;
    size_t bytes = kBytesAtLeast + runtime.world.descendants().uids.size() * kBytesPerDescendant +
                   runtime.world.joints().size() * sizeof(Joint) +
                   runtime.state.memories.size() * 2 * sizeof(ConditionMemory);
    runtime.world.forEachKeptTable([&](const Table& table) {
        if (table.blueprint().lifespan != Lifespan::Layout)
            bytes += bytesHeldBy(table, 0, table.size());
    });
    for (const auto& [key, text] : runtime.host.stored())
        bytes += key.size() + text.size();
    for (const std::string& text : runtime.state.texts)
        bytes += text.size();
    for (const Wait& wait : runtime.state.waits)
        bytes += wait.bytes();
    return bytes;
}

} // namespace

std::shared_ptr<const GameCheckpoint> checkpointOf(FrameLoop& loop, size_t nextLayout) {
    Runtime& runtime = loop.runtime;
    GameCheckpoint checkpoint{.project = loop.project(),
                              .nextLayout = nextLayout,
                              .framesPlayed = loop.framesPlayed,
                              .world = runtime.world.keepsake(),
                              .state = runtime.state,
                              .random = runtime.random,
                              .clock = runtime.clock,
                              .input = runtime.input,
                              .stored = runtime.host.stored(),
                              .requested = runtime.requested,
                              .bumps = runtime.bumps,
                              .errands = runtime.errands,
                              .bytes = bytesKeptOf(runtime)};
    for (const auto& [spec, service] : runtime.services)
        checkpoint.services.push_back(spec->copy(*service));
    for (const Service* watcher : runtime.destructionWatchers)
        for (size_t index = 0; index < runtime.services.size(); ++index)
            if (runtime.services[index].second.get() == watcher)
                checkpoint.destructionWatchers.push_back(index);
    return std::make_shared<const GameCheckpoint>(std::move(checkpoint));
}

void resumeFrom(const GameCheckpoint& checkpoint, FrameLoop& loop) {
    Runtime& runtime = loop.runtime;
    loop.framesPlayed = checkpoint.framesPlayed;
    runtime.world.takeUp(*checkpoint.world);
    runtime.state = checkpoint.state;
    runtime.random = checkpoint.random;
    runtime.clock = checkpoint.clock;
    runtime.input = checkpoint.input;
    runtime.host = HostLink(checkpoint.stored);
    runtime.requested = checkpoint.requested;
    runtime.bumps = checkpoint.bumps;
    runtime.errands = checkpoint.errands;
    for (size_t index = 0; index < runtime.services.size(); ++index) {
        auto& [spec, service] = runtime.services[index];
        service = spec->copy(*checkpoint.services[index]);
    }
    for (const size_t index : checkpoint.destructionWatchers)
        runtime.destructionWatchers.push_back(runtime.services[index].second.get());
}

} // namespace topple
