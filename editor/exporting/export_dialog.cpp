#include "editor/exporting/export_dialog.h"

#include "editor/core/labels.h"
#include "editor/core/qt_text.h"
#include "editor/core/theme.h"
#include "editor/window/preferences.h"
#include "editor/window/save_dialog.h"
#include "exporter/export_place.h"
#include "player/desktop/installation.h"
#include "player/storage/storage_name.h"

#include <QButtonGroup>
#include <QDesktopServices>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QRadioButton>
#include <QSettings>

namespace topple {
namespace {

constexpr const char* kTargetSetting = "export/linux";

QString shownPath(const Path& path) {
    return QDir::toNativeSeparators(toQt(path.string()));
}

} // namespace

ExportDialog::ExportDialog(const Workspace& workspace, const Path& projectFolder, QWidget& parent)
    : QDialog(&parent),
      workspace_(workspace),
      place_(projectFolder.empty() ? preferredProjectsFolder() : toQt(projectFolder.parent_path().string())),
      targets_(new QButtonGroup(this)),
      form_(new QWidget),
      folder_(new QLineEdit),
      outcome_(newMutedLabel({}, Qt::AlignTop)),
      progress_(new QProgressBar) {
    setObjectName("export");
    setWindowTitle(tr("Export game"));
    folder_->setObjectName("folder");
    outcome_->setObjectName("outcome");
    outcome_->setMinimumSize(560, 5 * fontMetrics().lineSpacing());
    outcome_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    progress_->setTextVisible(false);
    progress_->hide();

    auto* browseButton = new QPushButton(tr("Browse…"));
    auto* folderRow = new QHBoxLayout;
    folderRow->addWidget(folder_);
    folderRow->addWidget(browseButton);
    auto* form = new QFormLayout(form_);
    form->setContentsMargins({});
    form->addRow(newTargetChoice());
    form->addRow(tr("Folder"), folderRow);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    export_ = buttons->addButton(tr("Export"), QDialogButtonBox::AcceptRole);
    export_->setObjectName("export.start");
    showFolder_ = buttons->addButton(tr("Show the folder"), QDialogButtonBox::ResetRole);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(18, 18, 18, 14);
    column->setSpacing(10);
    column->addWidget(form_);
    column->addWidget(outcome_, 1);
    column->addWidget(progress_);
    column->addWidget(buttons);
    for (QPushButton* button : findChildren<QPushButton*>())
        button->setAutoDefault(false);
    export_->setDefault(true);

    connect(targets_, &QButtonGroup::idClicked, this, &ExportDialog::suggestFolder);
    connect(folder_, &QLineEdit::textChanged, this, &ExportDialog::checkRequest);
    connect(browseButton, &QPushButton::clicked, this, &ExportDialog::browse);
    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::startExport);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(showFolder_, &QPushButton::clicked, this,
            [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(toQt(request().folder.parent_path().string()))); });
    connect(&work_, &BackgroundWork::progressed, this,
            [this] { progress_->setValue(qRound(work_.progress().value_or(0) * 100)); });
    connect(&work_, &BackgroundWork::failed, this,
            [this](const QString& reason) { showOutcome(fail({.cause = reason.toStdString()})); });
    suggestFolder();
}

QWidget* ExportDialog::newTargetChoice() {
    auto* choice = new QWidget;
    auto* column = new QVBoxLayout(choice);
    column->setContentsMargins(0, 0, 0, 6);
    column->setSpacing(2);
    const auto add = [&](ExportTarget target, const char* id, const QString& name, const QString& help) {
        auto* button = new QRadioButton(name);
        button->setObjectName(id);
        targets_->addButton(button, static_cast<int>(target));
        QLabel* label = newMutedLabel(help);
        label->setContentsMargins(24, 0, 0, 8);
        column->addWidget(button);
        column->addWidget(label);
    };
    add(ExportTarget::Web, "export.web", tr("Web"),
        tr("Plays in a browser. Upload the zip to a host such as itch.io."));
    add(ExportTarget::Linux, "export.linux", tr("Linux"),
        tr("A program that runs without Topple. Your friend unpacks the archive and runs play.sh."));
    targets_
        ->button(static_cast<int>(QSettings().value(kTargetSetting).toBool() ? ExportTarget::Linux : ExportTarget::Web))
        ->setChecked(true);
    return choice;
}

