#pragma once

#include "editor/layout/object_finder.h"
#include "engine/layout_picture.h"

#include <functional>

namespace topple {

struct ScenePicture {
    std::vector<PicturedInstance> instances; // From back to front. Layers that the editor hides are left out.
    Bounds positions;                        // Around their origins.
};

// Knows where a layout's instances stand, and works that out again only for the chunks that an edit has touched.
class InstanceIndex {
public:
    explicit InstanceIndex(const Catalogue& catalogue) : catalogue_(catalogue) {}

    void update(const Project& project, const Layout& layout);

    // These two are as of the last update. The second must be given the same project and layout.
    const ScenePicture& picture() const { return picture_; }
    // What the game would draw of the instances that touch the area, those of borrowed layers too.
    DrawList drawingOf(const Project& project, const Layout& layout, const Bounds& area) const;

private:
    struct Origins {
        Shared<ObjectType> object;
        std::map<std::string, std::optional<Vec2>> byOverrides;
    };

    struct Part {
        InstanceList::Chunk chunk; // Held, so that its address cannot become another's.
        std::vector<PicturedInstance> instances;
    };
    using Parts = std::unordered_map<const std::vector<PlacedInstance>*, Part>;

    void followObjects(const Project& project);
    void keepParts(const Layer& layer, ObjectFinder& objects, Parts& old);
    void addToPicture(const Layer& layer);
    PicturedInstance pictureOf(const PlacedInstance& placed, ObjectFinder& objects);
    std::optional<Vec2> originOf(const Shared<ObjectType>& object, const PlacedInstance& placed);
    void copyTouching(const Layer& from, const Bounds& area,
                      const std::function<bool(const PlacedInstance&)>& isNeededAnyway, InstanceList& to) const;

    const Catalogue& catalogue_;
    std::vector<Shared<ObjectType>> objects_;
    std::unordered_map<const ObjectType*, Origins> origins_;
    Parts parts_;
    ScenePicture picture_;
};

} // namespace topple
