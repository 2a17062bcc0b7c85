#include "editor/animation/animation_dialog.h"

#include "editor/animation/animation_list.h"
#include "editor/animation/animation_preview.h"
#include "editor/animation/frame_import.h"
#include "editor/animation/frame_panel.h"
#include "editor/animation/frame_parts.h"
#include "editor/animation/frame_strip.h"
#include "editor/animation/origin_canvas.h"
#include "editor/assets/file_choice.h"
#include "editor/body/image_point_editing.h"
#include "editor/body/picture_dialog.h"
#include "editor/body/polygon_canvas.h"
#include "editor/body/trace_bar.h"
#include "editor/properties/note.h"

#include "editor/animation/animation_forms.h"
#include "editor/drawing/drawing_panel.h"
#include "editor/properties/form_view.h"
#include <QBoxLayout>
#include <QDropEvent>
#include <QScreen>

namespace topple {
namespace {

// The sprite with just this frame, at the size of its picture.
ObjectType stillOfFrame(ObjectType object, FramePlace place, const ProjectFiles& files, bool isCentred) {
    const Animations animations = shownAnimationsOf(object);
    const AnimationFrame* found = frameAt(animations, place);
    Animations still(1);
    AnimationFrame& frame = still.front().frames.emplace_back(found != nullptr ? *found : AnimationFrame());
    if (isCentred)
        frame.origin = Placement().origin;
    object.size = sizeOfFrame(frame, files).value_or(object.size);
    object.behaviors.clear();
    storeAnimations(object, still);
    for (const char* id : {"tint", "blend"})
        object.properties.erase(id);
    return object;
}

class AnimationDialog final : public PictureDialog {
    Q_DECLARE_TR_FUNCTIONS(AnimationDialog)

public:
    AnimationDialog(Workspace& workspace, QWidget* parent, const ObjectType& object, const PropertyDescriptor& property,
                    bool startsClear)
        : PictureDialog(workspace, parent, object, property, tr("Animations of %1")),
          animations_(*new EditedAnimations(workspace, object, this)),
          pixels_(new PixelCanvas(edited())),
          drawing_(new DrawingPanel(*pixels_, *this)),
          frameForm_(new FormView(workspace)),
          polygon_(new PolygonCanvas(edited())),
          trace_(new TraceBar(
              edited(), false,
              [this](const std::vector<Polygon>& outlines) { return polygon_->itemsFor(outlines.front()); })),
          panel_(new FramePanel(animations_, edited(), [this] { trace_->start(); })),
          welcome_(newWelcome()),
          startsClear_(startsClear) {
        setObjectName("animation-dialog");
        setAcceptDrops(true);
        resize(QSize(1240, 700).boundedTo(screen()->availableSize() * 0.92));
        setCanvas(pixels_);
        auto* origin = new OriginCanvas(edited());
        addCanvas(origin);
        PictureCanvas* points = newImagePointsCanvas(edited());
        addCanvas(points);
        addCanvas(polygon_);
        addAboveCanvas(trace_);
        addAboveCanvas(drawing_->bar());
        addInPlaceOfCanvas(welcome_);
        addBelowCanvas(new FrameStrip(animations_));
        addSide(Qt::LeftEdge).addWidget(new AnimationList(animations_));
        auto* preview = new AnimationPreview(animations_);
        preview->setContentsMargins(10, 0, 0, 0);
        QBoxLayout& side = addSide();
        side.addWidget(preview);
        side.addWidget(drawing_);
        side.addWidget(frameForm_, 1);
        side.addWidget(panel_, 1);
        side.addStretch();
        addPartTool({"animation.draw", tr("Draw"), "palette", {Qt::Key_D}}, "origin", pixels_);
        addPartTool({"animation.origin", tr("Origin"), "bullseye", {Qt::Key_O}}, "origin", origin);
        addPartTool({"animation.points", tr("Image points"), "geo-alt", {Qt::Key_I}}, "imagePoints", points);
        addPartTool({"animation.polygon", tr("Polygon"), "pentagon", {Qt::Key_P}}, "collisionPolygon", polygon_);
        addStepCommand({"frame.previous", tr("Previous frame"), nullptr, {Qt::Key_Comma, Qt::Key_PageUp}}, false);
        addStepCommand({"frame.next", tr("Next frame"), nullptr, {Qt::Key_Period, Qt::Key_PageDown}}, true);
        addCommandAfterInput({"frame.add", tr("New frame"), nullptr, {Qt::CTRL | Qt::Key_N}},
                             [this] { addClearFrame(animations_); });
        connect(&animations_, &EditedAnimations::changed, this, &AnimationDialog::showFrame);
        connect(&animations_, &EditedAnimations::drawingWanted, this, [this] {
            useTool(0);
            pixels_->setFocus();
        });
        useTool(0);
    }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override {
        event->setAccepted(!draggedFiles(*event->mimeData()).isEmpty());
    }

