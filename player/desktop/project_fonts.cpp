#include "player/desktop/project_fonts.h"

#include "engine/objects/pictures/font_file.h"

#include <QFontDatabase>
#include <mutex>

namespace topple {
namespace {

struct LoadedFont {
    Shared<std::string> bytes;
    QString family;
};

// Qt finds fonts by name. Under its own, a font could lose to another file of that family, or change the editor's look.
QString loadFont(const std::string& bytes, size_t serial) {
    const QString family = QStringLiteral("ToppleFont%1").arg(serial);
    const auto font = renamedFont(bytes, family.toStdString());
    return font && QFontDatabase::addApplicationFontFromData(QByteArray::fromStdString(*font)) >= 0 ? family
                                                                                                    : QString();
}

} // namespace

QString familyOfFont(const ProjectFiles& files, const std::string& path) {
    // None is ever unloaded, since another thread may be setting a text in it.
    static std::mutex mutex;
    static std::vector<LoadedFont> loaded;
    const Shared<std::string>* bytes = path.empty() ? nullptr : findFile(files, path);
    if (bytes == nullptr || !isFontFile(**bytes))
        return {};
    const std::lock_guard lock(mutex);
    for (LoadedFont& font : loaded) {
        if (font.bytes == *bytes) {
            font.bytes = *bytes; // The next comparison is then of two pointers.
            return font.family;
        }
    }
    loaded.push_back({*bytes, loadFont(**bytes, loaded.size())});
    return loaded.back().family;
}

} // namespace topple
