#pragma once

#include "editor/core/page.h"
#include "engine/draw_list.h"

#include <memory>

namespace topple {

class Workspace;

// Plays a copy of the project, so playing never changes it.
class PreviewPage : public Page {
    Q_OBJECT

public:
    enum class State { Stopped, Playing, Paused };

    explicit PreviewPage(Workspace& workspace);
    ~PreviewPage() override;

    // Starts afresh and takes the keyboard, so show the page first. With none, the project's first layout.
    void play(LayoutId layout = {});
    void setPaused(bool isPaused);
    // Pauses, and plays one frame.
    void stepFrame();
    void stop();
    State state() const;

    // The latest frame. Empty until the game has drawn one.
    const DrawList& drawList() const;
    std::uint64_t frameCount() const;

signals:
    void stateChanged();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace topple
