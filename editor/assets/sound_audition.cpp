#include "editor/assets/sound_audition.h"

#include "editor/core/icons.h"
#include "engine/devices/sound/sound_length.h"
#include "engine/devices/sound/sound_rules.h"
#include "model/assets.h"
#include "player/audio/sound_cache.h"
#include "player/audio/sound_device.h"

#include <QLocale>
#include <QPointer>
#include <QToolButton>

namespace topple {
namespace {

constexpr Phrase kDamagedSound = TR("Assets", "The sound “{0}” is damaged, so it cannot be played.");

class AuditionButton final : public QToolButton {
public:
    AuditionButton(Workspace& workspace, std::function<std::string()> chosen)
        : workspace_(workspace), audition_(&SoundAudition::of(workspace)), chosen_(std::move(chosen)) {
        setObjectName("audition");
        connect(this, &QToolButton::clicked, this, &AuditionButton::toggle);
        connect(audition_, &SoundAudition::changed, this, &AuditionButton::showState);
        showState();
    }

protected:
    void hideEvent(QHideEvent* /*event*/) override {
        if (!audition_.isNull())
            audition_->stop();
    }

private:
    void toggle() {
        const std::vector<std::string> paths = assetsOfKind(*workspace_.project().files, AssetKind::Sound);
        const auto found = std::find_if(paths.begin(), paths.end(), [&](const std::string& path) {
            return sameName(soundNameOf(path), chosen_());
        });
        if (!audition_->playing().empty())
            audition_->stop();
        else if (found != paths.end())
            audition_->toggle(*found);
        else
            emit workspace_.refused(translated(TR("Assets", "Choose a sound first.")));
    }

    void showState() {
        const bool isPlaying = !audition_->playing().empty();
        setIcon(namedIcon(isPlaying ? QStringLiteral("stop-fill") : QStringLiteral("volume-up")));
        setText(translated(isPlaying ? TR("Assets", "Stop the sound") : TR("Assets", "Listen")));
        setToolTip(text());
    }

    Workspace& workspace_;
    QPointer<SoundAudition> audition_;
    std::function<std::string()> chosen_;
};

} // namespace

// Each needs those above it for as long as it lives.
struct SoundAudition::Speakers {
    Mixer mixer;
    std::unique_ptr<SoundDevice> device;
    SoundCache cache{mixer};
};

SoundAudition& SoundAudition::of(Workspace& workspace) {
    auto* found = workspace.findChild<SoundAudition*>();
    return found != nullptr ? *found : *new SoundAudition(workspace);
}

SoundAudition::SoundAudition(Workspace& workspace) : QObject(&workspace), workspace_(workspace) {
    poll_.setInterval(50);
    connect(&poll_, &QTimer::timeout, this, &SoundAudition::followSound);
    connect(&workspace, &Workspace::replaced, this, &SoundAudition::stop);
    connect(&workspace.selection(), &Selection::changed, this, [this] {
        if (workspace_.selection().subject().asset != playing_)
            stop();
    });
}

SoundAudition::~SoundAudition() = default;

void SoundAudition::toggle(const std::string& path) {
    const bool wasPlaying = path == playing_;
    stop();
    if (wasPlaying)
        return;
    if (const Status status = start(path); !status)
        emit workspace_.refused(translated(status.error()));
    emit changed();
}

Status SoundAudition::start(const std::string& path) {
    const Shared<std::string>* bytes = findFile(*workspace_.project().files, path);
    const std::optional<double> seconds = bytes != nullptr ? soundLength(**bytes) : std::nullopt;
    if (!seconds)
        return fail(kDamagedSound, soundNameOf(path));
    if (*seconds > kLongestSoundMinutes * 60)
        return fail(TR("Assets", "The sound “{0}” is too long to be played."), soundNameOf(path));
    if (!speakers_) {
        auto speakers = std::make_unique<Speakers>();
        Result<std::unique_ptr<SoundDevice>> device = SoundDevice::open(speakers->mixer);
        if (!device)
            return fail(TR("Assets", "No sound device could be opened. Check your speakers or headphones."));
        speakers->device = std::move(*device);
        speakers_ = std::move(speakers);
    }
    speakers_->cache.setFiles(workspace_.project().files);
    speakers_->mixer.apply({.voice = 1, .path = path});
    speakers_->cache.request(path);
    playing_ = path;
    seconds_ = *seconds;
    clock_.start();
    poll_.start();
    return {};
}

void SoundAudition::stop() {
    if (playing_.empty())
        return;
    playing_.clear();
    speakers_->mixer.stopAll();
    speakers_->cache.cancelRequests();
    emit changed();
}

void SoundAudition::followSound() {
    constexpr double kLagOfSpeakers = 0.25; // Seconds.
    if (!speakers_->cache.isIdle()) {
        clock_.start();
        return;
    }
    for (const std::string& path : speakers_->cache.takeFailures()) {
        stop();
        emit workspace_.refused(translated(Message(kDamagedSound, soundNameOf(path))));
    }
    if (static_cast<double>(clock_.elapsed()) / 1000 > seconds_ + kLagOfSpeakers)
        stop();
    if (playing_.empty()) {
        poll_.stop();
        speakers_.reset();
    }
}

QString lengthOfSound(const std::string& bytes) {
    const std::optional<double> seconds = soundLength(bytes);
    if (!seconds)
        return {};
    if (*seconds < 60)
        return translated(TR("Assets", "%1 s")).arg(QLocale().toString(*seconds, 'f', *seconds < 10 ? 2 : 1));
    const qint64 whole = qRound64(*seconds);
    return QStringLiteral("%1:%2").arg(whole / 60).arg(whole % 60, 2, 10, QChar(u'0'));
}

QToolButton* newAuditionButton(Workspace& workspace, std::function<std::string()> chosen) {
    return new AuditionButton(workspace, std::move(chosen));
}

} // namespace topple
