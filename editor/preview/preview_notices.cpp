#include "editor/preview/preview_notices.h"

#include "editor/core/workspace.h"
#include "editor/preview/preview_banner.h"
#include "engine/playback/replays.h"

#include <QDir>
#include <QVBoxLayout>

namespace topple {

PreviewNotices::PreviewNotices(Workspace& workspace)
    : workspace_(workspace),
      halt_(new PreviewBanner("preview.halt", "x-octagon-fill", &Theme::error)),
      errors_(new PreviewBanner("preview.errors", "exclamation-circle-fill", &Theme::error)),
      warnings_(new PreviewBanner("preview.warnings", "exclamation-triangle-fill", &Theme::warning)),
      edit_(new PreviewBanner("preview.edit", "exclamation-circle-fill", &Theme::error)),
      departure_(new PreviewBanner("preview.departure", "exclamation-triangle-fill", &Theme::warning)),
      news_(new PreviewBanner("preview.news", "info-circle-fill", &Theme::accent)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    for (PreviewBanner* banner : {halt_, errors_, warnings_, edit_, departure_, news_})
        column->addWidget(banner);
    connect(&workspace, &Workspace::problemsChanged, this, &PreviewNotices::showErrors);
}

void PreviewNotices::begin(std::string recordedWith) {
    end();
    atStart_ = workspace_.project();
    recordedWith_ = std::move(recordedWith);
    showErrors();
}

void PreviewNotices::end() {
    atStart_.reset();
    shown_.clear();
    warningCount_ = 0;
    for (PreviewBanner* banner : {halt_, errors_, warnings_, edit_, departure_, news_})
        banner->hide();
}

void PreviewNotices::follow(const GameProgress& progress) {
    const GameNotice halt = progress.halt.value_or(GameNotice());
    keepShowing(*halt_, progress.halt ? translated(halt.message) : QString(), halt.place);
    const GameNotice fault = progress.editFault.value_or(GameNotice());
    keepShowing(*edit_,
                progress.editFault
                    ? tr("The game goes on as it was before your last change. %1").arg(translated(fault.message))
                    : QString(),
                fault.place);
    keepShowing(*departure_,
                progress.departure ? translated(departureMessage(*progress.departure, recordedWith_)) : QString());
    std::vector<GameNotice> warnings = progress.warnings;
    std::erase_if(warnings, [](const GameNotice& each) { return each.isLogged; });
    addWarnings(warnings);
}

void PreviewNotices::keepShowing(PreviewBanner& banner, const QString& message, const Place& place) {
    if (std::exchange(shown_[&banner], message) == message)
        return;
    if (message.isEmpty())
        banner.hide();
    else
        announceAt(banner, message, place);
}

void PreviewNotices::showReplaySaved(const QString& path) {
    news_->announce(tr("The replay has been saved as %1.").arg(QDir::toNativeSeparators(path)));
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

// Problems lag a moment behind the project. A later edit can mend the game's errors, but cannot add to them.
void PreviewNotices::showErrors() {
    if (!atStart_)
        return;
    const std::vector<Problem>& problems = workspace_.problems();
    const auto first = std::find_if(problems.begin(), problems.end(), [](const Problem& problem) {
        return problem.severity == Severity::Error && problem.breaksPlay;
    });
    if (first == problems.end())
        errors_->hide();
    if (first == problems.end() || atStart_ != workspace_.project())
        return;
    if (first->place.sheet)
        announceAt(*errors_, tr("Events with errors are left out of the game. The Problems panel lists them."),
                   first->place);
    else
        announceAt(
            *errors_,
            tr("The project has errors, so parts of it are left out of the game. The Problems panel lists them."),
            first->place);
}

void PreviewNotices::announceAt(PreviewBanner& banner, const QString& message, const Place& place) {
    if (place.object || place.layout || place.sheet)
        banner.announce(message, tr("Show me where"), [this, place] { emit workspace_.revealRequested(place); });
    else
        banner.announce(message);
}

} // namespace topple
