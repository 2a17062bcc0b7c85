#include "editor/window/save_dialog.h"

#include "base/files.h"
#include "editor/core/qt_text.h"
#include "editor/core/theme.h"
#include "editor/window/preferences.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace topple {
namespace {

bool isOccupied(const QString& folder) {
    const QFileInfo found(folder);
    const auto anything = QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot;
    return found.exists() && !(found.isDir() && QDir(folder).isEmpty(anything));
}

} // namespace

SaveDialog::SaveDialog(const QString& suggestedName, QWidget* parent)
    : QDialog(parent),
      name_(new QLineEdit(suggestedName)),
      place_(new QLineEdit(QDir::toNativeSeparators(preferredProjectsFolder()))),
      outcome_(new QLabel) {
    setWindowTitle(tr("Save project"));
    name_->setObjectName("name");
    place_->setObjectName("place");
    outcome_->setObjectName("outcome");
    outcome_->setTextFormat(Qt::PlainText);
    outcome_->setWordWrap(true);
    outcome_->setAlignment(Qt::AlignTop);
    outcome_->setMinimumSize(440, 3 * fontMetrics().lineSpacing());

    auto* browseButton = new QPushButton(tr("Browse…"));
    browseButton->setAutoDefault(false);
    auto* placeRow = new QHBoxLayout;
    placeRow->addWidget(place_);
    placeRow->addWidget(browseButton);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    save_ = buttons->button(QDialogButtonBox::Save);

    auto* form = new QFormLayout(this);
    form->setContentsMargins(18, 18, 18, 14);
    form->setSpacing(10);
    form->addRow(tr("Name"), name_);
    form->addRow(tr("Save in"), placeRow);
    form->addRow(QString(), outcome_);
    form->addRow(buttons);

    connect(browseButton, &QPushButton::clicked, this, &SaveDialog::browse);
    connect(buttons, &QDialogButtonBox::accepted, this, &SaveDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    for (int number = 2; isOccupied(projectFolder()) && number < 100; ++number)
        name_->setText(QStringLiteral("%1 %2").arg(suggestedName, QString::number(number)));
    for (const QLineEdit* field : {name_, place_})
        connect(field, &QLineEdit::textChanged, this, &SaveDialog::showOutcome);
    name_->selectAll();
    showOutcome();
}

QString SaveDialog::projectName() const {
    return name_->text().trimmed();
}

QString SaveDialog::projectFolder() const {
    return QDir(place()).filePath(toQt(safeFileName(projectName().toStdString())));
}

void SaveDialog::accept() {
    // The disk may have changed since the last key was typed.
    showOutcome();
    if (!save_->isEnabled())
        return;
    setPreferredProjectsFolder(place());
    QDialog::accept();
}

QString SaveDialog::place() const {
    const QString typed = QDir::fromNativeSeparators(place_->text().trimmed());
    return QDir::cleanPath(typed == "~" || typed.startsWith("~/") ? QDir::homePath() + typed.mid(1) : typed);
}

QString SaveDialog::fault() const {
    if (projectName().isEmpty())
        return tr("Type a name for the project.");
    if (!QDir::isAbsolutePath(place()))
        return tr("Choose the folder to save in, or type its whole path.");
    if (isOccupied(projectFolder()))
        return tr("%1 already exists and is not an empty folder. Choose another name or place.")
            .arg(QDir::toNativeSeparators(projectFolder()));
    return {};
}

void SaveDialog::browse() {
    const QString chosen = QFileDialog::getExistingDirectory(this, tr("Save in"), nearestExistingFolder(place()));
    if (!chosen.isEmpty())
        place_->setText(QDir::toNativeSeparators(chosen));
}

void SaveDialog::showOutcome() {
    const QString reason = fault();
    save_->setEnabled(reason.isEmpty());
    outcome_->setText(
        reason.isEmpty()
            ? tr("The project gets a folder of its own:\n%1").arg(QDir::toNativeSeparators(projectFolder()))
            : reason);
    QPalette colors = palette();
    colors.setColor(QPalette::WindowText, reason.isEmpty() ? theme().mutedText : theme().error);
    outcome_->setPalette(colors);
}

QString nearestExistingFolder(const QString& folder) {
    QFileInfo found(QFileInfo(folder).absoluteFilePath());
    while (!found.isDir() && found.path() != found.filePath())
        found.setFile(found.path());
    return found.filePath();
}

} // namespace topple
