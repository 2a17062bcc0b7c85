#include "engine/layout_picture.h"

#include "engine/physics/body_fields.h"
#include "engine/world/drawing.h"
#include "engine/world/notices.h"

namespace topple {
namespace {

Project projectWithOnly(const ObjectType& object) {
    Project project;
    project.objects.emplace_back(object);
    return project;
}

Layout layoutWithOnly(PlacedInstance instance) {
    Layout layout;
    layout.layers.emplace_back(Layer{.instances = {std::move(instance)}});
    return layout;
}

} // namespace

LayoutPicture pictureOfLayout(const Project& project, const Catalogue& catalogue, const Layout& layout) {
    World world(project, catalogue);
    std::vector<std::optional<InstanceKey>> created;
    try {
        created = world.load(layout);
    } catch (const GameHalt&) {
        // Too many to play. Those that fitted are drawn, and playing says what is wrong.
        world.settle();
    }
    LayoutPicture picture{drawWorld(world, {.withBodies = true, .opacityOfInvisible = 0.3F})};
    // So that the backgrounds of layers fill the layout.
    picture.drawing.viewport = layout.size;
    size_t index = 0;
    for (const Shared<Layer>& layer : layout.layers) {
        for (const PlacedInstance& placed : layer->instances) {
            const std::optional<InstanceKey> key = index < created.size() ? created[index++] : std::nullopt;
            if (!world.layers()[static_cast<size_t>(&layer - layout.layers.data())].isVisible)
                continue;
            const ObjectType* object =
                key ? &world.table(key->type).blueprint().object : findNamed(project.objects, placed.object);
            Placement placement{placed.position,
                                placed.size.value_or(object != nullptr ? object->size : ObjectType().size)};
            placement.angle = placed.angle;
            if (key)
                placement.origin = world.find(*key).value().contour().origin;
            picture.instances.push_back({placed.id, layer->id, placement, key.has_value()});
        }
    }
    return picture;
}

std::optional<Vec2> originOfInstance(const ObjectType& object, const Catalogue& catalogue, const Fields& own) {
    World world(projectWithOnly({.name = object.name, .kind = object.kind, .properties = object.properties}),
                catalogue);
    const std::optional<InstanceKey> key = world.load(layoutWithOnly({.object = object.name, .properties = own})).at(0);
    return key ? std::optional(world.find(*key).value().contour().origin) : std::nullopt;
}

DrawList pictureOfObject(const ObjectType& object, const Catalogue& catalogue, const Shared<ProjectFiles>& files) {
    Project project = projectWithOnly(object);
    project.files = files;
    project.viewport = {std::clamp(std::abs(object.size.x), 1.0, kMaxViewportSize),
                        std::clamp(std::abs(object.size.y), 1.0, kMaxViewportSize)};
    World world(project, catalogue);
    const Vec2 origin = world.tables().front().blueprint().contours.front().origin;
    Layout layout = layoutWithOnly({.object = object.name,
                                    .position = scaled(origin, project.viewport),
                                    .size = project.viewport,
                                    .properties = {{"opacity", 100}}});
    layout.background = {.alpha = 0};
    world.load(layout);
    return drawWorld(world, {.opacityOfInvisible = 1});
}

std::optional<double> massOf(const ObjectType& object, const Catalogue& catalogue, const PlacedInstance* placed) {
    World world(projectWithOnly(object), catalogue);
    PlacedInstance instance = placed != nullptr ? *placed : PlacedInstance{};
    instance.object = object.name;
    world.load(layoutWithOnly(std::move(instance)));
    Table& table = world.tables().front();
    const Component* physics = table.blueprint().behaviorOfKind(kPhysicsKind);
    if (physics == nullptr || table.size() == 0)
        return std::nullopt;
    return body::massOf({table, 0, physics->base});
}

std::optional<BodyPicture> pictureOfBody(const ObjectType& object, const Catalogue& catalogue) {
    World world(projectWithOnly(object), catalogue);
    world.load(layoutWithOnly({.object = object.name}));
    Table& table = world.tables().front();
    const Component* physics = table.blueprint().behaviorOfKind(kPhysicsKind);
    if (physics == nullptr || table.size() == 0)
        return std::nullopt;
    const Instance self{table, 0, physics->base};
    self[body::kType] = static_cast<double>(BodyType::Dynamic);
    BodyPicture picture{{}, body::centreOf(self), body::massOf(self)};
    const SharedShape shape = body::shapeOf(self);
    for (const ElementShape& element : shape->elements)
        for (const ShapePiece& piece : element.pieces)
            if (!piece.points.empty())
                picture.convexPieces.push_back(piece.points);
    return picture;
}

double speedFromPush(double push, double mass) {
    return mass > 0 ? kPixelsPerUnit * push / mass : 0;
}

} // namespace topple
