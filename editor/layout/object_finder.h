#pragma once

#include "model/project.h"

#include <unordered_map>

namespace topple {

// Finds the objects of many instances, at the same cost however many objects there are. Good until the project's
// objects are next edited.
class ObjectFinder {
public:
    explicit ObjectFinder(const Project& project) : objects_(project.objects) {}

    // Null when there is none.
    const Shared<ObjectType>* find(const std::string& name);

private:
    const std::vector<Shared<ObjectType>>& objects_;
    std::unordered_map<std::string, const Shared<ObjectType>*> byKey_;
    std::unordered_map<std::string, const Shared<ObjectType>*> bySpelling_;
};

// Those on the layers that the editor shows.
std::vector<const PlacedInstance*> shownInstancesOfKind(const Project& project, const Layout& layout,
                                                        std::string_view kind);
// In all layouts.
bool hasMoreInstancesThan(const Project& project, const ObjectType& object, size_t count);

} // namespace topple
