#include "editor/layout/new_object_dialog.h"

#include "editor/core/icons.h"
#include "editor/core/kind_list.h"
#include "editor/core/theme.h"
#include "editor/layout/look_picker.h"
#include "editor/layout/object_placer.h"
#include "editor/properties/name_validator.h"
#include "editor/properties/note.h"
#include "engine/layout_picture.h"
#include "model/rename.h"
#include "player/desktop/painter_backend.h"

#include "editor/drawing/image_dialog.h"
#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>
#include <QStackedWidget>

namespace topple {
namespace {

constexpr int kPreviewSide = 96;

class NewObjectDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(NewObjectDialog)

public:
    NewObjectDialog(Workspace& workspace, QWidget* parent)
        : QDialog(parent),
          workspace_(workspace),
          kinds_(new KindList(workspace.catalogue(), KindRole::Object, ObjectType().kind, 2, "new-object.kinds")) {
        setObjectName(QStringLiteral("new-object"));
        setWindowTitle(tr("New object"));
        addKinds();
        arrange();
        resize(0, 540);
        connect(kinds_, &KindList::choiceChanged, this, &NewObjectDialog::showKind);
        connect(kinds_, &KindList::clicked, name_, qOverload<>(&QWidget::setFocus));
        connect(kinds_, &KindList::doubleClicked, add_, &QPushButton::click);
        connect(name_, &QLineEdit::textEdited, this, [this] { isNameTyped_ = true; });
        connect(name_, &QLineEdit::textChanged, this, &NewObjectDialog::checkName);
        showKind();
        name_->setFocus();
    }

    NewObject choice() const {
        NewObject object = static_cast<LookPicker*>(looks_->currentWidget())->choice();
        object.name = name_->text().trimmed().toStdString();
        return object;
    }

    bool wantsDrawing() const { return wantsDrawing_; }

private:
    void addKinds() {
        for (const KindDescriptor& kind : workspace_.catalogue().kinds) {
            if (kind.role != KindRole::Object)
                continue;
            auto* look = new LookPicker(workspace_, kind);
            connect(look, &LookPicker::changed, this, &NewObjectDialog::showChoice);
            connect(look, &LookPicker::drawingWanted, this, [this] {
                wantsDrawing_ = add_->isEnabled();
                add_->click();
            });
            looks_->addWidget(look);
            looksByKind_[&kind] = look;
        }
    }

    void showKind() {
        if (kinds_->chosen() != nullptr) {
            looks_->setCurrentWidget(looksByKind_.at(kinds_->chosen()));
            showChoice();
        }
        checkName();
    }

    void arrange() {
        QFont heading = font();
        heading.setBold(true);
        heading.setPointSizeF(heading.pointSizeF() * 1.25);
        title_->setFont(heading);
        help_->setAlignment(Qt::AlignTop);
        preview_->setFixedSize(kPreviewSide, kPreviewSide);
        preview_->setAlignment(Qt::AlignCenter);
        name_->setObjectName(QStringLiteral("new-object.name"));
        name_->setValidator(new NameValidator(name_));
        fault_->setObjectName(QStringLiteral("new-object.fault"));
        fault_->setMinimumHeight(2 * fontMetrics().lineSpacing());
        auto* nameLabel = new QLabel(tr("&Name"));
        nameLabel->setBuddy(name_);

        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        add_ = buttons->button(QDialogButtonBox::Ok);
        add_->setObjectName(QStringLiteral("new-object.add"));
        add_->setText(tr("Add"));
        add_->setDefault(true);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

        auto* form = new QGridLayout;
        form->setVerticalSpacing(4);
        form->setHorizontalSpacing(16);
        form->addWidget(title_, 0, 0);
        form->addWidget(help_, 1, 0);
        form->addWidget(preview_, 0, 1, 2, 1);
        form->setRowStretch(1, 1);
        for (QWidget* row : std::initializer_list<QWidget*>{nameLabel, name_, looks_, fault_})
            form->addWidget(row, form->rowCount(), 0, 1, 2);

        auto* whole = new QGridLayout(this);
        whole->setContentsMargins(16, 16, 16, 16);
        whole->setHorizontalSpacing(20);
        whole->addWidget(kinds_, 0, 0);
        whole->addLayout(form, 0, 1);
        whole->addWidget(buttons, 1, 0, 1, 2);
    }

