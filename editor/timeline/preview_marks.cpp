#include "editor/timeline/preview_marks.h"

#include "editor/core/debugging.h"
#include "player/render/picture_marks.h"

namespace topple {
namespace {

constexpr Color kChosenColor{80, 150, 255};
constexpr Color kKeptColor{255, 220, 60};

const ConditionTrace* hoveredTraceOf(const Debugging& debugging) {
    const std::optional<FrameTrace>& trace = debugging.report().trace;
    if (!trace || !debugging.isStill())
        return nullptr;
    const auto found = trace->conditions.find(debugging.hovered());
    return found != trace->conditions.end() ? &found->second : nullptr;
}

void addTrails(PictureMarker& marker, const WhatIf::Outcome& outcome, Color color, bool isSuperseded) {
    for (const Trail& trail : outcome.trails) {
        if (!trail.goesAnywhere())
            continue;
        marker.addLine(trail.layer, trail.points, color, isSuperseded ? LineStyle::Dashed : LineStyle::Solid);
        if (!isSuperseded)
            marker.addGhostOf(trail.uid, outcome.ending);
    }
}

} // namespace

std::shared_ptr<const DrawList> withPreviewMarks(const DrawList& picture, const Debugging& debugging,
                                                 const TrailPlanner& trails) {
    const TrailPlanner::Plan* plan = trails.plan();
    const ConditionTrace* hovered = hoveredTraceOf(debugging);
    const bool showsChoice = debugging.hasInterest(Debugging::Interest::Inspection) || plan != nullptr;
    if (plan == nullptr && hovered == nullptr && (!showsChoice || debugging.choice().instances.empty()))
        return nullptr;
    const bool isEdited = plan != nullptr && plan->edited;
    PictureMarker marker(isEdited && trails.isAtPlayhead() ? plan->edited->picture : picture);
    if (plan != nullptr)
        addTrails(marker, plan->recorded, isEdited ? kRecordedTrailColor : kTrailColor, isEdited);
    if (isEdited)
        addTrails(marker, *plan->edited, kEditedTrailColor, false);
    if (showsChoice)
        for (const std::uint64_t uid : debugging.choice().instances)
            marker.addOutlineOf(uid, kChosenColor);
    if (hovered != nullptr)
        for (const KeptInstance& kept : hovered->kept)
            marker.addOutline(kept.layer, kept.placement, kKeptColor);
    return std::make_shared<const DrawList>(marker.finish());
}

} // namespace topple
