#pragma once

#include "engine/physics/overlap_watch.h"

namespace topple {

// "On entirely inside" and "On entirely outside", which strictly alternate for each body and each object of sensors.
class InsideWatch {
public:
    void listenFor(const std::vector<Interest>& interests);
    void beforeUpdate(Runtime& runtime, NewUids fresh);
    void afterUpdate(Runtime& runtime, NewUids fresh);
    void fire(Runtime& runtime);
    void addTo(Hasher& hasher) const;

private:
    // By a body's UID, for those that are inside: the last of its overlaps with a sensor.
    using Insiders = std::map<Uid, Touch>;

    struct Crossing {
        const Cause* cause;
        Touch touch;
    };

    // Looks at the bodies whose UIDs are among `uids`.
    void look(Runtime& runtime, TypePair types, Insiders& insiders, NewUids uids);

    std::map<TypePair, Insiders> insiders_;
    OverlapFinder finder_;
    std::vector<FoundOverlap> found_;
    std::vector<Crossing> crossings_;
};

} // namespace topple
