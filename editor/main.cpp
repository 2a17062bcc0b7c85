#include "base/version.h"
#include "editor/core/allocator.h"
#include "editor/window/languages.h"
#include "editor/window/main_window.h"
#include "editor/window/notice.h"
#include "editor/window/preferences.h"
#include "editor/window/project_session.h"
#include "engine/catalogue.h"
#include "player/desktop/missing_display.h"

#include <CLI/CLI.hpp>
#include <QApplication>
#include <QTimer>
#include <iostream>

namespace topple {
namespace {

constexpr int kUnusable = 2;

struct Arguments {
    std::string project;
    std::string language;
};

// Gives the exit status if the program has nothing more to do.
std::optional<int> parseArguments(int argc, char** argv, Arguments& arguments) {
    CLI::App parser("Topple: make physics games without programming.", "topple");
    parser.add_option("PROJECT", arguments.project, "A project's folder or file to open")->type_name("");
    parser.add_option("--language", arguments.language, "The editor's language, such as de, es, pt_BR or zh_CN")
        ->type_name("CODE");
    parser.set_version_flag("--version", std::string("topple ") + programVersion());
    try {
        parser.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return parser.exit(error) == 0 ? 0 : kUnusable;
    }
    return std::nullopt;
}

void printError(const QString& text) {
    std::cerr << "topple: " << text.toStdString() << '\n';
}

int runEditor(const Arguments& arguments) {
    QApplication::setOrganizationName("Topple");
    QApplication::setApplicationName("Topple");
    QApplication::setApplicationVersion(programVersion());
    QApplication::setDesktopFileName("topple");
    QApplication::setWindowIcon(QIcon(":/logo/topple.svg"));
    applyTheme(preferredTheme());
    QFont font = QApplication::font();
    font.setPointSizeF(font.pointSizeF() * preferredTextSize() / 100);
    QApplication::setFont(font);
    const QString language = arguments.language.empty() ? preferredLanguage() : toQt(arguments.language);
    const bool isTranslated = installLanguage(language);

    MainWindow window(builtInCatalogue());
    QObject::connect(&window.session(), &ProjectSession::failedToOpen, printError);
    window.show();
    if (!isTranslated) {
        const QString complaint =
            QCoreApplication::translate("Languages", "Topple has no translation for “%1”. Its languages are: %2.")
                .arg(language, availableLanguages().join(", "));
        printError(complaint);
        showNotice(window, complaint);
    }
    QTimer::singleShot(0, &window, [&] {
        if (window.offerRecovery())
            return;
        if (arguments.project.empty())
            window.session().reopenLastIfWanted();
        else
            window.session().open(toQt(arguments.project));
    });
    return QApplication::exec();
}

} // namespace
} // namespace topple

// NOLINTNEXTLINE(bugprone-exception-escape): CLI11 throws outside `parse` only for options that are wrongly declared.
int main(int argc, char** argv) {
    topple::tuneAllocator();
    topple::Arguments arguments;
    if (const auto status = topple::parseArguments(argc, argv, arguments))
        return *status;
    const auto application = topple::startApplication(
        argv, "topple",
        "The editor needs a graphical display, and none could be opened. Start it from a desktop.\n"
        "Without a display, topple-cli can check, test and play a project: see topple-cli --help.");
    return topple::runEditor(arguments);
}
