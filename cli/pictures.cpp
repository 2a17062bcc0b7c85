#include "cli/pictures.h"

#include "base/files.h"
#include "player/desktop/painter_backend.h"

#include <QBuffer>
#include <QGuiApplication>
#include <QLoggingCategory>
#include <array>

namespace topple {

void startQt() {
    static std::array<char, 11> name{"topple-cli"};
    static std::array<char*, 2> arguments{name.data(), nullptr};
    static int count = 1;
    if (QGuiApplication::instance() != nullptr)
        return;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    // Qt warns of a missing desktop session, which is just where this program is meant to run.
    QLoggingCategory::setFilterRules(QStringLiteral("*.warning=false"));
    // Never deleted: Qt cannot be shut down safely while statics are being destroyed.
    new QGuiApplication(count, arguments.data());
}

bool canBeDrawn(const std::string& imageBytes) {
    startQt();
    return probeImage(imageBytes).has_value();
}

Status saveScreenshot(const DrawList& list, const Shared<ProjectFiles>& files, const std::string& path) {
    startQt();
    ImageStore images(files);
    QBuffer png;
    if (!png.open(QIODevice::WriteOnly) || !renderDrawList(list, images).save(&png, "PNG"))
        return fail({.cause = TR("Files", "The picture could not be made."), .file = path});
    return writeFilesAtomically({{path, {png.data().constData(), static_cast<size_t>(png.data().size())}}});
}

} // namespace topple