    void dropEvent(QDropEvent* event) override {
        addImagesAsFrames(animations_, readImageFiles(animations_.workspace(), draggedFiles(*event->mimeData())));
        event->acceptProposedAction();
    }

private:
    struct PartTool {
        const PropertyDescriptor* property;
        PictureCanvas* canvas;
        QAction* action;
    };

    QWidget* newWelcome() {
        auto* welcome = new QWidget;
        auto* column = new QVBoxLayout(welcome);
        auto* advice = new Note(
            Note::Tone::Hint,
            tr("This animation has no frames yet.\nDraw one, add an image for each, or drop the files here. If they are all in one image, slice that sheet."));
        advice->setAlignment(Qt::AlignCenter);
        auto* line = new QHBoxLayout;
        line->addStretch(1);
        for (QWidget* button : newFrameAddingButtons(animations_, QStringLiteral("welcome")))
            line->addWidget(button);
        line->addStretch(1);
        column->setSpacing(12);
        column->addStretch(1);
        column->addWidget(advice);
        column->addLayout(line);
        column->addStretch(1);
        return welcome;
    }

    void addPartTool(const Command& command, const char* propertyId, PictureCanvas* canvas) {
        const KindDescriptor* kind = edited().workspace().catalogue().find(KindRole::Object, animations_.object().kind);
        QAction* action = addTool(command, [this, index = tools_.size()] { useTool(index); });
        action->setCheckable(true);
        tools_.push_back({kind->findProperty(propertyId), canvas, action});
    }

    void addStepCommand(const Command& command, bool isForward) {
        addCommandAfterInput(command, [this, isForward] {
            const FramePlace place = animations_.place();
            if (const size_t count = animations_.animation().frames.size(); count > 0)
                animations_.pick({place.animation, (place.frame + (isForward ? 1 : count - 1)) % count});
        });
    }

    // A canvas or a panel can read only its own kind of list, so they are put away while the list is exchanged.
    void useTool(size_t index) {
        showCanvas(nullptr);
        panel_->showPart(nullptr);
        edited().setPick({});
        tool_ = index;
        shownPlace_.reset();
        for (size_t each = 0; each < tools_.size(); ++each)
            tools_[each].action->setChecked(each == index);
        showFrame();
        if (tools_[index].canvas == pixels_)
            panel_->hide();
        else
            panel_->showPart(tools_[index].property);
    }

    void showFrame() {
        const PartTool& tool = tools_[tool_];
        const FramePlace place = animations_.place();
        const bool isNewTool = !shownPlace_;
        if (std::exchange(shownPlace_, place) != place)
            edited().turnTo(framePartSlot(*tool.property, place),
                            [&workspace = edited().workspace(), place,
                             isCentred = tool.property->kind == PropertyKind::Pair](const ObjectType& object) {
                                return stillOfFrame(object, place, *workspace.project().files, isCentred);
                            });
        const bool hasFrame = animations_.frame() != nullptr;
        // A plain shape can be drawn on as it is.
        const bool canDraw = hasFrame || animations_.isPlainShape();
        const bool hasCanvas = tool.canvas == pixels_ ? canDraw : hasFrame;
        showDrawing(tool.canvas == pixels_ && canDraw);
        showCanvas(hasCanvas ? tool.canvas : nullptr);
        welcome_->setVisible(!hasCanvas);
        for (const PartTool& each : tools_)
            each.action->setEnabled(each.canvas == pixels_ ? canDraw : hasFrame);
        if (std::exchange(shownSize_, edited().frame().size) != edited().frame().size || isNewTool)
            tool.canvas->fit();
        const std::optional<Message> fault = hasFrame && tool.canvas == polygon_ ? polygon_->fault() : std::nullopt;
        showFault(fault ? translated(*fault) : QString());
    }

    void showDrawing(bool isShown) {
        drawing_->setActive(isShown);
        frameForm_->setVisible(isShown);
        if (!isShown)
            return;
        const Workspace& workspace = edited().workspace();
        frameForm_->showRows(frameRows(animations_));
        pixels_->showPicture(pictureOfFrame(workspace.project(), workspace.catalogue(), animations_.object(),
                                            animations_.place(), startsClear_ && animations_.isPlainShape()));
    }

    EditedAnimations& animations_; // A child, so that it outlives the widgets.
    PixelCanvas* pixels_;
    DrawingPanel* drawing_;
    FormView* frameForm_;
    PolygonCanvas* polygon_;
    TraceBar* trace_;
    FramePanel* panel_;
    QWidget* welcome_;
    bool startsClear_;
    std::vector<PartTool> tools_;
    size_t tool_ = 0;
    std::optional<FramePlace> shownPlace_;
    Vec2 shownSize_;
};

} // namespace

void editAnimationsOf(Workspace& workspace, QWidget* parent, const ObjectType& object,
                      const PropertyDescriptor& property) {
    drawFramesOf(workspace, parent, object, property, false);
}

void drawFramesOf(Workspace& workspace, QWidget* parent, const ObjectType& object, const PropertyDescriptor& property,
                  bool startsClear) {
    AnimationDialog(workspace, parent, object, property, startsClear).exec();
}

} // namespace topple
