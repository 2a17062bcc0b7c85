#pragma once

#include "engine/game.h"
#include "engine/world/table.h"

#include <set>
#include <utility>

namespace topple {

// Thrown to stop the game for good. Game catches it, and adds the event that was running.
struct GameHalt {
    Message cause;
    // When it is no event's doing: the object, and its kind or behavior as FieldBase counts them.
    std::optional<TypeIndex> object;
    size_t component = 0;
};

// The warnings of a running game. One that happens on every frame is still given once.
class Notices {
public:
    // `subject` is whatever the warning is about: a compiled step, or a blueprint.
    template <class MakeNotice>
    void warnOnce(const void* subject, Phrase topic, MakeNotice makeNotice) {
        if (given_.emplace(subject, topic.english).second)
            waiting_.push_back(makeNotice());
    }

    void warnAbout(const ObjectType& object, Phrase withObjectName) {
        warnOnce(&object, withObjectName,
                 [&] { return GameNotice{{withObjectName, object.name}, {.object = object.id}}; });
    }

    // Every time, unless a great many are waiting already.
    void log(GameNotice notice) {
        constexpr size_t kMostWaiting = 100;
        notice.isLogged = true;
        if (waiting_.size() < kMostWaiting)
            waiting_.push_back(std::move(notice));
    }

    std::vector<GameNotice> take() { return std::exchange(waiting_, {}); }
    // For when the subjects are replaced, and others could come to stand at their addresses.
    void forget() { given_.clear(); }

private:
    std::set<std::pair<const void*, std::string_view>> given_;
    std::vector<GameNotice> waiting_;
};

} // namespace topple
