#include "editor/body/picture_dialog.h"

#include "editor/body/picture_canvas.h"
#include "editor/properties/note.h"
#include "editor/window/pending_input.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QScreen>
#include <QToolBar>
#include <QToolButton>

namespace topple {

PictureDialog::PictureDialog(Workspace& workspace, QWidget* parent, const ObjectType& object,
                             const PropertyDescriptor& property, const QString& title)
    : QDialog(parent),
      edited_(workspace, object, property),
      bar_(new QToolBar),
      middle_(new QHBoxLayout),
      canvasColumn_(new QVBoxLayout),
      footer_(new QHBoxLayout),
      hint_(new Note(Note::Tone::Hint)),
      zoom_(new QLabel),
      done_(new QPushButton(tr("Done"))) {
    setWindowTitle(title.arg(toQt(object.name)));
    bar_->setIconSize({16, 16});
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    gap_ = bar_->addWidget(gap);
    hint_->setObjectName("picture-hint");
    // Room for a second line, so that the canvas keeps its size.
    hint_->setMinimumHeight(2 * fontMetrics().lineSpacing() + 2);
    done_->setDefault(true);
    footer_->setSpacing(12);
    footer_->addWidget(hint_, 1);
    footer_->addWidget(done_);
    canvasColumn_->setSpacing(6);
    canvasColumn_->addWidget(bar_);
    middle_->setSpacing(6);
    middle_->addLayout(canvasColumn_, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 8, 12, 10);
    column->setSpacing(8);
    column->addLayout(middle_, 1);
    column->addLayout(footer_);
    resize(QSize(1100, 680).boundedTo(screen()->availableSize() * 0.9));
    connect(done_, &QPushButton::clicked, this, &QDialog::accept);
}

// The widgets read `edited_`, so they have to go first.
PictureDialog::~PictureDialog() {
    edited_.disconnect();
    while (const auto* child = findChild<QWidget*>(QString(), Qt::FindDirectChildrenOnly))
        delete child;
}

void PictureDialog::setCanvas(PictureCanvas* canvas) {
    canvas_ = canvas;
    addCanvas(canvas);
    canvas->show();
    addHistoryAndZoom();
    connect(&edited_, &EditedList::changed, this, &PictureDialog::showState);
    connect(&edited_, &EditedList::picked, this, &PictureDialog::showState);
    showState();
    canvas->setFocus();
}

void PictureDialog::addCanvas(PictureCanvas* canvas) {
    addInPlaceOfCanvas(canvas);
    canvas->hide();
    connect(canvas, &PictureCanvas::modeChanged, this, &PictureDialog::showState);
    connect(canvas, &PictureCanvas::viewChanged, this, &PictureDialog::showState);
}

void PictureDialog::showCanvas(PictureCanvas* canvas) {
    canvas_->setVisible(canvas_ == canvas);
    if (canvas != nullptr) {
        canvas_ = canvas;
        canvas->show();
    }
    showState();
}

void PictureDialog::addHistoryAndZoom() {
    undo_ = addCommandAfterInput({"picture.undo", tr("Undo"), "arrow-counterclockwise", {Qt::CTRL | Qt::Key_Z}},
                                 [this] { edited_.undo(); });
    redo_ = addCommandAfterInput(
        {"picture.redo", tr("Redo"), "arrow-clockwise", {Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z}},
        [this] { edited_.redo(); });
    bar_->addActions({undo_, redo_});
    bar_->addSeparator();
    zoomCommands_ << addViewCommand({"picture.zoom-out", tr("Zoom out"), "zoom-out", {Qt::CTRL | Qt::Key_Minus}},
                                    [this] { canvas_->changeView(&ViewTransform::zoomOut); });
    zoom_->setAlignment(Qt::AlignCenter);
    zoom_->setMinimumWidth(fontMetrics().horizontalAdvance(QStringLiteral("16000%")));
    bar_->addWidget(zoom_);
    zoomCommands_ << addViewCommand(
        {"picture.zoom-in", tr("Zoom in"), "zoom-in", {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}},
        [this] { canvas_->changeView(&ViewTransform::zoomIn); });
    zoomCommands_ << addViewCommand(
        {"picture.fit", tr("Fit to the window"), "arrows-fullscreen", {Qt::CTRL | Qt::Key_1}},
        [this] { canvas_->fit(); });
}

QAction* PictureDialog::addCommandAfterInput(const Command& command, std::function<void()> run) {
    return addCommand(*this, command, [this, run = std::move(run)] {
        commitPendingInput();
        canvas_->finishInput();
        run();
        canvas_->setFocus();
    });
}

QAction* PictureDialog::addTool(const Command& command, std::function<void()> run) {
    QAction* action = addCommandAfterInput(command, std::move(run));
    bar_->insertAction(gap_, action);
    if (auto* button = qobject_cast<QToolButton*>(bar_->widgetForAction(action)))
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return action;
}

QAction* PictureDialog::addViewCommand(const Command& command, std::function<void()> run) {
    QAction* action = addCommand(*this, command, std::move(run));
    bar_->addAction(action);
    return action;
}

void PictureDialog::addAboveCanvas(QWidget* widget) {
    canvasColumn_->insertWidget(1, widget);
}

void PictureDialog::addInPlaceOfCanvas(QWidget* widget) {
    canvasColumn_->addWidget(widget, 1);
}

void PictureDialog::addBelowCanvas(QWidget* widget) {
    canvasColumn_->addWidget(widget);
}

QBoxLayout& PictureDialog::addSide(Qt::Edge edge) {
    auto* side = new QWidget;
    side->setFixedWidth(fontMetrics().height() * (edge == Qt::LeftEdge ? 15 : 19));
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins({});
    column->setSpacing(0);
    middle_->insertWidget(edge == Qt::LeftEdge ? 0 : -1, side);
    return *column;
}

void PictureDialog::addBesideDone(QWidget* widget) {
    footer_->insertWidget(footer_->count() - 1, widget);
}

void PictureDialog::showFault(const QString& fault) {
    fault_ = fault;
    showState();
}

void PictureDialog::showState() {
    undo_->setEnabled(edited_.canUndo());
    redo_->setEnabled(edited_.canRedo());
    zoom_->setText(canvas_->isHidden() ? QString() : tr("%1%").arg(qRound(canvas_->view().zoom() * 100)));
    for (QAction* command : std::as_const(zoomCommands_))
        command->setEnabled(!canvas_->isHidden());
    hint_->setTone(fault_.isEmpty() ? Note::Tone::Hint : Note::Tone::Fault);
    hint_->setText(fault_.isEmpty() && !canvas_->isHidden() ? canvas_->hint() : fault_);
}

void PictureDialog::done(int result) {
    commitPendingInput();
    canvas_->finishInput();
    QDialog::done(result);
}

} // namespace topple
