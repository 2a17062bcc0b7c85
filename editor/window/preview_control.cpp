#include "editor/window/preview_control.h"

#include "editor/core/commands.h"
#include "editor/core/debugging.h"
#include "editor/core/icons.h"
#include "editor/preview/preview_page.h"
#include "editor/window/page_tabs.h"
#include "editor/window/pending_input.h"
#include "editor/window/project_session.h"

namespace topple {
namespace {

void addIncludedSheets(const Project& project, const EventList& events, std::vector<const Sheet*>& sheets) {
    for (const Shared<Event>& event : events) {
        const Sheet* included = event->kind == EventKind::Include ? findNamed(project.sheets, event->name) : nullptr;
        if (included != nullptr && std::ranges::count(sheets, included) == 0)
            sheets.push_back(included);
        addIncludedSheets(project, event->children, sheets);
    }
}

bool runsSheet(const Project& project, const Layout& layout, SheetId wanted) {
    std::vector<const Sheet*> sheets{findNamed(project.sheets, layout.eventSheet)};
    for (size_t index = 0; index < sheets.size(); ++index) {
        if (sheets[index] == nullptr)
            continue;
        if (sheets[index]->id == wanted)
            return true;
        addIncludedSheets(project, sheets[index]->events, sheets);
    }
    return false;
}

// `preferred`, unless only others run the sheet.
LayoutId layoutThatRuns(const Project& project, SheetId sheet, LayoutId preferred) {
    const Layout* current = findById(project.layouts, preferred);
    if (!sheet || (current != nullptr && runsSheet(project, *current, sheet)))
        return preferred;
    for (const Shared<Layout>& layout : project.layouts)
        if (runsSheet(project, *layout, sheet))
            return layout->id;
    return preferred;
}

} // namespace

PreviewControl::PreviewControl(Workspace& workspace, ProjectSession& session, PageTabs& tabs, QWidget& window)
    : QObject(&window), session_(session), tabs_(tabs) {
    playLayout_ = addCommand(window, {"play.layout", tr("Play layout"), nullptr, {Qt::Key_F5}}, [this, &workspace] {
        play(layoutThatRuns(workspace.project(), tabs_.frontSheet(), workspace.selection().currentLayout()));
    });
    // A green that reads on both themes.
    playLayout_->setIcon(namedIcon("play-fill", QColor(0x2fb36d)));
    playProject_ =
        addCommand(window, {"play.project", tr("Play project"), "collection-play", {Qt::Key_F4}}, [this] { play({}); });
    pause_ = addCommand(window, {"play.pause", tr("Pause"), "pause-fill", {Qt::Key_F6}}, [this] { togglePause(); });
    pause_->setCheckable(true);
    step_ = addCommand(window, {"play.step", tr("Step one frame"), "skip-end-fill", {Qt::Key_F7}}, [this, &workspace] {
        // A sheet in front shows what the frame did.
        if (!workspace.debugging().hasInterest(Debugging::Interest::Trace))
            tabs_.openPreview();
        tabs_.preview().step();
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
