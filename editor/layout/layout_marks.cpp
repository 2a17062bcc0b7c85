#include "editor/layout/layout_marks.h"

namespace topple {
namespace {

constexpr std::string_view kLockedMark = "$locked";
constexpr std::string_view kHiddenMark = "$hidden";

void setLayoutMark(Fields& fields, std::string_view mark, bool value, bool usual) {
    if (value == usual)
        fields.erase(mark);
    else
        fields.set(mark, value);
}

} // namespace

bool isLocked(const PlacedInstance& instance) {
    return instance.properties[kLockedMark].flag();
}

void setLocked(PlacedInstance& instance, bool isLocked) {
    setLayoutMark(instance.properties, kLockedMark, isLocked, false);
}

bool isLocked(const Layer& layer) {
    return layer.unknown[kLockedMark].flag();
}

void setLocked(Layer& layer, bool isLocked) {
    setLayoutMark(layer.unknown, kLockedMark, isLocked, false);
}

bool isHiddenInEditor(const Layer& layer) {
    return asFlag(layer.unknown[kHiddenMark]).value_or(!layer.isVisible);
}

void setHiddenInEditor(Layer& layer, bool isHidden) {
    setLayoutMark(layer.unknown, kHiddenMark, isHidden, !layer.isVisible);
}

const Layer& settingsOf(const Project& project, const Layer& layer) {
    const Layer* source = globalSourceOf(project, layer).second;
    return source != nullptr ? *source : layer;
}

} // namespace topple
