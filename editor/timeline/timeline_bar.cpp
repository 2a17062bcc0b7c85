#include "editor/timeline/timeline_bar.h"

#include "editor/core/icons.h"
#include "editor/core/labels.h"
#include "editor/core/progress_strip.h"
#include "editor/timeline/recording_files.h"
#include "editor/timeline/timeline_slider.h"
#include "editor/timeline/trail_planner.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace topple {
namespace {

QToolButton* newBarButton(const char* name, const char* icon, const QString& text, const QString& tip) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setIcon(namedIcon(icon));
    button->setText(text);
    button->setToolTip(tip);
    button->setAccessibleName(text.isEmpty() ? tip : text);
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::TabFocus);
    button->setToolButtonStyle(text.isEmpty() ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon);
    return button;
}

// The style's own arrow would hang in the button's corner.
void openOnClick(QToolButton& button, QMenu& menu) {
    QObject::connect(&button, &QToolButton::clicked, &menu,
                     [&] { menu.popup(button.mapToGlobal(button.rect().bottomLeft())); });
}

QString clockTextOf(std::uint64_t frame) {
    const std::uint64_t tenths = frame / 6;
    return QStringLiteral("%1:%2")
        .arg(tenths / 600)
        .arg(QLocale().toString(static_cast<double>(tenths % 600) / 10, 'f', 1).rightJustified(4, u'0'));
}

std::vector<std::uint64_t> framesOfChanges(const Recording& recording) {
    std::vector<std::uint64_t> frames;
    for (const Happening& happening : recording.happenings)
        if (std::holds_alternative<Shared<Project>>(happening.what) ||
            std::holds_alternative<Shared<Tweak>>(happening.what))
            frames.push_back(happening.frame);
    return frames;
}

} // namespace

TimelineBar::TimelineBar(TrailPlanner& trails, RecordingFiles& files)
    : trails_(trails),
      pause_(newBarButton("timeline.pause", "pause-fill", {}, tr("Pause, or go on (F6)"))),
      slider_(new TimelineSlider),
      time_(new QLabel),
      takeOver_(newBarButton("timeline.take-over", "controller", tr("Play from here"),
                             tr("Forget what was recorded after this frame, and play on yourself"))),
      advice_(newMutedLabel({}, Qt::AlignVCenter)),
      seeking_(new ProgressStrip("timeline.seeking", tr("Playing up to that frame…"))) {
    setObjectName("timeline");
    time_->setObjectName("timeline.time");
    advice_->setObjectName("timeline.advice");
    advice_->setWordWrap(false);
    advice_->setIndent(6);
    advice_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QToolButton* save =
        newBarButton("timeline.save", "record-btn", {}, tr("Keep this recording, as a game test or a replay"));
    auto* saveMenu = new QMenu(this);
    saveMenu->addActions(files.saveCommands());
    openOnClick(*save, *saveMenu);

    auto* upper = new QHBoxLayout;
    upper->setSpacing(4);
    upper->addWidget(pause_);
    upper->addWidget(slider_, 1);
    upper->addWidget(time_);
    upper->addWidget(save);
    auto* lower = new QHBoxLayout;
    addTrailButtons(*lower);
    lower->addWidget(advice_, 1);
    auto* planning = new ProgressStrip("timeline.planning", tr("Drawing trails…"));
    auto* saving = new ProgressStrip("timeline.saving", tr("Saving…"));
    planning->follow(trails.work());
    saving->follow(files.work());
    for (ProgressStrip* strip : {seeking_, planning, saving})
        lower->addWidget(strip, 4);
    lower->addWidget(takeOver_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 2, 4, 2);
    column->setSpacing(0);
    column->addLayout(upper);
    column->addLayout(lower);

    connect(pause_, &QToolButton::clicked, this, &TimelineBar::pauseToggled);
    connect(takeOver_, &QToolButton::clicked, this, &TimelineBar::takeOverRequested);
    connect(slider_, &TimelineSlider::chosen, this, &TimelineBar::frameChosen);
    connect(seeking_, &ProgressStrip::canceled, this, &TimelineBar::seekCanceled);
    connect(planning, &ProgressStrip::canceled, this, [this] { trails_.setOn(false); });
}

