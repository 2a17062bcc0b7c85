#include "editor/layout/feature_set.h"

namespace topple {

void FeatureSet::add(CanvasFeatures features) {
    std::move(features.begin(), features.end(), std::back_inserter(features_));
}

QString FeatureSet::banner() const {
    for (const CanvasFeature* feature : inOrderOfAsking())
        if (QString text = feature->banner(); !text.isEmpty())
            return text;
    return {};
}

QList<QAction*> FeatureSet::commands() const {
    QList<QAction*> commands;
    for (const std::unique_ptr<CanvasFeature>& feature : features_)
        commands += feature->commands();
    return commands;
}

std::vector<CanvasFeature*> FeatureSet::inOrderOfAsking() const {
    std::vector<CanvasFeature*> ordered;
    if (scene_.layout() == nullptr)
        return ordered;
    for (const std::unique_ptr<CanvasFeature>& feature : features_)
        ordered.insert(ordered.begin(), feature.get());
    std::stable_partition(ordered.begin(), ordered.end(),
                          [](const CanvasFeature* feature) { return feature->isEditing(); });
    return ordered;
}

} // namespace topple
