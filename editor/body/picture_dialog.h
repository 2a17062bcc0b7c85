#pragma once

#include "editor/body/edited_list.h"
#include "editor/core/commands.h"

#include <QDialog>

class QBoxLayout;
class QLabel;
class QToolBar;

namespace topple {

class Note;
class PictureCanvas;

// The frame of an editor that works over an object's picture: a tool bar with undo and zoom, the canvas, and a hint.
// Its edits are in the project at once, so closing it in any way keeps them.
class PictureDialog : public QDialog {
    Q_OBJECT

public:
    void done(int result) override;

protected:
    // `title` has a %1 for the object's name.
    PictureDialog(Workspace& workspace, QWidget* parent, const ObjectType& object, const PropertyDescriptor& property,
                  const QString& title);
    ~PictureDialog() override;

    EditedList& edited() { return edited_; }
    // To be called once, before anything is added.
    void setCanvas(PictureCanvas* canvas);
    // Another one, hidden until showCanvas asks for it. Null hides them all.
    void addCanvas(PictureCanvas* canvas);
    void showCanvas(PictureCanvas* canvas);
    // With no button.
    QAction* addCommandAfterInput(const Command& command, std::function<void()> run);
    // With its text, at the left of the tool bar.
    QAction* addTool(const Command& command, std::function<void()> run);
    // As an icon, beside the zoom.
    QAction* addViewCommand(const Command& command, std::function<void()> run);
    void addAboveCanvas(QWidget* widget);
    void addInPlaceOfCanvas(QWidget* widget);
    void addBelowCanvas(QWidget* widget);
    // A column.
    QBoxLayout& addSide(Qt::Edge edge = Qt::RightEdge);
    void addBesideDone(QWidget* widget);
    // Takes the hint's place, unless it is empty.
    void showFault(const QString& fault);
    QPushButton& doneButton() { return *done_; }

private:
    void addHistoryAndZoom();
    void showState();

    EditedList edited_;
    PictureCanvas* canvas_ = nullptr;
    QToolBar* bar_;
    QAction* gap_ = nullptr; // Between the tools and the view's commands.
    QBoxLayout* middle_;
    QBoxLayout* canvasColumn_;
    QBoxLayout* footer_;
    Note* hint_;
    QLabel* zoom_;
    QPushButton* done_;
    QList<QAction*> zoomCommands_;
    QAction* undo_ = nullptr;
    QAction* redo_ = nullptr;
    QString fault_;
};

} // namespace topple
