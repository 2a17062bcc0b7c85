#include "editor/animation/animation_forms.h"

#include "editor/layout/grid.h"

#include <array>

namespace topple {
namespace {

// A row holds only ids and indices, so what was typed can still be applied when the dialog is gone.
FormRow rowOfAnimation(const EditedAnimations& edited, const char* prefix, const PropertyDescriptor& property,
                       Data shown, std::function<void(Animation& animation, const Change& change)> edit) {
    FormRow row = fieldRow(edited.workspace(), prefix, property,
                           [id = edited.object().id, index = edited.place().animation,
                            edit = std::move(edit)](Project& draft, const Change& change) {
                               return editAnimations(draft, id, [&](Project& /*draft*/, Animations& animations) {
                                   if (index < animations.size())
                                       edit(animations[index], change);
                                   return Status();
                               });
                           });
    row.values = {std::move(shown)};
    return row;
}

FormRow rowOfFrame(const EditedAnimations& edited, const PropertyDescriptor& property, const Data& shown,
                   std::function<void(AnimationFrame& frame, const Data& value)> set) {
    return rowOfAnimation(
        edited, "frame", property, shown,
        [index = edited.place().frame, shown, set = std::move(set)](Animation& animation, const Change& change) {
            if (index < animation.frames.size())
                set(animation.frames[index], change(shown));
        });
}

template <class Value>
FormRow settingOfAnimation(const EditedAnimations& edited, const PropertyDescriptor& property,
                           Value Animation::* member) {
    const auto read = [member](const Animation& animation) { return Data(static_cast<double>(animation.*member)); };
    return rowOfAnimation(edited, "animation", property, read(edited.animation()),
                          [member, read](Animation& animation, const Change& change) {
                              animation.*member = static_cast<Value>(change(read(animation)).number());
                          });
}

struct OriginSpot {
    const char* id;
    Phrase label;
    Vec2 at;
};

constexpr std::array<OriginSpot, 9> kOriginSpots{{{"center", TR("AnimationEditor", "Center"), {0.5, 0.5}},
                                                  {"bottom", TR("AnimationEditor", "Bottom"), {0.5, 1}},
                                                  {"top", TR("AnimationEditor", "Top"), {0.5, 0}},
                                                  {"left", TR("AnimationEditor", "Left"), {0, 0.5}},
                                                  {"right", TR("AnimationEditor", "Right"), {1, 0.5}},
                                                  {"top-left", TR("AnimationEditor", "Top left"), {0, 0}},
                                                  {"top-right", TR("AnimationEditor", "Top right"), {1, 0}},
                                                  {"bottom-left", TR("AnimationEditor", "Bottom left"), {0, 1}},
                                                  {"bottom-right", TR("AnimationEditor", "Bottom right"), {1, 1}}}};

FormRow originSpotRow(const EditedAnimations& edited) {
    PropertyDescriptor property{
        .id = "spot",
        .label = TR("AnimationEditor", "Put at"),
        .help = TR("AnimationEditor", "A character that stands on the ground is best held at the bottom."),
        .kind = PropertyKind::Choice};
    std::string shown;
    for (const OriginSpot& spot : kOriginSpots) {
        property.choices.push_back({spot.id, spot.label});
        if (spot.at == edited.originOf(*edited.frame()))
            shown = spot.id;
    }
    return rowOfFrame(edited, property, shown, [](AnimationFrame& frame, const Data& value) {
        for (const OriginSpot& spot : kOriginSpots)
            if (value.text() == spot.id)
                frame.origin = spot.at;
    });
}

} // namespace

std::vector<FormRow> animationRows(const EditedAnimations& edited) {
    const Animation& animation = edited.animation();
    Workspace& workspace = edited.workspace();
    std::vector<FormRow> rows{nameRow(workspace, animation.name,
                                      [&catalogue = workspace.catalogue(), id = edited.object().id,
                                       index = edited.place().animation](Project& draft, const std::string& name) {
                                          return renameAnimation(draft, catalogue, id, index, name);
                                      })};
    rows.front().key = "animation.name";
    rows.push_back(settingOfAnimation(
        edited,
        {.id = "speed",
         .label = TR("AnimationEditor", "Speed"),
         .help = TR("AnimationEditor", "In frames per second. At 0 it stays on whichever frame events choose."),
         .minimum = 0,
         .maximum = kFastestAnimation},
        &Animation::speed));
    rows.push_back(settingOfAnimation(edited,
                                      {.id = "loop",
                                       .label = TR("AnimationEditor", "Loop"),
                                       .help = TR("AnimationEditor", "Plays it over and over."),
                                       .kind = PropertyKind::Flag},
                                      &Animation::loops));
    rows.push_back(
        settingOfAnimation(edited,
                           {.id = "pingPong",
                            .label = TR("AnimationEditor", "Ping-pong"),
                            .help = TR("AnimationEditor", "Plays it to the end, and then back to the beginning."),
                            .kind = PropertyKind::Flag},
                           &Animation::isPingPong));
    if (!animation.loops)
        rows.push_back(settingOfAnimation(edited,
                                          {.id = "repeatCount",
                                           .label = TR("AnimationEditor", "Times"),
                                           .help = TR("AnimationEditor", "How often it plays before it finishes."),
                                           .minimum = 1,
                                           .maximum = kMostRepeats},
                                          &Animation::repeatCount));
    if ((animation.loops || animation.repeatCount > 1) && !animation.isPingPong && animation.frames.size() > 1)
        rows.push_back(settingOfAnimation(
            edited,
            {.id = "repeatTo",
             .label = TR("AnimationEditor", "Repeat from"),
             .help = TR("AnimationEditor", "The frame that it goes back to. Those before it play only once."),
             .minimum = 0,
             .maximum = static_cast<double>(animation.frames.size() - 1)},
            &Animation::repeatTo));
    return rows;
}

std::vector<FormRow> frameRows(const EditedAnimations& edited) {
    const AnimationFrame* picked = edited.frame();
    if (picked == nullptr)
        return {};
    std::vector<FormRow> rows{headingRow(
        "frame", translated(Message(TR("AnimationEditor", "Frame {0}"), std::to_string(edited.place().frame))))};
    rows.push_back(rowOfFrame(
        edited,
        {.id = "image",
         .label = TR("Objects", "Image"),
         .help = TR("AnimationEditor", "The picture of this frame. Without one, it is drawn as a plain shape."),
         .kind = PropertyKind::Image},
        picked->image, [](AnimationFrame& frame, const Data& value) {
            if (std::exchange(frame.image, value.text()) != value.text())
                frame.corner = frame.size = {};
        }));
    rows.push_back(rowOfFrame(
        edited,
        {.id = "duration",
         .label = TR("AnimationEditor", "Duration"),
         .help = TR("AnimationEditor", "At 2, this frame stays twice as long as the animation's speed says."),
         .minimum = kShortestFrame,
         .maximum = kLongestFrame,
         .step = 0.5},
        picked->duration, [](AnimationFrame& frame, const Data& value) { frame.duration = value.number(); }));
    rows.push_back(
        rowOfFrame(edited,
                   {.id = "tag",
                    .label = TR("AnimationEditor", "Tag"),
                    .help = TR("AnimationEditor", "A name by which events can wait for this frame, or go to it."),
                    .kind = PropertyKind::Text},
                   picked->tag, [](AnimationFrame& frame, const Data& value) { frame.tag = trimmed(value.text()); }));
    rows.back().flavor = FormRow::Flavor::Name;
    return rows;
}

std::vector<FormRow> frameOriginRows(const EditedAnimations& edited) {
    const Vec2 size = edited.sizeOf(*edited.frame());
    const double farthest = 100 * std::min(size.x, size.y);
    const PropertyDescriptor position{.id = "origin",
                                      .label = TR("Properties", "Position"),
                                      .help = TR("AnimationEditor", "In pixels from the frame's top left corner."),
                                      .kind = PropertyKind::Pair,
                                      .minimum = -farthest,
                                      .maximum = farthest};
    return {headingRow("origin", translated(TR("Objects", "Origin"))), originSpotRow(edited),
            rowOfFrame(edited, position, tidy(scaled(edited.originOf(*edited.frame()), size)),
                       [size](AnimationFrame& frame, const Data& value) {
                           frame.origin = Vec2{value.pair().x / size.x, value.pair().y / size.y};
                       })};
}

void fitRowToAnimations(FormRow& row, const ObjectType& object) {
    if (row.property.kind == PropertyKind::Animations)
        row.setter.edit = [id = object.id](Project& draft, const Change& change) {
            return editAnimations(draft, id, [&](Project& /*draft*/, Animations& animations) {
                animations = animationsOf(change(animationsData(animations)));
                return Status();
            });
        };
    if (row.key != "object.animation" && row.key != "object.frame")
        return;
    row.setter.edit = [edit = row.setter.edit, id = object.id](Project& draft, const Change& change) {
        const Project before = draft;
        return edit(draft, change).map([&] { keepScaleOfSprite(before, draft, id); });
    };
    if (row.property.kind != PropertyKind::Text)
        return;
    row.property.kind = PropertyKind::Choice;
    row.options = {{"", translated(TR("AnimationEditor", "The first"))}};
    for (const std::string& name : namesOf(animationsOf(object)))
        row.options.push_back({name, toQt(name)});
}

} // namespace topple
