#pragma once

#include "editor/layout/canvas_feature.h"

namespace topple {

// The features of one canvas, asked as one.
class FeatureSet {
public:
    explicit FeatureSet(const LayoutScene& scene) : scene_(scene) {}

    void add(CanvasFeatures features);
    const CanvasFeatures& all() const { return features_; }

    // The first answer that is something. The feature in front is asked first, after any that is editing.
    auto ask(auto question, const auto&... arguments) const {
        using Answer = decltype((features_.front().get()->*question)(arguments...));
        for (CanvasFeature* feature : inOrderOfAsking())
            if (Answer answer = (feature->*question)(arguments...))
                return answer;
        return Answer();
    }

    bool isEditing() const { return ask(&CanvasFeature::isEditing); }
    QString banner() const;
    QList<QAction*> commands() const;

private:
    std::vector<CanvasFeature*> inOrderOfAsking() const;

    const LayoutScene& scene_;
    CanvasFeatures features_;
};

} // namespace topple
