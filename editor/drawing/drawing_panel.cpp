#include "editor/drawing/drawing_panel.h"

#include "editor/core/labels.h"
#include "editor/drawing/resize_dialog.h"
#include "editor/drawing/swatches.h"
#include "editor/properties/color_button.h"
#include "editor/properties/note.h"
#include "editor/window/pending_input.h"

#include <QBoxLayout>
#include <QSlider>
#include <QToolBar>
#include <QToolButton>

namespace topple {
namespace {

QToolButton* addButtonFor(QBoxLayout& row, QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::TabFocus);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    row.addWidget(button);
    return button;
}

} // namespace

DrawingPanel::DrawingPanel(PixelCanvas& canvas, QWidget& dialog)
    : canvas_(canvas),
      dialog_(dialog),
      column_(new QVBoxLayout(this)),
      bar_(new QToolBar),
      caution_(new Note(Note::Tone::Accent)) {
    setObjectName("drawing-panel");
    column_->setContentsMargins(10, 6, 0, 0);
    column_->setSpacing(4);
    addTools();
    addBrushOptions();
    addColors();
    addPictureCommands();
    caution_->setObjectName("draw.caution");
    column_->addWidget(caution_);
    connect(&canvas, &PictureCanvas::modeChanged, this, &DrawingPanel::refresh);
    refresh();
}

QWidget* DrawingPanel::bar() const {
    return bar_;
}

void DrawingPanel::setActive(bool isActive) {
    setVisible(isActive);
    bar_->setVisible(isActive);
    for (QAction* command : std::as_const(commands_))
        command->setEnabled(isActive);
}

QAction* DrawingPanel::add(const Command& command, std::function<void()> run) {
    commands_ << addCommand(dialog_, command, [this, run = std::move(run)] {
        commitPendingInput();
        canvas_.finishInput();
        run();
        canvas_.setFocus();
    });
    return commands_.back();
}

QAction* DrawingPanel::addSwitch(const Command& command, bool& (*flag)(DrawingOptions&)) {
    QAction* action = add(command, [this, flag] {
        canvas_.changeOptions([flag](DrawingOptions& options) { flag(options) = !flag(options); });
    });
    action->setCheckable(true);
    switches_.emplace_back(action, flag);
    return action;
}

void DrawingPanel::addTools() {
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    column_->addLayout(row);
    const auto addTool = [&](PixelTool tool, const Command& command) {
        tools_[tool] = add(command, [this, tool] { canvas_.chooseTool(tool); });
        tools_[tool]->setCheckable(true);
        addButtonFor(*row, tools_[tool])->setIconSize({20, 20});
    };
    addTool(PixelTool::Pencil, {"draw.pencil", tr("Pencil"), "pencil", {Qt::Key_B}});
    addTool(PixelTool::Eraser, {"draw.eraser", tr("Eraser"), "eraser", {Qt::Key_E}});
    addTool(PixelTool::Fill, {"draw.fill", tr("Fill an area"), "paint-bucket", {Qt::Key_F}});
    addTool(PixelTool::Line, {"draw.line", tr("Line"), "slash-lg", {Qt::Key_L}});
    addTool(PixelTool::Rectangle, {"draw.rectangle", tr("Rectangle"), "square", {Qt::Key_R}});
    addTool(PixelTool::Ellipse, {"draw.ellipse", tr("Ellipse"), "circle", {Qt::Key_C}});
    addTool(PixelTool::Picker, {"draw.pick", tr("Pick a color from the picture"), "eyedropper", {Qt::Key_K}});
    addTool(PixelTool::Move, {"draw.move", tr("Move the picture"), "arrows-move", {Qt::Key_M}});
}

void DrawingPanel::addBrushOptions() {
    auto* row = new QHBoxLayout;
    column_->addLayout(row);
    QAction* filled = addSwitch({"draw.filled", tr("Filled shapes"), "square-fill", {Qt::SHIFT | Qt::Key_F}},
                                [](DrawingOptions& options) -> bool& { return options.brush.fillsShapes; });
    QAction* symmetric = addSwitch({"draw.symmetric", tr("Both sides"), "square-half", {Qt::Key_S}},
                                   [](DrawingOptions& options) -> bool& { return options.brush.isSymmetric; });
    symmetric->setToolTip(tr("What you draw at the left appears at the right too (S)"));
    for (QAction* action : {filled, symmetric}) {
        QToolButton* button = addButtonFor(*row, action);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setIconSize({14, 14});
    }
    size_ = addSlider("draw.size", tr("Size"), PixelBrush::kLargest, [this](int size) {
        canvas_.changeOptions([size](DrawingOptions& options) { options.brush.size = size; });
    });
    size_.slider->setPageStep(1);
    add({"draw.smaller", tr("Smaller brush"), nullptr, {Qt::Key_BracketLeft}},
        [this] { size_.slider->triggerAction(QSlider::SliderSingleStepSub); });
    add({"draw.larger", tr("Larger brush"), nullptr, {Qt::Key_BracketRight}},
        [this] { size_.slider->triggerAction(QSlider::SliderSingleStepAdd); });
}

