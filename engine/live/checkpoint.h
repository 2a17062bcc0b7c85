#pragma once

#include "engine/frame_loop.h"

namespace topple {

// A game at the moment when it leaves a layout. The next one gets a new Box2D world, so a game that goes on from here
// is the same game, bit for bit. No other moment allows that.
struct GameCheckpoint {
    Project project;
    size_t nextLayout = 0;
    std::uint64_t framesPlayed = 0;
    std::shared_ptr<const World::Keepsake> world;
    EventState state;
    Random random;
    GameClock clock;
    InputState input;
    StoredTexts stored;
    FrameEndRequests requested;
    std::vector<std::pair<InstanceKey, InstanceKey>> bumps;
    std::vector<std::pair<EventId, Errand>> errands;
    std::vector<std::shared_ptr<const Service>> services;
    std::vector<size_t> destructionWatchers; // Among the services.
    size_t bytes = 0;                        // Roughly.
};

std::shared_ptr<const GameCheckpoint> checkpointOf(FrameLoop& loop, size_t nextLayout);
// For a new loop of the checkpoint's project, before that is compiled.
void resumeFrom(const GameCheckpoint& checkpoint, FrameLoop& loop);

} // namespace topple
