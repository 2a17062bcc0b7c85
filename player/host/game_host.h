#pragma once

#include "player/audio/sound_player.h"
#include "player/gamepad/gamepads.h"
#include "player/storage/game_storage.h"

namespace topple {

// What a game has asked of its window: the latest of each.
struct WindowWishes {
    std::optional<bool> isFullscreen;
    std::optional<CursorRequest::Shape> cursor;
    bool wantsToQuit = false;
};

// Gives one game after another all that it needs of a machine, but for a window: sound, gamepads and storage.
// For one thread.
class GameHost {
public:
    // Gives what the game stored when it last ran. With no file, nothing is read or kept.
    StoredTexts begin(const Project& project, const std::optional<Path>& storageFile);
    // Silences the game, and writes what it has stored.
    void end();
    // Stops every sound, as when the game is rewound. An edited project may bring other sounds.
    void silence();
    void setFiles(const Shared<ProjectFiles>& files) { sound_.setFiles(files); }
    void setPaused(bool isPaused);
    void setMuted(bool isMuted) { sound_.setMuted(isMuted); }

    // Between `end` and `begin`, there is no input and no request is carried out.
    std::vector<InputEvent> pollInput();
    WindowWishes carryOut(const std::vector<HostRequest>& requests);
    std::vector<Message> takeWarnings();

    // Does ahead of time what the first game would wait for.
    void prepare() { gamepads(); }

private:
    Gamepads& gamepads();
    void collectWarnings();

    SoundPlayer sound_;
    std::optional<Gamepads> gamepads_;
    std::optional<GameStorage> storage_;
    bool hasGame_ = false;
    bool isPaused_ = false;
    std::vector<Message> warnings_;
};

} // namespace topple
