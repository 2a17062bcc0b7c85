#pragma once

#include <QObject>

#include "editor/core/workspace.h"

#include <QElapsedTimer>
#include <QTimer>

class QToolButton;

namespace topple {

// Plays one of the project's sounds at a time, outside any game. Workspace::refused says why one cannot be heard.
class SoundAudition final : public QObject {
    Q_OBJECT

public:
    // There is one for each workspace.
    static SoundAudition& of(Workspace& workspace);
    ~SoundAudition() override;

    // Its path. Empty in silence.
    const std::string& playing() const { return playing_; }
    // Stops it, if it is playing.
    void toggle(const std::string& path);
    void stop();

signals:
    void changed();

private:
    struct Speakers;

    explicit SoundAudition(Workspace& workspace);
    Status start(const std::string& path);
    void followSound();

    Workspace& workspace_;
    std::unique_ptr<Speakers> speakers_; // Only while they are needed.
    std::string playing_;
    double seconds_ = 0;
    QElapsedTimer clock_;
    QTimer poll_;
};

// "0.35 s" or "2:05". Empty for a damaged sound.
QString lengthOfSound(const std::string& bytes);

// Plays and stops the sound whose name `chosen` gives. It goes silent when the button goes.
QToolButton* newAuditionButton(Workspace& workspace, std::function<std::string()> chosen);

} // namespace topple