DrawingPanel::Slider DrawingPanel::addSlider(const char* name, const QString& label, int most,
                                             const std::function<void(int)>& set) {
    const Slider made{new QSlider(Qt::Horizontal), new QLabel};
    made.slider->setObjectName(name);
    made.slider->setAccessibleName(label);
    made.slider->setRange(1, most);
    made.slider->setFocusPolicy(Qt::TabFocus);
    made.value->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    made.value->setMinimumWidth(fontMetrics().horizontalAdvance(QStringLiteral("000 px")));
    connect(made.slider, &QSlider::valueChanged, this, set);
    auto* caption = new QLabel(label);
    caption->setMinimumWidth(fontMetrics().height() * 4);
    auto* row = new QHBoxLayout;
    row->addWidget(caption);
    row->addWidget(made.slider, 1);
    row->addWidget(made.value);
    column_->addLayout(row);
    return made;
}

void DrawingPanel::addColors() {
    opacity_ = addSlider("draw.opacity", tr("Opacity"), 100, [this](int percent) {
        canvas_.changeOptions(
            [percent](DrawingOptions& options) { options.brush.color.setAlpha(qRound(percent * 2.55)); });
    });
    color_ = new ColorButton;
    color_->setObjectName("draw.color");
    color_->setAccessibleName(tr("Color"));
    color_->setToolTip(tr("Choose any color"));
    color_->setFocusPolicy(Qt::TabFocus);
    connect(color_, &ColorButton::colorPicked, this,
            [this](const QColor& color) { canvas_.chooseColor(QColor::fromRgba(color.rgba())); });
    palette_ = new Swatches(4, [this](QColor color) {
        color.setAlpha(canvas_.options().brush.color.alpha());
        canvas_.chooseColor(color);
    });
    palette_->setObjectName("draw.palette");
    palette_->setAccessibleName(tr("Colors"));
    recent_ = new Swatches(1, [this](const QColor& color) { canvas_.chooseColor(color); });
    recent_->setObjectName("draw.recent");
    recent_->setAccessibleName(tr("Recent colors"));
    column_->addWidget(color_);
    column_->addWidget(palette_);
    column_->addWidget(newMutedLabel(tr("Recent colors")));
    column_->addWidget(recent_);
}

void DrawingPanel::addPictureCommands() {
    const auto show = [this](QAction* action) {
        bar_->addAction(action);
        if (auto* button = qobject_cast<QToolButton*>(bar_->widgetForAction(action)))
            button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        return action;
    };
    const auto addChange = [&](Reshaping::Kind kind, const Command& command) {
        bar_->addAction(add(command, [this, kind, label = command.text] { canvas_.reshape(label, {.kind = kind}); }));
    };
    bar_->setIconSize({16, 16});
    resize_ = show(add({"draw.resize", tr("Resize the picture…"), "aspect-ratio", {Qt::SHIFT | Qt::Key_R}}, [this] {
        if (const std::optional<Reshaping> how = askForNewSize(&dialog_, canvas_.picture());
            how && (how->isForAllFrames || how->size != canvas_.picture().pixels.size()))
            canvas_.reshape(tr("Resize the picture"), *how);
    }));
    addChange(Reshaping::Kind::Mirror, {"draw.mirror", tr("Mirror the picture"), "symmetry-vertical", {Qt::Key_X}});
    addChange(Reshaping::Kind::Flip, {"draw.flip", tr("Flip the picture"), "symmetry-horizontal", {Qt::Key_Y}});
    addChange(Reshaping::Kind::Turn, {"draw.turn", tr("Turn the picture"), "arrow-90deg-right", {Qt::Key_Z}});
    bar_->addAction(
        add({"draw.copy", tr("Copy the picture"), "files", {QKeySequence::Copy}}, [this] { canvas_.copy(); }));
    bar_->addAction(
        add({"draw.paste", tr("Paste a picture"), "clipboard", {QKeySequence::Paste}}, [this] { canvas_.paste(); }));
    show(add({"draw.clear", tr("Clear"), "x-square"}, [this] { canvas_.removePicked(); }));
    bar_->addSeparator();
    show(addSwitch({"draw.grid", tr("Grid"), "grid-3x3", {Qt::Key_G}},
                   [](DrawingOptions& options) -> bool& { return options.showsGrid; }));
    onionSkin_ = show(addSwitch({"draw.onion-skin", tr("Onion skin"), "layers-half", {Qt::Key_N}},
                                [](DrawingOptions& options) -> bool& { return options.showsNeighbors; }));
    onionSkin_->setToolTip(tr("Faintly show the frames before and after this one (N)"));
}

void DrawingPanel::refresh() {
    DrawingOptions options = canvas_.options();
    const PixelBrush& brush = options.brush;
    for (const auto& [tool, action] : tools_)
        action->setChecked(tool == brush.tool);
    for (const auto& [action, flag] : switches_)
        action->setChecked(flag(options));
    const auto showValue = [](const Slider& row, int value, const QString& text) {
        const QSignalBlocker quiet(row.slider);
        row.slider->setValue(value);
        row.value->setText(text.arg(value));
    };
    showValue(size_, brush.size, tr("%1 px"));
    showValue(opacity_, qRound(brush.color.alpha() / 2.55), tr("%1%"));
    color_->setColor(brush.color);
    palette_->showColors(drawingPalette(), QColor(brush.color.rgb()));
    recent_->showColors(options.recentColors, brush.color);

    const DrawnPicture& picture = canvas_.picture();
    resize_->setIconText(picture.pixels.isNull()
                             ? QString()
                             : QStringLiteral("%1 × %2").arg(picture.pixels.width()).arg(picture.pixels.height()));
    onionSkin_->setVisible(static_cast<bool>(picture.neighbors));
    caution_->setText(picture.caution);
    caution_->setVisible(!picture.caution.isEmpty());
    bar_->setEnabled(!picture.pixels.isNull());
}

} // namespace topple