ExportTarget ExportDialog::target() const {
    return static_cast<ExportTarget>(targets_->checkedId());
}

ExportRequest ExportDialog::request() const {
    const QString typed = QDir::fromNativeSeparators(folder_->text().trimmed());
    return {.target = target(),
            .folder = QDir::cleanPath(typed.startsWith("~/") ? QDir::homePath() + typed.mid(1) : typed).toStdString(),
            .sources = installedExportSources(),
            .translate = [](Phrase phrase) { return translated(phrase).toStdString(); }};
}

void ExportDialog::suggestFolder() {
    if (folder_->isModified()) {
        checkRequest();
        return;
    }
    const std::string name =
        safeFileName(titleOfGame(workspace_.project())) + (target() == ExportTarget::Web ? "-web" : "-linux");
    const QString last = hasBrowsed_ ? QString() : QSettings().value(folderSetting()).toString();
    folder_->setText(last.isEmpty() ? QDir::toNativeSeparators(QDir(place_).filePath(toQt(name))) : last);
}

QString ExportDialog::folderSetting() const {
    return QStringLiteral("export/folders/%1-%2")
        .arg(toQt(storageFileNameOf(workspace_.project())), targets_->checkedButton()->objectName());
}

void ExportDialog::browse() {
    const QString chosen = QFileDialog::getExistingDirectory(this, tr("Export into"), nearestExistingFolder(place_));
    if (chosen.isEmpty())
        return;
    if (holdsExport(chosen.toStdString())) {
        folder_->setText(QDir::toNativeSeparators(chosen));
        return;
    }
    place_ = chosen;
    hasBrowsed_ = true;
    folder_->setModified(false);
    suggestFolder();
}

void ExportDialog::checkRequest() {
    const ExportRequest wanted = request();
    const Status possible = wanted.folder.is_absolute()
                                ? checkExportRequest(wanted)
                                : fail(TR("Export", "Choose a folder, or type its whole path."));
    export_->setEnabled(possible.has_value());
    showFolder_->hide();
    if (possible)
        say(tr("The game goes into this folder, and an archive of it goes beside the folder. An earlier export there is replaced."),
            theme().mutedText);
    else
        say(translated(possible.error()), theme().error);
}

void ExportDialog::startExport() {
    QSettings().setValue(kTargetSetting, target() == ExportTarget::Linux);
    setBusy(true);
    say(tr("Exporting…"), theme().mutedText);
    work_.run([this, project = workspace_.project(), &catalogue = workspace_.catalogue(),
               wanted = request()](const BackgroundWork::Control& control) {
        ExportRequest watched = wanted;
        watched.goesOn = control.goesOn;
        control.deliver([this, outcome = exportGame(project, catalogue, watched)] { showOutcome(outcome); });
    });
}

void ExportDialog::showOutcome(const Result<ExportOutcome>& outcome) {
    setBusy(false);
    showFolder_->setVisible(outcome.has_value());
    if (!outcome) {
        say(tr("The game was not exported. %1").arg(translated(outcome.error())), theme().error);
        return;
    }
    QSettings().setValue(folderSetting(), shownPath(outcome->folder));
    const QString size =
        locale().formattedDataSize(QFileInfo(shownPath(outcome->archive)).size(), 1, QLocale::DataSizeSIFormat);
    QStringList lines{tr("Done. This is the file to give away (%1):").arg(size), shownPath(outcome->archive)};
    for (const Message& warning : outcome->warnings)
        lines << translated(warning);
    say(lines.join(u'\n'), outcome->warnings.empty() ? theme().text : theme().warning);
}

void ExportDialog::say(const QString& text, const QColor& color) {
    QPalette colors = palette();
    colors.setColor(outcome_->foregroundRole(), color);
    outcome_->setPalette(colors);
    outcome_->setText(text);
}

void ExportDialog::setBusy(bool isBusy) {
    form_->setEnabled(!isBusy);
    export_->setEnabled(!isBusy);
    progress_->setValue(0);
    progress_->setVisible(isBusy);
}

} // namespace topple
