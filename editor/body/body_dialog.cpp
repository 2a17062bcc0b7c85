#include "base/number_text.h"
#include "editor/body/body_canvas.h"
#include "editor/body/element_form.h"
#include "editor/body/picture_dialog.h"
#include "editor/body/picture_editors.h"
#include "editor/body/shape_geometry.h"
#include "editor/body/shape_painter.h"
#include "editor/body/trace_bar.h"
#include "editor/core/icons.h"
#include "editor/layout/grid.h"
#include "editor/properties/note.h"

#include <QBoxLayout>
#include <QPushButton>

namespace topple {
namespace {

// Text after the mark that the canvas puts on the centre of mass.
class MassLegend final : public QLabel {
public:
    MassLegend() { setContentsMargins(24, 0, 8, 0); }

protected:
    void paintEvent(QPaintEvent* event) override {
        QLabel::paintEvent(event);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        paintCentreOfMassAt(painter, {9, height() / 2.0});
    }
};

Data::List elementsFromOutlines(const std::vector<Polygon>& outlines) {
    std::vector<BodyElement> elements;
    std::transform(outlines.begin(), outlines.end(), std::back_inserter(elements), elementFromPoints);
    return bodyElementsData(elements).list();
}

class BodyDialog final : public PictureDialog {
    Q_DECLARE_TR_FUNCTIONS(BodyDialog)

public:
    BodyDialog(Workspace& workspace, QWidget* parent, const ObjectType& object, const PropertyDescriptor& property)
        : PictureDialog(workspace, parent, object, property, tr("Body of %1")),
          canvas_(new BodyCanvas(edited())),
          trace_(new TraceBar(edited(), true, elementsFromOutlines)) {
        setObjectName("body-dialog");
        setCanvas(canvas_);
        addAboveCanvas(trace_);
        addTools();
        const double offset = std::max(1.0, std::round(length(edited().frame().size) / 20));
        addSide().addWidget(new ItemPanel(edited(), {tr("Elements"),
                                                     [this] { return elementEntries(edited()); },
                                                     [this] { return pickedElementRows(edited()); },
                                                     {offset, offset},
                                                     makeAdvice()}));
        mass_->setObjectName("body-mass");
        addBesideDone(mass_);
        connect(&edited(), &EditedList::changed, this, &BodyDialog::showBody);
        connect(&edited(), &EditedList::picked, this, &BodyDialog::showBody);
        connect(canvas_, &PictureCanvas::modeChanged, this, &BodyDialog::showBody);
        showBody();
    }

private:
    void addTools() {
        addShapeTool({"body.select", tr("Select"), "cursor", {Qt::Key_V}}, {});
        addShapeTool({"body.add-box", tr("Box"), "square", {Qt::Key_B}}, BodyElement::Shape::Box);
        addShapeTool({"body.add-circle", tr("Circle"), "circle", {Qt::Key_C}}, BodyElement::Shape::Circle);
        addShapeTool({"body.add-polygon", tr("Polygon"), "pentagon", {Qt::Key_P}}, BodyElement::Shape::Outline);
        traceAction_ = addTool(TraceBar::command(), [this] {
            canvas_->setTool({});
            trace_->start();
        });
        pieces_ = addViewCommand(
            {"body.show-pieces", tr("Show the convex pieces that polygons are split into"), "puzzle"}, [this] {
                canvas_->setShowsPieces(pieces_->isChecked());
                showBody();
            });
        pieces_->setCheckable(true);
    }

    void addShapeTool(const Command& command, std::optional<BodyElement::Shape> shape) {
        QAction* action = addTool(command, [this, shape] { canvas_->setTool(shape); });
        action->setCheckable(true);
        action->setChecked(!shape);
        connect(canvas_, &PictureCanvas::modeChanged, action,
                [this, action, shape] { action->setChecked(canvas_->tool() == shape); });
    }

    QWidget* makeAdvice() {
        auto* advice = new QWidget;
        auto* column = new QVBoxLayout(advice);
        column->setContentsMargins({});
        column->setSpacing(10);
        column->addWidget(
            new Note(Note::Tone::Plain, tr("For now, this body is the one dashed shape on the picture.")));
        column->addWidget(new Note(
            Note::Tone::Hint,
            tr("Draw boxes, circles and polygons to take its place. They move as one, and events can tell which of them was hit.")));
        const auto offer = [&](const char* name, const char* icon, const QString& text, std::function<void()> run) {
            auto* button = new QPushButton(namedIcon(icon), text);
            button->setObjectName(name);
            button->setAutoDefault(false);
            connect(button, &QPushButton::clicked, this, [this, run = std::move(run)] {
                canvas_->setFocus();
                run();
            });
            column->addWidget(button);
        };
        if (edited().hasImage())
            offer("start-by-tracing", "magic", tr("Trace the image"), [this] { traceAction_->trigger(); });
        offer("start-from-shape", "bounding-box", tr("Start from the dashed shape"),
              [this] { canvas_->adoptPresentShape(); });
        column->addStretch(1);
        return advice;
    }

    // That of the picked element, or else the first.
    QString fault() {
        const std::vector<BodyElement> elements = bodyElementsOf(edited().value());
        QString text;
        for (size_t index = 0; index < elements.size(); ++index)
            if (const auto fault = faultOfElement(elements[index]);
                fault && (text.isEmpty() || index == edited().pick().item))
                text = tr("Element %1: %2").arg(index + 1).arg(translated(*fault));
        return text;
    }

    void showBody() {
        const BodyPicture& body = canvas_->body();
        const Vec2 centre = tidy(whole(body.centreOfMass * 10) / 10);
        const auto shown = [](double number, int decimals) { return toQt(roundedNumberText(number, decimals)); };
        QString text = tr("Mass %1, centered at X %2, Y %3")
                           .arg(shown(body.mass, body.mass < 1 ? 6 : 2), shown(centre.x, 1), shown(centre.y, 1));
        if (pieces_->isChecked())
            text += u'\n' + tr("Convex pieces: %1").arg(body.convexPieces.size());
        mass_->setText(text);
        showFault(canvas_->tool() ? QString() : fault());
    }

    BodyCanvas* canvas_;
    TraceBar* trace_;
    MassLegend* mass_ = new MassLegend;
    QAction* traceAction_ = nullptr;
    QAction* pieces_ = nullptr;
};

} // namespace

void editBody(Workspace& workspace, QWidget* parent, const ObjectType& object, const PropertyDescriptor& property) {
    BodyDialog(workspace, parent, object, property).exec();
}

} // namespace topple
