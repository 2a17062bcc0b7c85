#include "engine/devices/snapshots.h"

#include "engine/events/declare.h"
#include "engine/world/drawing.h"

namespace topple {
namespace {

constexpr Cause kSnapshotTaken;
constexpr std::string_view kSnapshotPrefix = "snapshot:"; // No path has a colon.

bool isSnapshotName(const std::string& image) {
    return image.starts_with(kSnapshotPrefix);
}

class Snapshots final : public Service {
public:
    static constexpr size_t kMostKept = 16;

    void request() { isRequested_ = true; }
    std::string latestName() const { return count_ > 0 ? std::string(kSnapshotPrefix) + std::to_string(count_) : ""; }

    std::shared_ptr<const DrawList> find(const std::string& name) const {
        const auto found =
            std::find_if(kept_.begin(), kept_.end(), [&](const Kept& each) { return each.name == name; });
        return found != kept_.end() ? found->picture : nullptr;
    }

    void after(Runtime& runtime, Phase phase) override {
        if (phase != Phase::Look || !std::exchange(isRequested_, false))
            return;
        DrawList picture = drawWorld(runtime.world, {});
        // Or one that is taken in every frame would hold all before it.
        for (DrawLayer& layer : picture.layers)
            std::erase_if(layer.items, [&](const DrawItem& item) {
                return item.figure == Figure::Image && item.resource < picture.images.size() &&
                       isSnapshotName(picture.images[item.resource]);
            });
        if (kept_.size() == kMostKept)
            kept_.erase(kept_.begin());
        ++count_;
        kept_.push_back({latestName(), std::make_shared<const DrawList>(std::move(picture))});
        runtime.fire(kSnapshotTaken);
    }

    // The pictures stay with the running game, so a loaded one counts on from the higher number.
    Data saved() const override {
        return count_ > 0 || isRequested_ ? Fields{{"count", static_cast<double>(count_)}, {"requested", isRequested_}}
                                          : Data();
    }
    void restore(Runtime& /*runtime*/, const Data& saved) override {
        if (const double count = saved.fields()["count"].number(); count > 0 && count < 1e15)
            count_ = std::max(count_, static_cast<std::uint64_t>(count));
        isRequested_ = saved.fields()["requested"].flag();
    }
    std::unique_ptr<Service> carriedOver() const override { return std::make_unique<Snapshots>(*this); }

private:
    struct Kept {
        std::string name;
        std::shared_ptr<const DrawList> picture;
    };

    std::vector<Kept> kept_;
    std::uint64_t count_ = 0;
    bool isRequested_ = false;
};

} // namespace

void declareSnapshots(KindBuilder& system) {
    system.category(TR("System", "View"));
    system.service<Snapshots>("snapshots");
    system.action(
        {"take-snapshot", TR("System", "Take snapshot"), TR("System", "Take a snapshot"),
         TR("System",
            "When this frame ends, takes a picture of the view, which a sprite can show. The last 16 are kept until the game is closed.")},
        Parameters(), [](Runtime& runtime) { runtime.service<Snapshots>().request(); });
    system.trigger(kSnapshotTaken,
                   {"on-snapshot-taken", TR("System", "On snapshot taken"), TR("System", "On snapshot taken"),
                    TR("System", "Runs when the picture is ready. Give Snapshot to a sprite's “Load image”.")});
    system.expression(
        "Snapshot", TR("System", "The name of the last snapshot, for a sprite's “Load image”. Empty before the first."),
        [](Runtime& runtime) { return runtime.service<Snapshots>().latestName(); });
}

std::optional<Vec2> sizeOfSnapshot(Runtime& runtime, const std::string& name) {
    const auto picture = isSnapshotName(name) ? runtime.service<Snapshots>().find(name) : nullptr;
    return picture ? std::optional(picture->viewport) : std::nullopt;
}

void addSnapshots(Runtime& runtime, DrawList& list) {
    static const auto empty = std::make_shared<const DrawList>(DrawList{{1, 1}, {0, 0, 0, 0}});
    for (const std::string& name : list.images) {
        if (isSnapshotName(name)) {
            const auto picture = runtime.service<Snapshots>().find(name);
            list.snapshots.emplace(name, picture ? picture : empty);
        }
    }
}

} // namespace topple
