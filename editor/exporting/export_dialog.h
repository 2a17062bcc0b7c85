#pragma once

#include "editor/core/background_work.h"
#include "editor/core/workspace.h"
#include "exporter/game_export.h"

#include <QDialog>

class QButtonGroup;
class QLabel;
class QLineEdit;
class QProgressBar;

namespace topple {

// Asks what to make of the game and where, and makes it.
class ExportDialog final : public QDialog {
    Q_OBJECT

public:
    // `projectFolder` is empty for a project that was never saved.
    ExportDialog(const Workspace& workspace, const Path& projectFolder, QWidget& parent);

private:
    QWidget* newTargetChoice();
    ExportTarget target() const;
    ExportRequest request() const;
    void suggestFolder();
    // Holds where this game was last exported for the chosen target.
    QString folderSetting() const;
    void browse();
    void checkRequest();
    void startExport();
    void showOutcome(const Result<ExportOutcome>& outcome);
    void say(const QString& text, const QColor& color);
    void setBusy(bool isBusy);

    const Workspace& workspace_;
    QString place_; // Where the suggested folder goes.
    bool hasBrowsed_ = false;
    QButtonGroup* targets_;
    QWidget* form_;
    QLineEdit* folder_;
    QLabel* outcome_;
    QProgressBar* progress_;
    QPushButton* export_;
    QPushButton* showFolder_;
    BackgroundWork work_;
};

} // namespace topple
