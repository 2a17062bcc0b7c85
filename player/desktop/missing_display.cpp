#include "player/desktop/missing_display.h"

#include <iostream>

namespace topple {

std::unique_ptr<QApplication> startApplication(char** argv, const char* program, const char* advice) {
    // Qt keeps the count, and its handler can capture nothing.
    static int argumentsForQt = 1;
    static const char* const name = program;
    static const char* const lastWords = advice;
    const QtMessageHandler usualHandler =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& /*context*/, const QString& text) {
            if (type == QtWarningMsg || type == QtCriticalMsg)
                std::cerr << name << ": " << text.toStdString() << '\n';
            if (type != QtFatalMsg)
                return;
            std::cerr << name << ": " << lastWords << '\n';
            std::_Exit(2);
        });
    auto application = std::make_unique<QApplication>(argumentsForQt, argv);
    qInstallMessageHandler(usualHandler);
    return application;
}

} // namespace topple