void TimelineBar::addTrailButtons(QBoxLayout& row) {
    QToolButton* toggle = newBarButton("timeline.trails", "bezier2", tr("Trails"),
                                       tr("Pause, and draw where things will go from this frame on"));
    toggle->setCheckable(true);
    connect(toggle, &QToolButton::clicked, this, [this](bool isOn) {
        trails_.setOn(isOn);
        if (isOn)
            emit trailsWanted();
    });
    connect(&trails_, &TrailPlanner::switched, toggle, &QToolButton::setChecked);

    auto* menu = new QMenu(this);
    auto* group = new QActionGroup(menu);
    QToolButton* length =
        newBarButton("timeline.trail-length", "", QStringLiteral("…"), tr("How far ahead the trails go"));
    length->setToolButtonStyle(Qt::ToolButtonTextOnly);
    for (const int seconds : {1, 3, 5, 10}) {
        const QString text = tr("%1 s").arg(seconds);
        QAction* action = group->addAction(menu->addAction(text, this, [this, length, text, seconds] {
            trails_.setSeconds(seconds);
            length->setText(text + QStringLiteral(" ▾"));
        }));
        action->setCheckable(true);
        if (seconds == trails_.seconds())
            action->trigger();
    }
    openOnClick(*length, *menu);
    row.addWidget(toggle);
    row.addWidget(length);
}

void TimelineBar::follow(const GameProgress& progress, bool hasChoice) {
    constexpr qint64 kUnnoticedMilliseconds = 300;
    slider_->setFrames(progress.frameCount, progress.recordedFrames);
    time_->setText(clockTextOf(progress.frameCount) + " / " + clockTextOf(progress.recordedFrames));
    // Or the slider would tremble as the digits change.
    time_->setMinimumWidth(std::max(time_->minimumWidth(), time_->sizeHint().width()));
    if (std::exchange(isShownPaused_, progress.isPaused) != progress.isPaused)
        pause_->setIcon(namedIcon(progress.isPaused ? "play-fill" : "pause-fill"));
    pause_->setEnabled(!progress.halt);
    takeOver_->setVisible(progress.isInPast());
    if (!progress.seekDone)
        seekAge_.invalidate();
    else if (!seekAge_.isValid())
        seekAge_.start();
    seeking_->setDone(seekAge_.isValid() && seekAge_.elapsed() > kUnnoticedMilliseconds ? progress.seekDone
                                                                                        : std::nullopt);
    const QString advice = adviceFor(progress, hasChoice);
    advice_->setText(fontMetrics().elidedText(advice, Qt::ElideRight, advice_->width() - advice_->indent() - 2));
    advice_->setToolTip(plainTip(advice));
    if (progress.recordedFrames == 0)
        slider_->setMarks({});
    else if (progress.recording && !(marked_ && marked_->sharesWith(*progress.recording)))
        slider_->setMarks(framesOfChanges(**(marked_ = progress.recording)));
}

QString TimelineBar::adviceFor(const GameProgress& progress, bool hasChoice) const {
    if (!progress.isPaused)
        return progress.isInPast() ? tr("Replaying what you did, without sound.") : QString();
    if (!trails_.isOn())
        return progress.isInPast() ? tr("Change an event or a property to see what would have happened.") : QString();
    if (progress.waitingEdit && progress.isInPast())
        return tr("Orange: with your change. Dashed: as it was.");
    return hasChoice ? tr("Following what you chose. Ctrl+click adds more, and a second click lets go.")
                     : tr("Following all that moves. Click one to follow it alone.");
}

} // namespace topple
