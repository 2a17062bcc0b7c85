#include "editor/animation/frame_import.h"

#include "editor/animation/slice_dialog.h"
#include "editor/properties/image_field.h"
#include "model/part_edits.h"

#include "editor/drawing/drawn_picture.h"
#include <QRegularExpression>
#include <QWidget>

namespace topple {
namespace {

QString withPaddedNumbers(const std::string& name) {
    static const QRegularExpression runs(QStringLiteral("[0-9]+|[^0-9]+"));
    QString key;
    for (const QRegularExpressionMatch& run : runs.globalMatch(toQt(name).toLower()))
        key += run.captured().front().isDigit() ? run.captured().rightJustified(12, u'0') : run.captured();
    return key;
}

// Zero if no frame has been cut from it.
Vec2 frameSizeOnSheet(const Animations& animations, const std::string& path) {
    for (const Animation& animation : animations)
        for (const AnimationFrame& frame : animation.frames)
            if (frame.image == path && frame.isPartOfSheet())
                return frame.size;
    return {};
}

// `path` is empty for an image that is not in the project yet.
void sliceSheet(EditedAnimations& edited, QWidget* parent, const ImportedImage& sheet, const std::string& path) {
    const std::vector<QRect> slices = askForSlices(parent, sheet.bytes, frameSizeOnSheet(edited.all(), path));
    if (slices.empty())
        return;
    size_t firstNew = 0;
    const auto edit = [&](Project& draft, std::vector<AnimationFrame>& frames) {
        const std::string image = path.empty() ? addAsset(draft, sheet.fileName, sheet.bytes) : path;
        // A sprite that was made of the whole sheet.
        if (frames.size() == 1 && frames.front().image == image && !frames.front().isPartOfSheet())
            frames.clear();
        firstNew = frames.size();
        for (const QRect& slice : slices) {
            const QRectF part = slice;
            frames.push_back({.image = image, .corner = {part.x(), part.y()}, .size = {part.width(), part.height()}});
        }
    };
    edited.applyToFrames(translated(TR("AnimationEditor", "Add frames")), edit, 0);
    edited.pick({edited.place().animation, firstNew});
}

} // namespace

void addClearFrame(EditedAnimations& edited) {
    const size_t index = edited.frame() != nullptr || edited.isPlainShape() ? edited.place().frame + 1 : 0;
    const auto edit = [&](Project& draft, std::vector<AnimationFrame>& frames) {
        // The shape that it had stays, as its first frame.
        if (edited.isPlainShape())
            frames.emplace_back();
        frames.insert(frames.begin() + static_cast<std::ptrdiff_t>(index),
                      newClearFrame(draft, edited.object(), edited.frame()));
    };
    edited.applyToFrames(translated(TR("AnimationEditor", "Add frame")), edit, index);
    emit edited.drawingWanted();
}

void addImagesAsFrames(EditedAnimations& edited, std::vector<ImportedImage> images) {
    if (images.empty())
        return;
    std::stable_sort(images.begin(), images.end(), [](const ImportedImage& a, const ImportedImage& b) {
        return withPaddedNumbers(a.fileName) < withPaddedNumbers(b.fileName);
    });
    const auto edit = [&](Project& draft, std::vector<AnimationFrame>& frames) {
        for (const ImportedImage& image : images)
            frames.emplace_back().image = addAsset(draft, image.fileName, image.bytes);
    };
    edited.applyToFrames(translated(TR("AnimationEditor", "Add frames")), edit, edited.animation().frames.size());
}

void addFramesFromSheet(EditedAnimations& edited, QWidget& button) {
    const auto choose = [&edited, &button](const std::string& path) {
        if (const Shared<std::string>* bytes = findFile(*edited.workspace().project().files, path);
            bytes != nullptr && probeImage(**bytes))
            sliceSheet(edited, button.window(), {.bytes = **bytes}, path);
        else
            emit edited.workspace().refused(
                translated(Message(TR("Properties", "“{0}” is damaged. Choose another image."), path)));
    };
    const auto import = [&edited, &button] {
        for (const ImportedImage& image : askForImages(edited.workspace(), button.window(), false))
            sliceSheet(edited, button.window(), image, {});
    };
    offerImages(edited.workspace(), button, {choose, import});
}

} // namespace topple