    // Tries the choice on a copy of the project, for the name and the look that it would get.
    void showChoice() {
        NewObject wish = choice();
        wish.name = wish.image ? spriteOf(*wish.image, workspace_.catalogue()).name : wish.kind->id;
        Project trial = workspace_.project();
        const ObjectId id = addNewObject(trial, workspace_.catalogue(), wish);
        const ObjectType& object = *findById(trial.objects, id);
        title_->setText(translated(wish.kind->name));
        help_->setText(translated(wish.kind->help));
        showPreview(object, trial, *wish.kind);
        if (isNameTyped_)
            return;
        name_->setText(toQt(object.name));
        name_->selectAll();
    }

    void showPreview(ObjectType object, const Project& project, const KindDescriptor& kind) {
        DrawList picture = kind.isPlaced ? pictureOfObject(object, workspace_.catalogue(), project.files) : DrawList();
        if (std::all_of(picture.layers.begin(), picture.layers.end(),
                        [](const DrawLayer& layer) { return layer.items.empty(); })) {
            preview_->setPixmap(namedIcon(toQt(kind.icon)).pixmap(preview_->size() * 0.6, devicePixelRatioF()));
            return;
        }
        // A text's box is mostly empty: a smaller one makes the word readable.
        if (kind.id == "Text" && !picture.texts.empty()) {
            object.size = Vec2{3, 2} * picture.texts.front().fontSize;
            picture = pictureOfObject(object, workspace_.catalogue(), project.files);
            picture.texts.front().horizontal = picture.texts.front().vertical = Alignment::Centre;
        }
        const Layout* layout = findById(project.layouts, workspace_.selection().currentLayout());
        QPixmap pixmap(preview_->size() * devicePixelRatioF());
        pixmap.setDevicePixelRatio(devicePixelRatioF());
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter.setPen(theme().border);
        painter.setBrush(toQt(layout != nullptr ? layout->background : Layout().background));
        painter.drawRoundedRect(QRectF(0.5, 0.5, kPreviewSide - 1, kPreviewSide - 1), 8, 8);
        const double scale = kPreviewSide * 0.7 / std::max(picture.viewport.x, picture.viewport.y);
        painter.translate((kPreviewSide - picture.viewport.x * scale) / 2,
                          (kPreviewSide - picture.viewport.y * scale) / 2);
        painter.scale(scale, scale);
        ImageStore images(project.files);
        paintDrawList(painter, picture, images);
        painter.end();
        preview_->setPixmap(pixmap);
    }

    void checkName() {
        const Status status = checkNewName(workspace_.project(), workspace_.catalogue(), {Referent::Kind::Object},
                                           name_->text().trimmed().toStdString());
        fault_->setText(status ? QString() : translated(status.error()));
        add_->setEnabled(status && kinds_->chosen() != nullptr);
    }

    Workspace& workspace_;
    KindList* kinds_;
    std::map<const KindDescriptor*, LookPicker*> looksByKind_;
    QLabel* title_ = new QLabel;
    QLabel* help_ = new Note(Note::Tone::Hint);
    QLabel* preview_ = new QLabel;
    QLineEdit* name_ = new QLineEdit;
    QLabel* fault_ = new Note(Note::Tone::Fault);
    QStackedWidget* looks_ = new QStackedWidget;
    QPushButton* add_ = nullptr;
    bool isNameTyped_ = false;
    bool wantsDrawing_ = false;
};

} // namespace

std::optional<ObjectId> askForNewObject(Workspace& workspace, QWidget* parent, std::optional<Vec2> placeAt) {
    NewObjectDialog dialog(workspace, parent);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    const std::optional<ObjectId> added =
        ObjectPlacer(workspace, workspace.selection().currentLayout())
            .addObject(dialog.choice(), placeAt.value_or(workspace.project().viewport / 2));
    if (added && dialog.wantsDrawing())
        drawImageOf(workspace, parent, *added, FirstPicture::Clear);
    return added;
}

} // namespace topple
