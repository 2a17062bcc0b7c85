#include "editor/properties/polygon_dialog.h"

#include "editor/core/workspace.h"
#include "editor/properties/note.h"
#include "editor/properties/polygon_editor.h"
#include "engine/layout_picture.h"
#include "model/properties.h"
#include "player/desktop/painter_backend.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QVBoxLayout>

namespace topple {
namespace {

class PolygonDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(PolygonDialog)

public:
    PolygonDialog(QWidget* parent, const QImage& picture, PropertyDescriptor property, const Polygon& initial)
        : QDialog(parent),
          property_(std::move(property)),
          editor_(new PolygonEditor(picture, initial.empty() ? Polygon{{0, 0}, {1, 0}, {1, 1}, {0, 1}} : initial)) {
        setObjectName("polygon-dialog");
        setWindowTitle(translated(property_.label));
        fault_->setObjectName("polygon-fault");
        fault_->setMinimumHeight(fontMetrics().lineSpacing());
        remove_ = addTool("remove-point", tr("Remove point"));
        QPushButton* clear = addTool("clear-polygon", tr("Use no polygon"));
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(16, 16, 16, 16);
        column->setSpacing(10);
        column->addWidget(new Note(
            Note::Tone::Hint,
            tr("Drag the points to fit the picture. Click anywhere else to add a point, and right-click one to remove it.")));
        column->addWidget(editor_, 1);
        column->addWidget(fault_);
        column->addWidget(buttons_);
        connect(buttons_, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(remove_, &QPushButton::clicked, editor_, &PolygonEditor::removeCurrentPoint);
        connect(clear, &QPushButton::clicked, this, [this] {
            isCleared_ = true;
            accept();
        });
        connect(editor_, &PolygonEditor::changed, this, &PolygonDialog::review);
        review();
        editor_->setFocus();
    }

    Polygon points() const { return isCleared_ ? Polygon() : editor_->points(); }

private:
    QPushButton* addTool(const char* name, const QString& text) {
        QPushButton* button = buttons_->addButton(text, QDialogButtonBox::ResetRole);
        button->setObjectName(name);
        button->setAutoDefault(false);
        return button;
    }

    QString fault() const {
        if (const Result<Data> value = normalizedProperty(property_, Data::fromPoints(points())); !value)
            return translated(value.error().cause);
        return isSimple(points()) ? QString() : tr("The outline must not cross itself.");
    }

    void review() {
        fault_->setText(fault());
        buttons_->button(QDialogButtonBox::Ok)->setEnabled(fault_->text().isEmpty());
        remove_->setEnabled(editor_->canRemovePoint());
    }

    PropertyDescriptor property_;
    PolygonEditor* editor_;
    Note* fault_ = new Note(Note::Tone::Fault);
    QDialogButtonBox* buttons_ = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QPushButton* remove_ = nullptr;
    bool isCleared_ = false;
};

} // namespace

std::optional<Polygon> askForPolygon(Workspace& workspace, QWidget* parent, ObjectId object,
                                     const PropertyDescriptor& property, const Polygon& initial) {
    constexpr double kLongestSide = 900;
    const ObjectType* found = findById(workspace.project().objects, object);
    if (found == nullptr)
        return std::nullopt;
    // Without the old polygon, which a sprite that has no image may be drawn as.
    ObjectType plain = *found;
    plain.properties.erase(property.id);
    const DrawList drawing = pictureOfObject(plain, workspace.catalogue());
    const double scale = kLongestSide / std::max({drawing.viewport.x, drawing.viewport.y, 1.0});
    PolygonDialog dialog(parent, renderDrawList(drawing, workspace.images(), scale), property, initial);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.points()) : std::nullopt;
}

} // namespace topple
