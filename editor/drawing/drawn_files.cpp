#include "editor/drawing/drawn_files.h"

#include "base/files.h"
#include "editor/animation/animation_edits.h"
#include "editor/core/qt_text.h"
#include "editor/drawing/pixel_stroke.h"
#include "model/part_edits.h"
#include "model/properties.h"
#include "player/desktop/image_decoding.h"

#include <QBuffer>

namespace topple {
namespace {

constexpr std::string_view kDrawingsFolder = "assets/drawings/";

std::string plainPath(const std::string& path) {
    return containedPath(path).value_or(path);
}

bool isPng(const std::string& bytes) {
    return bytes.starts_with("\x89PNG");
}

// With more bits to a color than are drawn with, saving it again would lose some.
bool survivesSaving(const std::string& bytes) {
    constexpr size_t kPlaceOfDepth = 24;
    return isPng(bytes) && bytes.size() > kPlaceOfDepth && bytes[kPlaceOfDepth] <= 8;
}

std::string encodedAsPng(const QImage& pixels) {
    QBuffer buffer;
    pixels.save(&buffer, "PNG");
    return buffer.data().toStdString();
}

QRect sheetRectOf(const AnimationFrame& part) {
    return QRectF(part.corner.x, part.corner.y, part.size.x, part.size.y).toRect();
}

QImage wholeImageOf(const std::string& bytes) {
    const std::optional<DecodedImage> decoded = decodeImage(bytes);
    if (!decoded)
        return {};
    // The decoder's pixels are premultiplied, which rounds them.
    if (isPng(bytes))
        return QImage::fromData(QByteArray::fromStdString(bytes), "PNG").convertToFormat(QImage::Format_ARGB32);
    const QSize size = decoded->naturalSize.toSize().expandedTo({1, 1});
    return (decoded->pixels.isNull() ? renderDrawing(bytes, size) : decoded->pixels)
        .convertToFormat(QImage::Format_ARGB32);
}

bool sharePixels(const AnimationFrame& a, const AnimationFrame& b) {
    return sameName(plainPath(a.image), plainPath(b.image)) &&
           (!a.isPartOfSheet() || !b.isPartOfSheet() || sheetRectOf(a).intersects(sheetRectOf(b)));
}

bool isShownByOtherFrames(const ObjectType& object, const ImageUse& use) {
    const Animations animations = shownAnimationsOf(object);
    for (size_t animation = 0; animation < animations.size(); ++animation)
        for (size_t frame = 0; frame < animations[animation].frames.size(); ++frame)
            if ((object.id != use.object || use.place.value_or(FramePlace()) != FramePlace{animation, frame}) &&
                sharePixels(animations[animation].frames[frame], use.part))
                return true;
    return false;
}

bool isShownElsewhere(const Project& project, const Catalogue& catalogue, const ImageUse& use) {
    const auto isIt = [path = plainPath(use.part.image)](const std::string& each) {
        return sameName(plainPath(each), path);
    };
    if (isIt(project.icon))
        return true;
    return std::any_of(project.objects.begin(), project.objects.end(), [&](const Shared<ObjectType>& object) {
        // There is no knowing what that one shows.
        if (object->file.damage)
            return true;
        const std::vector<std::string> images = imagesOf(*object, catalogue);
        if (std::none_of(images.begin(), images.end(), isIt))
            return false;
        return animationsOf(*object).empty() ? object->id != use.object : isShownByOtherFrames(*object, use);
    });
}

// The file's new pixels. Null if it cannot take them.
QImage withPixelsInPlace(const std::string& bytes, const AnimationFrame& part, const QImage& pixels) {
    QImage whole = survivesSaving(bytes) ? wholeImageOf(bytes) : QImage();
    if (whole.isNull() || !part.isPartOfSheet())
        return whole.isNull() ? whole : pixels;
    const QRect rect = sheetRectOf(part);
    if (rect.size() != pixels.size() || !whole.rect().contains(rect))
        return {};
    for (int y = 0; y < rect.height(); ++y)
        for (int x = 0; x < rect.width(); ++x)
            whole.setPixel(rect.topLeft() + QPoint(x, y), pixels.pixel(x, y));
    return whole;
}

} // namespace

bool isTooLargeToDrawOn(const ProjectFiles& files, const AnimationFrame& part) {
    const Vec2 whole = sizeOfFrame({.image = part.image}, files).value_or(Vec2());
    return std::max({whole.x, whole.y, part.size.x, part.size.y}) > kLongestImageSide;
}

QImage pixelsOf(const ProjectFiles& files, const AnimationFrame& part) {
    const Shared<std::string>* bytes = findFile(files, part.image);
    if (bytes == nullptr || isTooLargeToDrawOn(files, part))
        return {};
    const QImage whole = wholeImageOf(**bytes);
    return part.isPartOfSheet() && !whole.isNull() ? whole.copy(sheetRectOf(part)) : whole;
}

QString cautionAbout(const Project& project, const Catalogue& catalogue, const ImageUse& use) {
    if (use.part.image.empty())
        return {};
    const std::string name = Path(use.part.image).filename().string();
    const Shared<std::string>* bytes = findFile(*project.files, use.part.image);
    if (isTooLargeToDrawOn(*project.files, use.part))
        return translated(Message(TR("Drawing", "“{0}” is too large to draw on here."), name));
    if (bytes == nullptr || !decodeImage(**bytes))
        return translated(Message(TR("Drawing", "“{0}” is missing or damaged. Drawing starts a new image."), name));
    if (!survivesSaving(**bytes))
        return translated(
            Message(TR("Drawing", "You will draw on a copy made of pixels. “{0}” stays as it is."), name));
    if (isShownElsewhere(project, catalogue, use))
        return translated(
            TR("Drawing",
               "Other frames or objects show this image too. You will draw on a copy, and they stay as they are."));
    return {};
}

AnimationFrame storePixels(Project& draft, const Catalogue& catalogue, const ImageUse& use, const QImage& pixels) {
    AnimationFrame part = use.part;
    const Shared<std::string>* bytes = part.image.empty() ? nullptr : findFile(*draft.files, part.image);
    if (bytes != nullptr && !isShownElsewhere(draft, catalogue, use)) {
        if (const QImage whole = withPixelsInPlace(**bytes, part, pixels); !whole.isNull()) {
            const auto isIt = [&](const auto& file) { return &file.second == bytes; };
            const std::string realPath = std::find_if(draft.files->begin(), draft.files->end(), isIt)->first;
            draft.files.edit()[realPath] = encodedAsPng(whole);
            return part;
        }
    }
    part.image = addDrawing(draft, findById(draft.objects, use.object)->name, pixels);
    part.corner = part.size = {};
    return part;
}

std::string addDrawing(Project& draft, const std::string& name, const QImage& pixels) {
    std::vector<std::string> taken;
    for (const auto& [path, bytes] : *draft.files)
        if (path.starts_with(kDrawingsFolder))
            taken.push_back(Path(path).stem().string());
    std::string path = std::string(kDrawingsFolder) + unusedName(safeFileName(name), taken, "-") + ".png";
    draft.files.edit().emplace(path, encodedAsPng(pixels));
    return path;
}

void removeUnusedDrawings(Project& draft, const Catalogue& catalogue, const std::vector<std::string>& paths) {
    for (const std::string& path : paths)
        if (path.starts_with(kDrawingsFolder) && !isShownElsewhere(draft, catalogue, {.part = {.image = path}}))
            draft.files.edit().erase(path);
}

} // namespace topple
