#include "editor/joints/joints_feature.h"

#include "editor/core/commands.h"
#include "editor/joints/joint_commands.h"
#include "editor/joints/joint_painter.h"
#include "editor/joints/joint_picker.h"
#include "editor/joints/joint_tools.h"
#include "model/joint_edits.h"

#include <QKeyEvent>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace topple {

JointsFeature::JointsFeature(QWidget& page, LayoutCanvas& canvas)
    : canvas_(canvas), scene_(canvas.scene()), placer_(canvas) {
    add_ = addCommand(page, {"joints.add", tr("Add joint…"), "link-45deg", {Qt::Key_J}}, [this] { offerKinds(); });
    swap_ = addCommand(page, {"joints.swap", tr("Swap the joint's ends"), "arrow-left-right"},
                       [this] { swapEnds(scene_.workspace(), scene_.id(), selectedId()); });
    delete_ = addCommand(page, {"joints.delete", tr("Delete joint"), "trash"},
                         [this] { deleteJoint(scene_.workspace(), scene_.id(), selectedId()); });
    connect(&scene_, &LayoutScene::changed, this, &JointsFeature::followScene);
    connect(&canvas, &LayoutCanvas::optionsChanged, this, &JointsFeature::followScene);
    followScene();
}

void JointsFeature::paint(QPainter& painter) const {
    using Emphasis = JointPainter::Emphasis;
    const bool isPointing = canvas_.pointUnderMouse() && !canvas_.isDragging() && !placer_.isActive();
    const std::vector<JointId> under = isPointing ? jointsUnder(canvas_.pointer()) : std::vector<JointId>();
    const JointFigure* selected = placer_.isActive() ? nullptr : figureOf(selectedId());
    for (const JointFigure& joint : figures()) {
        const bool isHovered = !under.empty() && under.front() == joint.id;
        if (&joint != selected)
            JointPainter(painter, canvas_.view(), joint, isHovered ? Emphasis::Hovered : Emphasis::None).paint();
    }
    if (selected != nullptr) {
        JointPainter front(painter, canvas_.view(), *selected, Emphasis::Selected);
        front.paintEnds();
        front.paint();
        front.paintHandles();
    }
    if (placer_.isActive())
        paintPlacing(painter);
}

std::optional<MouseOffer> JointsFeature::offerAt(const Pointer& pointer) const {
    if (placer_.isActive())
        return MouseOffer{Qt::CrossCursor, placer_.hintAt(pointer)};
    if (const JointFigure* selected = figureOf(selectedId()))
        if (const auto handle = handleAt(*selected, pointer.point, canvas_.view().zoom()))
            return MouseOffer{Qt::SizeAllCursor, hintFor(*handle)};
    const std::vector<JointId> under = jointsUnder(pointer);
    if (under.empty())
        return std::nullopt;
    return MouseOffer{Qt::PointingHandCursor, tr("%1: click to select it. Drag to move what lies under it.")
                                                  .arg(translated(figureOf(under.front())->descriptor->name))};
}

std::unique_ptr<CanvasTool> JointsFeature::toolForPress(const Pointer& pointer) {
    return toolAt(pointer, [this, pointer] { selectNextUnder(pointer); });
}

// Its first click has selected the joint, and the second must not go on to what lies under that.
std::unique_ptr<CanvasTool> JointsFeature::toolForDoubleClick(const Pointer& pointer) {
    return toolAt(pointer, [] {});
}

bool JointsFeature::takeRightClick(const Pointer& pointer, QPoint globalPosition) {
    if (placer_.isActive()) {
        placer_.end();
        return true;
    }
    const std::vector<JointId> under = jointsUnder(pointer);
    if (under.empty() || !scene_.selectedIds().empty())
        return false;
    if (std::find(under.begin(), under.end(), selectedId()) == under.end())
        select(under.front());
    QMenu menu(&canvas_);
    menu.setObjectName(QStringLiteral("joints.menu"));
    menu.addActions({swap_, delete_});
    menu.exec(globalPosition);
    return true;
}

std::function<void()> JointsFeature::commandForKey(const QKeyEvent& key) {
    if (key.key() == Qt::Key_Escape && placer_.isActive())
        return [this] { placer_.end(); };
    if ((key.key() == Qt::Key_Delete || key.key() == Qt::Key_Backspace) && selectedId())
        return [this] { delete_->trigger(); };
    return {};
}

void JointsFeature::addToToolBar(QToolBar& bar) {
    bar.addAction(add_);
    auto* button = qobject_cast<QToolButton*>(bar.widgetForAction(add_));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    addButton_ = button;
}

