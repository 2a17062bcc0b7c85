#include "editor/core/selection.h"

#include "editor/layout/layout_marks.h"
#include "model/joint_edits.h"

namespace topple {
namespace {

Subject layoutSubject(LayoutId layout) {
    return {.kind = Subject::Kind::Layout, .layout = layout};
}

// A renamed file still shares its bytes with the old one.
std::string pathAfterEdit(const std::string& path, const ProjectFiles& before, const ProjectFiles& after) {
    if (const auto old = before.find(path); old != before.end() && !after.contains(path))
        for (const auto& [newPath, bytes] : after)
            if (bytes.sharesWith(old->second))
                return newPath;
    return path;
}

Subject survivorsOf(Subject subject, const Project& project) {
    const Layout* layout = findById(project.layouts, subject.layout);
    if ((subject.object && findById(project.objects, subject.object) == nullptr &&
         findById(project.families, subject.object) == nullptr) ||
        (subject.kind == Subject::Kind::Asset && !project.files->contains(subject.asset)) ||
        (subject.assembly && findById(project.assemblies, subject.assembly) == nullptr) ||
        (subject.sheet && findById(project.sheets, subject.sheet) == nullptr) || (subject.layout && layout == nullptr))
        return {};
    if (layout == nullptr)
        return subject;
    std::set<InstanceId> gone(subject.instances.begin(), subject.instances.end());
    for (const Shared<Layer>& layer : layout->layers)
        for (auto instance = layer->instances.begin(); instance != layer->instances.end() && !gone.empty(); ++instance)
            gone.erase(instance->id);
    std::erase_if(subject.instances, [&](InstanceId id) { return gone.contains(id); });
    const bool isGone = (subject.kind == Subject::Kind::Instances && subject.instances.empty()) ||
                        (subject.joint && findJoint(*layout, subject.joint) == nullptr) ||
                        (subject.layer && findById(layout->layers, subject.layer) == nullptr);
    return isGone ? layoutSubject(subject.layout) : subject;
}

} // namespace

void Selection::select(Subject subject) {
    if (subject == subject_)
        return;
    subject_ = std::move(subject);
    emit changed();
}

void Selection::selectInstances(LayoutId layout, std::vector<InstanceId> instances) {
    if (instances.empty())
        select(layoutSubject(layout));
    else
        select({.kind = Subject::Kind::Instances, .layout = layout, .instances = std::move(instances)});
}

std::vector<InstanceId> Selection::instancesIn(LayoutId layout) const {
    return subject_.layout == layout ? subject_.instances : std::vector<InstanceId>();
}

void Selection::setCurrentLayout(LayoutId layout) {
    if (std::exchange(currentLayout_, layout) != layout)
        emit changed();
}

LayerId Selection::activeLayer(const Layout& layout) const {
    const auto chosen = activeLayers_.find(layout.id);
    if (chosen != activeLayers_.end() && findById(layout.layers, chosen->second) != nullptr)
        return chosen->second;
    // The front layer that scrolls with the game, and not the score that lies over it.
    const auto scrolling =
        std::find_if(layout.layers.rbegin(), layout.layers.rend(), [this](const Shared<Layer>& layer) {
            return !isHiddenInEditor(*layer) && !isLocked(*layer) && layer->parallax == Vec2{1, 1} &&
                   !globalLayers_.contains(nameKey(layer->name));
        });
    return (scrolling != layout.layers.rend() ? *scrolling : layout.layers.back())->id;
}

void Selection::setActiveLayer(LayoutId layout, LayerId layer) {
    if (std::exchange(activeLayers_[layout], layer) != layer)
        emit changed();
}

bool Selection::dropMissing(const Project& project) {
    const Subject before = subject_;
    subject_.asset = pathAfterEdit(subject_.asset, *files_, *project.files);
    subject_ = survivorsOf(subject_, project);
    files_ = project.files;
    globalLayers_.clear();
    for (const Shared<Layout>& layout : project.layouts)
        for (const Shared<Layer>& layer : layout->layers)
            if (layer->isGlobal)
                globalLayers_.insert(nameKey(layer->name));
    const LayoutId layoutBefore = currentLayout_;
    if (findById(project.layouts, currentLayout_) == nullptr)
        currentLayout_ = project.layouts.empty() ? LayoutId() : startingLayout(project)->id;
    return before != subject_ || layoutBefore != currentLayout_;
}

} // namespace topple
