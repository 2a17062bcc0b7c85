#include "engine/catalogue_parts.h"
#include "engine/devices/data_files.h"
#include "engine/devices/snapshots.h"
#include "engine/events/declare.h"
#include "eventsheets/name_labels.h"

namespace topple {
namespace {

constexpr Cause kFullscreenChanged;

// The game only asks. It is the host that says when the window has changed.
class GameWindow final : public Service {
public:
    bool isFullscreen() const { return isFullscreen_; }

    void take(Runtime& runtime, const InputEvent& event) override {
        const auto* change = std::get_if<FullscreenChange>(&event);
        if (change != nullptr && std::exchange(isFullscreen_, change->isFullscreen) != change->isFullscreen)
            runtime.fire(kFullscreenChanged);
    }

    // For the hash alone: loading a save leaves the window as it is.
    Data saved() const override { return isFullscreen_ ? Data(true) : Data(); }
    std::unique_ptr<Service> carriedOver() const override { return std::make_unique<GameWindow>(*this); }

private:
    bool isFullscreen_ = false;
};

void declareWindow(KindBuilder& system) {
    system.category(TR("System", "Window"));
    system.service<GameWindow>("window");
    system.action(
        {"set-fullscreen", TR("System", "Set fullscreen"), TR("System", "Set fullscreen to {fullscreen}"),
         TR("System",
            "Makes the game fill the screen, or go back to its window. In the preview, Esc always goes back.")},
        Parameters(parameter::flag("fullscreen", TR("System", "Fullscreen"))),
        [](Runtime& runtime, bool isFullscreen) { runtime.host.request(FullscreenRequest{isFullscreen}); });
    system.action(
        {"toggle-fullscreen", TR("System", "Toggle fullscreen"), TR("System", "Toggle fullscreen"),
         TR("System", "Fills the screen if the game is in a window, and goes back to the window if it is not.")},
        Parameters(), [](Runtime& runtime) {
            runtime.host.request(FullscreenRequest{!runtime.service<GameWindow>().isFullscreen()});
        });
    system.condition(
        {"is-fullscreen", TR("System", "Is fullscreen"), TR("System", "Is fullscreen"),
         TR("System", "True while the game fills the screen. That begins a moment after it was asked for.")},
        Parameters(), [](Runtime& runtime) { return runtime.service<GameWindow>().isFullscreen(); });
    system.trigger(kFullscreenChanged,
                   {"on-fullscreen-changed", TR("System", "On fullscreen changed"),
                    TR("System", "On fullscreen changed"),
                    TR("System", "Runs when the game has come to fill the screen, or has gone back to its window.")});
    system.action(
        {"quit", TR("System", "Quit"), TR("System", "Quit the game"),
         TR("System",
            "Closes the game when this frame is over. What it has stored is kept. In the editor, it stops the preview.")},
        Parameters(), [](Runtime& runtime) { runtime.host.request(QuitRequest{}); });
    system.condition(
        {"is-in-preview", TR("System", "Is in preview"), TR("System", "Is in preview"),
         TR("System",
            "True while the game is played inside the editor: for cheats and shortcuts that players should not get.")},
        Parameters(), [](Runtime& runtime) { return runtime.options.isPreview; });
    system.action(
        {"log", TR("System", "Log"), TR("System", "Log {text}"),
         TR("System", "Writes a text to the Log panel, with the number of its event: to see what a game is doing.")},
        Parameters(parameter::text("text", TR("Text", "Text"))), [](Runtime& runtime, const std::string& text) {
            constexpr size_t kMostCharacters = 1000;
            runtime.spend(50);
            runtime.notices.log(runtime.noticeHere(Message(text.substr(0, byteOfCharacter(text, kMostCharacters)))));
        });
}

void declareDataFiles(KindBuilder& system) {
    system.category(TR("System", "Data files"));
    system.condition(
        {"file-exists", TR("System", "File exists"), TR("System", "The project has the file {file}"),
         TR("System", "True if the project has this file: to find out whether there is another level, say.")},
        Parameters(parameter::file()),
        [](Runtime& runtime, const std::string& path) { return hasDataFile(runtime, path); });
    system.expression(
        "FileText",
        TR("System",
           "All the text in one of the project's data files, given by its name or its path: FileText(\"words.txt\"). Empty if there is no such file."),
        [](Runtime& runtime, const std::string& path) { return readDataFile(runtime, path).value_or(""); },
        name_label::kFile);
}

} // namespace

void declareSystemHost(KindBuilder& system) {
    declareWindow(system);
    declareSnapshots(system);
    declareDataFiles(system);
}

} // namespace topple