const std::vector<JointFigure>& JointsFeature::figures() const {
    if (!figures_) {
        figures_ = figuresOf(scene_);
        if (!canvas_.options().showsJoints)
            std::erase_if(*figures_, [&](const JointFigure& joint) { return joint.id != selectedId(); });
    }
    return *figures_;
}

const JointFigure* JointsFeature::figureOf(JointId id) const {
    for (const JointFigure& joint : figures())
        if (joint.id == id)
            return &joint;
    return nullptr;
}

JointId JointsFeature::selectedId() const {
    const Subject& subject = scene_.workspace().selection().subject();
    return subject.layout == scene_.id() ? subject.joint : JointId();
}

// With Ctrl or Shift, instances are being gathered or duplicated.
std::vector<JointId> JointsFeature::jointsUnder(const Pointer& pointer) const {
    return pointer.isAdding() ? std::vector<JointId>() : jointsAt(figures(), pointer.point, canvas_.view().zoom());
}

std::unique_ptr<CanvasTool> JointsFeature::toolAt(const Pointer& pointer, const std::function<void()>& onClick) {
    if (placer_.isActive())
        return placer_.toolFor(pointer);
    const bool isOnJoint = !jointsUnder(pointer).empty();
    if (const JointFigure* selected = figureOf(selectedId()))
        if (const auto handle = handleAt(*selected, pointer.point, canvas_.view().zoom()))
            return std::make_unique<JointHandleTool>(canvas_, *selected, *handle,
                                                     isOnJoint ? onClick : std::function<void()>([] {}));
    return isOnJoint ? std::make_unique<JointClickTool>(canvas_, pointer, onClick) : nullptr;
}

void JointsFeature::select(JointId id) {
    scene_.workspace().selection().select({.kind = Subject::Kind::Joint, .layout = scene_.id(), .joint = id});
}

// Clicks on one spot go through the joints there, and then to the instance under them.
void JointsFeature::selectNextUnder(const Pointer& pointer) {
    const std::vector<JointId> under = jointsUnder(pointer);
    if (under.empty())
        return;
    const auto current = std::find(under.begin(), under.end(), selectedId());
    const auto instance = instanceAt(scene_.picture(), pointer.point, canvas_.view().zoom(), scene_.hollowTest());
    if (current != under.end() && current + 1 != under.end())
        select(*(current + 1));
    else if (current != under.end() && instance)
        scene_.select({instance->id});
    else
        select(under.front());
}

void JointsFeature::offerKinds() {
    const bool hasButton = addButton_ != nullptr && addButton_->isVisible();
    showJointPicker(scene_.workspace().catalogue(), canvas_,
                    hasButton ? addButton_->mapToGlobal(addButton_->rect().bottomLeft())
                              : canvas_.mapToGlobal(QPoint()),
                    [this](const KindDescriptor& kind) { beginPlacing(kind); });
}

void JointsFeature::beginPlacing(const KindDescriptor& kind) {
    if (CanvasOptions options = canvas_.options(); !std::exchange(options.showsJoints, true)) {
        options.save();
        canvas_.setOptions(options);
    }
    canvas_.setFocus();
    placer_.begin(kind);
}

void JointsFeature::followScene() {
    figures_.reset();
    const PlacedJoint* joint = scene_.layout() != nullptr ? findJoint(*scene_.layout(), selectedId()) : nullptr;
    delete_->setEnabled(joint != nullptr);
    swap_->setEnabled(joint != nullptr && canSwapEnds(*joint));
    // Something else has been chosen, in another panel or by a command.
    if (placer_.isActive() && !scene_.selectedIds().empty())
        placer_.end();
    if (std::exchange(lastSelected_, selectedId()) == selectedId() || joint == nullptr)
        return;
    // Later, because a page that was opened for it learns its size only then.
    QMetaObject::invokeMethod(this, [this] { showSelected(); }, Qt::QueuedConnection);
}

void JointsFeature::showSelected() {
    const JointFigure* joint = figureOf(selectedId());
    if (joint == nullptr)
        return;
    Bounds bounds;
    for (const Vec2 point : joint->path())
        bounds.include(point);
    if (!bounds.touches(canvas_.view().visible()))
        canvas_.bringIntoView(joint->anchor());
}

void JointsFeature::paintPlacing(QPainter& painter) const {
    const std::optional<JointFigure> joint = placer_.previewAt(canvas_.pointer());
    if (!joint || (!placer_.hasBody() && !canvas_.pointUnderMouse()))
        return;
    JointPainter preview(painter, canvas_.view(), *joint, JointPainter::Emphasis::Hovered);
    preview.paintEnds();
    if (placer_.hasBody())
        preview.paint();
    else
        preview.paintAnchor();
}

} // namespace topple
