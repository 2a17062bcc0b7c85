#include "editor/exporting/export_commands.h"

#include "editor/core/commands.h"
#include "editor/core/qt_text.h"
#include "editor/core/questions.h"
#include "editor/exporting/export_dialog.h"
#include "editor/window/pending_input.h"
#include "exporter/web_export.h"
#include "player/desktop/image_store.h"
#include "player/desktop/installation.h"

#include <QDesktopServices>

namespace topple {

ExportCommands::ExportCommands(Workspace& workspace, ProjectSession& session, QWidget& window)
    : QObject(&window),
      workspace_(workspace),
      window_(window),
      export_(addCommand(window,
                         {"file.export", tr("Export game…"), "box-arrow-up", {Qt::CTRL | Qt::SHIFT | Qt::Key_E}},
                         [this, &session] {
                             if (isFitToExport())
                                 ExportDialog(workspace_, session.folder(), window_).exec();
                         })),
      preview_(addCommand(window, {"play.in-browser", tr("Preview in browser"), "globe2", {Qt::SHIFT | Qt::Key_F4}},
                          [this] { previewInBrowser(); })) {
    const auto followSession = [this, &session] {
        server_.stop();
        for (QAction* action : {export_, preview_})
            action->setEnabled(session.isOpen());
    };
    connect(&session, &ProjectSession::switched, this, followSession);
    followSession();
}

bool ExportCommands::isFitToExport() {
    constexpr qsizetype kMostListed = 8;
    commitPendingInput();
    const std::vector<Problem> errors =
        errorsThatStopExport(workspace_.project(), workspace_.catalogue(),
                             [](const std::string& bytes) { return probeImage(bytes).has_value(); });
    if (errors.empty())
        return true;
    QStringList lines;
    for (const Problem& error : errors) {
        const QString line = translated(Message(TR("Files", "{0}: {1}"), error.where, error.cause));
        if (lines.contains(line))
            continue;
        if (lines.size() == kMostListed) {
            lines << tr("Problems lists all %1.").arg(errors.size());
            break;
        }
        lines << line;
    }
    if (ask(window_, {.icon = QMessageBox::Warning,
                      .headline = tr("A game with errors cannot be exported."),
                      .details = lines.join("\n\n"),
                      .accept = tr("Show the first")}) == Answer::Accept)
        emit workspace_.revealRequested(errors.front().place);
    return false;
}

void ExportCommands::previewInBrowser() {
    if (!isFitToExport())
        return;
    const Result<QUrl> address =
        webFilesOf(workspace_.project(), workspace_.catalogue(), installedExportSources(), [](Phrase phrase) {
            return translated(phrase).toStdString();
        }).and_then([this](ExportFiles made) { return server_.serve(std::move(made.files)); });
    if (!address)
        ask(window_, {.icon = QMessageBox::Warning,
                      .headline = tr("The game cannot be shown in a browser."),
                      .details = translated(address.error())});
    else if (QDesktopServices::openUrl(*address))
        emit workspace_.hintChanged(tr("The game is at %1, on this computer only.").arg(address->toString()));
    else
        ask(window_, {.icon = QMessageBox::Information,
                      .headline = tr("No browser could be started."),
                      .details = tr("The game is at %1, on this computer only.").arg(address->toString())});
}

} // namespace topple
