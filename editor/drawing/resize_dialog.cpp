#include "editor/drawing/resize_dialog.h"

#include "editor/core/labels.h"
#include "editor/drawing/drawn_files.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>

namespace topple {
namespace {

class ResizeDialog final : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ResizeDialog)

public:
    ResizeDialog(QWidget* parent, const DrawnPicture& picture) : QDialog(parent), form_(new QFormLayout(this)) {
        setObjectName("resize-picture");
        setWindowTitle(tr("Resize the picture"));
        width_ = addSide("resize.width", tr("&Width"), picture.pixels.width());
        height_ = addSide("resize.height", tr("&Height"), picture.pixels.height());
        way_->setObjectName("resize.way");
        way_->addItem(tr("Stays in the middle"), QPointF(0.5, 0.5));
        way_->addItem(tr("Stays at the bottom"), QPointF(0.5, 1));
        way_->addItem(tr("Stays at the top left"), QPointF(0, 0));
        way_->addItem(tr("Stretches to fit"));
        form_->addRow(tr("The &drawing"), way_);
        if (picture.hasOtherFrames) {
            allFrames_ = new QCheckBox(tr("&All frames of this animation"));
            allFrames_->setObjectName("resize.all-frames");
            allFrames_->setChecked(true);
            form_->addRow(allFrames_);
        }
        if (!picture.cell.isEmpty()) {
            way_->setCurrentIndex(2);
            form_->addRow(newMutedLabel(
                tr("Tiles and letters are counted row by row. To keep them in their places, change only the height.")));
        }
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        form_->addRow(buttons);
        width_->setFocus();
        width_->selectAll();
    }

    Reshaping choice() const {
        const QPointF anchor = way_->currentData().toPointF();
        return {.kind = way_->currentData().isValid() ? Reshaping::Kind::Resize : Reshaping::Kind::Stretch,
                .size = {width_->value(), height_->value()},
                .anchor = {anchor.x(), anchor.y()},
                .isForAllFrames = allFrames_ != nullptr && allFrames_->isChecked()};
    }

private:
    QSpinBox* addSide(const char* name, const QString& label, int length) {
        auto* box = new QSpinBox;
        box->setObjectName(name);
        box->setRange(1, std::max(kLargestDrawing, length));
        box->setValue(length);
        box->setSuffix(tr(" px"));
        form_->addRow(label, box);
        return box;
    }

    QFormLayout* form_;
    QSpinBox* width_ = nullptr;
    QSpinBox* height_ = nullptr;
    QComboBox* way_ = new QComboBox;
    QCheckBox* allFrames_ = nullptr;
};

} // namespace

std::optional<Reshaping> askForNewSize(QWidget* parent, const DrawnPicture& picture) {
    ResizeDialog dialog(parent, picture);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.choice()) : std::nullopt;
}

} // namespace topple
