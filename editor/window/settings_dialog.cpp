#include "editor/window/settings_dialog.h"

#include "editor/core/labels.h"
#include "editor/layout/layout_canvas.h"
#include "editor/window/languages.h"
#include "editor/window/preferences.h"
#include "editor/window/save_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace topple {

SettingsDialog::SettingsDialog(QWidget& window) : QDialog(&window), form_(new QFormLayout) {
    setObjectName("settings");
    setWindowTitle(tr("Settings"));
    form_->setHorizontalSpacing(16);
    form_->setVerticalSpacing(8);
    addLookRows();
    addGridRows();
    addProjectRows();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &SettingsDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 16, 20, 16);
    column->setSpacing(20);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addLayout(form_);
    column->addWidget(buttons);
}

void SettingsDialog::accept() {
    if (const auto kind = static_cast<ThemeKind>(theme_->currentData().toInt()); kind != preferredTheme()) {
        setPreferredTheme(kind);
        applyTheme(kind);
    }
    setPreferredLanguage(language_->currentData().toString());
    setPreferredTextSize(textSize_->currentData().toInt());

    CanvasOptions options = CanvasOptions::load();
    options.grid.isShown = showsGrid_->isChecked();
    options.grid.snaps = snaps_->isChecked();
    options.grid.size = gridSize_->value();
    options.save();
    for (LayoutCanvas* canvas : parentWidget()->findChildren<LayoutCanvas*>())
        canvas->setOptions(options);

    QString folder = QDir::fromNativeSeparators(folder_->text().trimmed());
    if (folder.startsWith("~/"))
        folder.remove(0, 2);
    setPreferredProjectsFolder(folder.isEmpty() ? folder : QDir::cleanPath(QDir::home().absoluteFilePath(folder)));
    setReopensLastProject(reopens_->isChecked());
    QDialog::accept();
}

void SettingsDialog::addHeading(const QString& text) {
    auto* heading = new QLabel(text);
    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    heading->setFont(bold);
    heading->setContentsMargins(0, form_->rowCount() > 0 ? 12 : 0, 0, 0);
    form_->addRow(heading);
}

QComboBox* SettingsDialog::addChoices(const char* id, const QString& label,
                                      const QList<std::pair<QString, QVariant>>& choices, const QVariant& chosen) {
    auto* box = new QComboBox;
    box->setObjectName(id);
    for (const auto& [text, value] : choices)
        box->addItem(text, value);
    box->setCurrentIndex(std::max(0, box->findData(chosen)));
    form_->addRow(label, box);
    return box;
}

QCheckBox* SettingsDialog::addSwitch(const char* id, const QString& text, bool isOn) {
    auto* box = new QCheckBox(text);
    box->setObjectName(id);
    box->setChecked(isOn);
    form_->addRow(QString(), box);
    return box;
}

void SettingsDialog::addLookRows() {
    addHeading(tr("Look"));
    theme_ =
        addChoices("settings.theme", tr("Theme"),
                   {{tr("Dark"), static_cast<int>(ThemeKind::Dark)}, {tr("Light"), static_cast<int>(ThemeKind::Light)}},
                   static_cast<int>(preferredTheme()));
    QList<std::pair<QString, QVariant>> languages{{tr("Same as the system"), QString()}};
    for (const QString& code : availableLanguages())
        languages.emplace_back(nameOfLanguage(code), code);
    language_ = addChoices("settings.language", tr("Language"), languages, preferredLanguage());
    textSize_ = addChoices("settings.text-size", tr("Text size"),
                           {{tr("Normal"), 100}, {tr("Large"), 112}, {tr("Larger"), 125}}, preferredTextSize());
    QLabel* note = newMutedLabel(tr("The language and the text size change the next time Topple starts."));
    note->setWordWrap(false);
    form_->addRow(QString(), note);
}

void SettingsDialog::addGridRows() {
    const Grid grid = CanvasOptions::load().grid;
    addHeading(tr("Layouts"));
    gridSize_ = new QSpinBox;
    gridSize_->setObjectName("settings.grid-size");
    gridSize_->setRange(Grid::kMinSize, Grid::kMaxSize);
    gridSize_->setSuffix(tr(" px"));
    gridSize_->setValue(grid.size);
    gridSize_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    form_->addRow(tr("Grid size"), gridSize_);
    showsGrid_ = addSwitch("settings.shows-grid", tr("Show the grid"), grid.isShown);
    snaps_ = addSwitch("settings.snaps", tr("Snap to the grid"), grid.snaps);
}

void SettingsDialog::addProjectRows() {
    addHeading(tr("Projects"));
    folder_ = new QLineEdit(QDir::toNativeSeparators(preferredProjectsFolder()));
    folder_->setObjectName("settings.folder");
    folder_->setAccessibleName(tr("Keep them in"));
    folder_->setToolTip(tr("Where Save and Open look first. Saving a project somewhere else changes it."));
    auto* browse = new QPushButton(tr("Browse…"));
    browse->setAutoDefault(false);
    connect(browse, &QPushButton::clicked, this, [this] {
        const QString chosen =
            QFileDialog::getExistingDirectory(this, tr("Folder for projects"), nearestExistingFolder(folder_->text()));
        if (!chosen.isEmpty())
            folder_->setText(QDir::toNativeSeparators(chosen));
    });
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    row->addWidget(folder_, 1);
    row->addWidget(browse);
    form_->addRow(tr("Keep them in"), row);
    reopens_ = addSwitch("settings.reopens", tr("Open the last project when Topple starts"), reopensLastProject());
}

} // namespace topple
