#include "engine/playback/trails.h"

#include "engine/world/world.h"

namespace topple {
namespace {

class TrailFollower {
public:
    explicit TrailFollower(const TrailWish& wish) : wish_(wish) {}

    void look(World& world, std::uint64_t frame) {
        const bool wantsAll = wish_.instances.empty() && wish_.objects.empty();
        for (Table& table : world.tables()) {
            if (!table.blueprint().isPlaced())
                continue;
            const bool wantsObject =
                std::count(wish_.objects.begin(), wish_.objects.end(), table.blueprint().object.id) > 0;
            for (Row row = 0; row < table.size(); ++row) {
                const Instance instance{table, row, {}};
                if (wantsAll
                        ? isSeen(instance, world)
                        : wantsObject || std::count(wish_.instances.begin(), wish_.instances.end(), instance.uid()) > 0)
                    note(instance, frame);
            }
        }
    }

    std::vector<Trail> take() { return std::move(trails_); }

private:
    static constexpr size_t kNoTrail = ~size_t{0};

    struct Followed {
        Vec2 position;
        size_t trail = kNoTrail; // Until it has moved.
    };

    // What stays put on the screen, such as a score, has no path through the layout.
    bool isSeen(Instance instance, const World& world) const {
        const LayerState& layer = world.layers()[instance.layer()];
        const auto known = followed_.find(instance.uid());
        return (known != followed_.end() && known->second.trail != kNoTrail) ||
               (instance[Column::Visible] != 0 && layer.isVisible && !layer.staysPut());
    }

    void note(Instance instance, std::uint64_t frame) {
        Followed& followed = followed_.try_emplace(instance.uid(), Followed{instance.position()}).first->second;
        if (followed.trail == kNoTrail) {
            if (followed.position == instance.position() || trails_.size() == kMostTrails)
                return;
            followed.trail = trails_.size();
            trails_.push_back({instance.uid(), instance.layer(), frame - 1, {followed.position}});
        }
        trails_[followed.trail].points.push_back(instance.position());
        trails_[followed.trail].last = instance.placement();
    }

    const TrailWish& wish_;
    std::unordered_map<Uid, Followed> followed_;
    std::vector<Trail> trails_;
};

} // namespace

bool Trail::goesAnywhere() const {
    constexpr double kLeastWay = 4;
    return std::any_of(points.begin(), points.end(),
                       [this](Vec2 point) { return length(point - points.front()) > kLeastWay; });
}

std::vector<Trail> followTrails(Playthrough& play, const TrailWish& wish, const ProgressCheck& goesOn) {
    TrailFollower follower(wish);
    const size_t layouts = play.game().layoutsEntered();
    const std::uint64_t first = play.frame();
    while (play.game().layoutsEntered() == layouts && play.game().halt() == nullptr) {
        follower.look(play.game().world(), play.frame());
        const std::uint64_t played = play.frame() - first;
        if (played >= wish.frames ||
            (goesOn && !goesOn(static_cast<double>(played) / static_cast<double>(wish.frames))))
            break;
        play.step();
        play.game().takeRequests();
    }
    return follower.take();
}

bool WhatIf::getReady(const ProgressCheck& goesOn) {
    if (!ready_)
        if (Result<Playthrough> play = Playthrough::open(*recording_, catalogue_, stopRequested_))
            ready_.emplace(std::move(*play));
    if (!ready_)
        return false;
    ready_->seek(from_, goesOn);
    if (ready_->game().halt() != nullptr)
        ready_.reset();
    return ready_ && ready_->playhead() == from_;
}

Result<WhatIf::Outcome> WhatIf::play(const Project* edited, const TrailWish& wish, const ProgressCheck& goesOn) {
    if (!getReady(goesOn))
        return fail(TR("Engine", "The game was stopped."));
    Playthrough play = *std::exchange(ready_, std::nullopt);
    if (edited != nullptr)
        if (const Status status = play.edit(*edited); !status)
            return fail(status.error());
    Outcome outcome{play.game().draw()};
    outcome.trails = followTrails(play, wish, goesOn);
    outcome.ending = play.game().draw();
    return outcome;
}

} // namespace topple
