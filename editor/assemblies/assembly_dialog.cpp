#include "editor/assemblies/assembly_dialog.h"

#include "editor/assemblies/assembly_picture.h"
#include "editor/core/questions.h"
#include "editor/layout/grid.h"
#include "editor/layout/view_transform.h"
#include "editor/properties/note.h"
#include "model/assembly_edits.h"
#include "model/part_edits.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>

namespace topple {
namespace {

class AssemblyDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(AssemblyDialog)

public:
    AssemblyDialog(Workspace& workspace, const Assembly& parts, QWidget& parent)
        : QDialog(&parent), workspace_(workspace) {
        setObjectName(QStringLiteral("save-assembly"));
        setWindowTitle(tr("Save as assembly"));
        arrange(parts);
        connect(name_, &QLineEdit::textChanged, this, &AssemblyDialog::showConsequence);
        name_->setText(toQt(unusedName(tr("Assembly").toStdString(), namesOf(workspace.project().assemblies), " ")));
        name_->selectAll();
        name_->setFocus();
    }

    std::string name() const { return name_->text().trimmed().toStdString(); }

private:
    void arrange(const Assembly& parts) {
        constexpr int kPictureSide = 88;
        auto* picture = new QLabel;
        picture->setPixmap(
            assemblyIcon(workspace_, parts).pixmap(QSize(kPictureSide, kPictureSide), devicePixelRatioF()));
        auto* contents = new QLabel(contentsOf(parts));
        QFont bold = font();
        bold.setBold(true);
        contents->setFont(bold);
        auto* help =
            new Note(Note::Tone::Hint, tr("They are kept as one thing, which you can drag from the project onto "
                                          "any layout, or create with an event."));
        auto* nameLabel = new QLabel(tr("&Name"));
        nameLabel->setBuddy(name_);
        name_->setObjectName(QStringLiteral("save-assembly.name"));
        consequence_->setObjectName(QStringLiteral("save-assembly.consequence"));
        consequence_->setMinimumHeight(2 * fontMetrics().lineSpacing());
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        save_ = buttons->button(QDialogButtonBox::Ok);
        save_->setObjectName(QStringLiteral("save-assembly.save"));
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

        auto* grid = new QGridLayout(this);
        grid->setContentsMargins(16, 16, 16, 16);
        grid->setHorizontalSpacing(16);
        grid->setVerticalSpacing(4);
        grid->addWidget(picture, 0, 0, 4, 1, Qt::AlignTop);
        int row = 0;
        for (QWidget* widget : std::initializer_list<QWidget*>{contents, help, nameLabel, name_, consequence_, buttons})
            grid->addWidget(widget, row++, 1);
        grid->setColumnMinimumWidth(1, 340);
        nameLabel->setContentsMargins(0, 8, 0, 0);
    }

    void showConsequence() {
        const Assembly* rival = findNamed(workspace_.project().assemblies, name());
        consequence_->setText(
            rival == nullptr
                ? QString()
                : tr("“%1” exists already, and will be replaced. Copies that you have placed stay as they are.")
                      .arg(toQt(rival->name)));
        save_->setText(rival != nullptr ? tr("Replace") : tr("Save"));
        save_->setEnabled(!name().empty());
    }

    Workspace& workspace_;
    QLineEdit* name_ = new QLineEdit;
    QLabel* consequence_ = new Note(Note::Tone::Accent);
    QPushButton* save_ = nullptr;
};

} // namespace

void askToSaveAssembly(Workspace& workspace, QWidget& parent) {
    const Subject& subject = workspace.selection().subject();
    const Layout* layout = findById(workspace.project().layouts, subject.layout);
    Assembly parts = layout != nullptr ? assemblyOf(*layout, subject.instances) : Assembly();
    if (parts.instances.empty()) {
        ask(parent, {.icon = QMessageBox::Information,
                     .headline = translated(TR("Assemblies", "Select some instances on a layout first.")),
                     .details = translated(TR(
                         "Assemblies",
                         "An assembly keeps instances and their joints as one thing, such as a car or a ragdoll."))});
        return;
    }
    moveAssembly(parts, whole(centreOf(boundsOfAssembly(workspace, parts))) * -1);
    AssemblyDialog dialog(workspace, parts, parent);
    if (dialog.exec() != QDialog::Accepted)
        return;
    workspace.apply(translated(TR("Assemblies", "Save as assembly")), [&](Project& draft) {
        saveAssembly(draft, dialog.name(), parts);
        return Status();
    });
}

} // namespace topple
