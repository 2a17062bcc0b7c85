#include "editor/preview/preview_notices.h"

#include "editor/core/workspace.h"
#include "editor/preview/preview_banner.h"

#include <QVBoxLayout>

namespace topple {

PreviewNotices::PreviewNotices(Workspace& workspace)
    : workspace_(workspace),
      halt_(new PreviewBanner("preview.halt", "x-octagon-fill", &Theme::error)),
      errors_(new PreviewBanner("preview.errors", "exclamation-circle-fill", &Theme::error)),
      warnings_(new PreviewBanner("preview.warnings", "exclamation-triangle-fill", &Theme::warning)),
      outdated_(new PreviewBanner("preview.outdated", "info-circle-fill", &Theme::accent)),
      news_(new PreviewBanner("preview.news", "info-circle-fill", &Theme::accent)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    for (PreviewBanner* banner : {halt_, errors_, warnings_, outdated_, news_})
        column->addWidget(banner);
    connect(&workspace, &Workspace::problemsChanged, this, &PreviewNotices::showErrors);
    connect(&workspace, &Workspace::changed, this, &PreviewNotices::showWhetherOutdated);
}

void PreviewNotices::begin() {
    end();
    played_ = workspace_.project();
    showErrors();
}

void PreviewNotices::end() {
    played_.reset();
    warningCount_ = 0;
    for (PreviewBanner* banner : {halt_, errors_, warnings_, outdated_, news_})
        banner->hide();
}

void PreviewNotices::showHalt(const GameNotice& halt) {
    announceAt(*halt_, translated(halt.message), halt.place);
}

void PreviewNotices::showQuit() {
    news_->announce(tr("The game has quit."));
}

void PreviewNotices::showStorageCleared() {
    news_->announce(tr("The game's stored values and saved games have been cleared."));
}

void PreviewNotices::addWarnings(const std::vector<GameNotice>& warnings) {
    if (warnings.empty())
        return;
    warningCount_ += static_cast<int>(warnings.size());
    const QString latest = translated(warnings.back().message);
    announceAt(*warnings_, warningCount_ == 1 ? latest : tr("Warning %1: %2").arg(warningCount_).arg(latest),
               warnings.back().place);
}

// Problems lag a moment behind the project, and later edits do not reach the game.
void PreviewNotices::showErrors() {
    if (played_ != workspace_.project())
        return;
    const std::vector<Problem>& problems = workspace_.problems();
    const auto first = std::find_if(problems.begin(), problems.end(), [](const Problem& problem) {
        return problem.severity == Severity::Error && problem.breaksPlay;
    });
    if (first == problems.end())
        errors_->hide();
    else if (first->place.sheet)
        announceAt(*errors_, tr("Events with errors are left out of the game. The Problems panel lists them."),
                   first->place);
    else
        announceAt(
            *errors_,
            tr("The project has errors, so parts of it are left out of the game. The Problems panel lists them."),
            first->place);
}

void PreviewNotices::showWhetherOutdated() {
    if (!played_ || *played_ == workspace_.project())
        outdated_->hide();
    else
        outdated_->announce(tr("The project has changed since this game started."), tr("Restart with the changes"),
                            [this] { emit restartRequested(); });
}

void PreviewNotices::announceAt(PreviewBanner& banner, const QString& message, const Place& place) {
    if (place.object || place.layout || place.sheet)
        banner.announce(message, tr("Show me where"), [this, place] { emit workspace_.revealRequested(place); });
    else
        banner.announce(message);
}

} // namespace topple
