#pragma once

#include "editor/joints/joint_placer.h"

namespace topple {

// Joints on the layout canvas: showing, selecting, adjusting and adding them.
class JointsFeature final : public CanvasFeature {
    Q_DECLARE_TR_FUNCTIONS(JointsFeature)

public:
    JointsFeature(QWidget& page, LayoutCanvas& canvas);

    bool isEditing() const override { return placer_.isActive(); }
    void paint(QPainter& painter) const override;
    QString banner() const override { return placer_.isActive() ? placer_.instruction() : QString(); }
    std::optional<MouseOffer> offerAt(const Pointer& pointer) const override;
    std::unique_ptr<CanvasTool> toolForPress(const Pointer& pointer) override;
    std::unique_ptr<CanvasTool> toolForDoubleClick(const Pointer& pointer) override;
    bool takeRightClick(const Pointer& pointer, QPoint globalPosition) override;
    std::function<void()> commandForKey(const QKeyEvent& key) override;
    void addToToolBar(QToolBar& bar) override;
    QList<QAction*> commands() const override { return {add_, swap_, delete_}; }

private:
    // Those that are shown. The selected joint always is.
    const std::vector<JointFigure>& figures() const;
    const JointFigure* figureOf(JointId id) const;
    JointId selectedId() const;
    std::vector<JointId> jointsUnder(const Pointer& pointer) const;
    std::unique_ptr<CanvasTool> toolAt(const Pointer& pointer, const std::function<void()>& onClick);

    void select(JointId id);
    void selectNextUnder(const Pointer& pointer);
    void offerKinds();
    void beginPlacing(const KindDescriptor& kind);
    void followScene();
    void showSelected();
    void paintPlacing(QPainter& painter) const;

    LayoutCanvas& canvas_;
    LayoutScene& scene_;
    JointPlacer placer_;
    mutable std::optional<std::vector<JointFigure>> figures_;
    JointId lastSelected_;
    QAction* add_;
    QAction* swap_;
    QAction* delete_;
    QWidget* addButton_ = nullptr;
};

} // namespace topple
