#include "editor/window/preview_control.h"

#include "editor/core/commands.h"
#include "editor/core/icons.h"
#include "editor/preview/preview_page.h"
#include "editor/window/page_tabs.h"
#include "editor/window/pending_input.h"
#include "editor/window/project_session.h"

namespace topple {

PreviewControl::PreviewControl(Workspace& workspace, ProjectSession& session, PageTabs& tabs, QWidget& window)
    : QObject(&window), session_(session), tabs_(tabs) {
    playLayout_ = addCommand(window, {"play.layout", tr("Play layout"), nullptr, {Qt::Key_F5}},
                             [this, &workspace] { play(workspace.selection().currentLayout()); });
    // A green that reads on both themes.
    playLayout_->setIcon(namedIcon("play-fill", QColor(0x2fb36d)));
    playProject_ =
        addCommand(window, {"play.project", tr("Play project"), "collection-play", {Qt::Key_F4}}, [this] { play({}); });
    pause_ = addCommand(window, {"play.pause", tr("Pause"), "pause-fill", {Qt::Key_F6}}, [this] { togglePause(); });
    pause_->setCheckable(true);
    step_ = addCommand(window, {"play.step", tr("Step one frame"), "skip-end-fill", {Qt::Key_F7}}, [this] {
        tabs_.openPreview();
        tabs_.preview().stepFrame();
    });
    stop_ = addCommand(window, {"play.stop", tr("Stop"), "stop-fill", {Qt::SHIFT | Qt::Key_F5}},
                       [this] { tabs_.closePage(&tabs_.preview()); });

    connect(&tabs.preview(), &PreviewPage::stateChanged, this, &PreviewControl::updateCommands);
    connect(&tabs, &PageTabs::frontPageChanged, this, &PreviewControl::updateCommands);
    connect(&session, &ProjectSession::switched, this, &PreviewControl::updateCommands);
    updateCommands();
}

void PreviewControl::play(LayoutId layout) {
    commitPendingInput();
    tabs_.openPreview();
    tabs_.preview().play(layout);
}

void PreviewControl::togglePause() {
    const bool isResuming = tabs_.preview().state() == PreviewPage::State::Paused;
    if (isResuming)
        tabs_.openPreview();
    tabs_.preview().setPaused(!isResuming);
}

void PreviewControl::updateCommands() {
    const PreviewPage::State state = tabs_.preview().state();
    const bool hasGame = state != PreviewPage::State::Stopped;
    playLayout_->setEnabled(session_.isOpen());
    playProject_->setEnabled(session_.isOpen());
    pause_->setEnabled(hasGame);
    pause_->setChecked(state == PreviewPage::State::Paused);
    step_->setEnabled(hasGame);
    // A game that could not start leaves its reasons in the tab, and Stop is the way back from there too.
    stop_->setEnabled(hasGame || tabs_.preview().isVisible());
}

} // namespace topple
