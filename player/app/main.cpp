#include "base/version.h"
#include "engine/catalogue.h"
#include "model/project_store.h"
#include "player/app/player_window.h"
#include "player/desktop/missing_display.h"

#include <CLI/CLI.hpp>
#include <QDir>
#include <QFontDatabase>
#include <QMessageBox>
#include <iostream>

namespace topple {
namespace {

constexpr int kHalted = 1;
constexpr int kUnplayable = 2;

int giveUp(const Message& cause, int status) {
    std::cerr << "topple-player: " << cause.english() << '\n';
    return status;
}

// An exported game brings its standard font along.
void loadFontsBesideProgram() {
    for (const QFileInfo& file : QDir(QApplication::applicationDirPath() + "/../fonts").entryInfoList({"Inter-*"}))
        QFontDatabase::addApplicationFont(file.filePath());
}

int playInWindow(const Project& project) {
    loadFontsBesideProgram();
    PlayerWindow window;
    if (const Status started = window.play(project, builtInCatalogue()); !started)
        return giveUp(started.error().message(), kUnplayable);
    QApplication::exec();
    if (window.halt() == nullptr)
        return 0;
    const int status = giveUp(window.halt()->message, kHalted);
    // Whoever started it by a click has no terminal. The box goes by itself, so that a script is not held up for good.
    QMessageBox box(QMessageBox::Critical, window.windowTitle(),
                    QString::fromStdString(window.halt()->message.english()));
    box.setTextFormat(Qt::PlainText);
    QTimer::singleShot(std::chrono::seconds(20), &box, &QWidget::close);
    box.exec();
    return status;
}

int runPlayer(int argc, char** argv) {
    CLI::App parser("Plays a Topple game in a window of its own. F11 switches to fullscreen and back.",
                    "topple-player");
    std::string path;
    std::string scaling;
    std::optional<bool> isFullscreen;
    parser.add_option("PROJECT", path, "A project's folder or file")->type_name("")->required();
    parser.add_option("--scaling", scaling, "In place of the game's own")
        ->check(CLI::IsMember(std::vector<std::string>(kScalingIds.begin(), kScalingIds.end())));
    parser.add_flag_callback("--fullscreen", [&] { isFullscreen = true; }, "Start in fullscreen");
    parser.add_flag_callback("--windowed", [&] { isFullscreen = false; }, "Start in a window");
    parser.set_version_flag("--version", std::string("topple-player ") + programVersion());
    try {
        parser.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return parser.exit(error) == 0 ? 0 : kUnplayable;
    }

    Result<Project> project = ProjectStore(path, builtInCatalogue()).load();
    if (!project)
        return giveUp(project.error().message(), kUnplayable);
    int status = 0;
    for (const Problem& problem : checkProject(*project, builtInCatalogue()))
        if (problem.breaksPlay)
            status = giveUp({TR("Files", "{0}: {1}"), problem.where, problem.cause}, kUnplayable);
    if (status != 0)
        return status;
    project->scaling = scalingNamed(scaling).value_or(project->scaling);
    project->startsFullscreen = isFullscreen.value_or(project->startsFullscreen);
    const auto application =
        startApplication(argv, "topple-player",
                         "The game needs a graphical display, and none could be opened. Start it from a desktop.");
    return playInWindow(*project);
}

} // namespace
} // namespace topple

int main(int argc, char** argv) {
    try {
        return topple::runPlayer(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << "topple-player: " << error.what() << '\n';
        return topple::kUnplayable;
    }
}
