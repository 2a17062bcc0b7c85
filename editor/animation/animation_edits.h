#pragma once

#include "eventsheets/descriptors.h"
#include "model/animations.h"

#include <functional>

namespace topple {

// Never empty: a sprite with none is shown as having one, of its image. The first edit makes that so.
Animations shownAnimationsOf(const ObjectType& object);
void storeAnimations(ObjectType& object, const Animations& animations);
// Null when there is none.
const AnimationFrame* frameAt(const Animations& animations, FramePlace place);

// It may change the rest of the draft, but not the object's own "animations".
using AnimationsEdit = std::function<Status(Project& draft, Animations& animations)>;
// The sprite and its instances keep their scale, and forget a starting animation that is gone.
Status editAnimations(Project& draft, ObjectId object, const AnimationsEdit& edit);

// Follows into the instances that start with it, and the events that name it in quotes.
Status renameAnimation(Project& draft, const Catalogue& catalogue, ObjectId object, size_t index,
                       std::string_view name);

template <class Item>
void moveWithin(std::vector<Item>& items, size_t from, size_t to) {
    for (; from < to; ++from)
        std::swap(items.at(from), items.at(from + 1));
    for (; from > to; --from)
        std::swap(items.at(from), items.at(from - 1));
}

} // namespace topple
