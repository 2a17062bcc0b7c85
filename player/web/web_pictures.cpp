#include "player/web/web_pictures.h"

#include "base/hash.h"
#include "base/json.h"
#include "player/render/image_pieces.h"
#include "player/render/item_frame.h"
#include "player/render/texture_device.h"
#include "player/web/bridge.h"

#include <array>

namespace topple {
namespace {

constexpr size_t kMostCharacters = 10'000;

Bitmap paintedBy(Bitmap bitmap, const std::function<void(Bitmap&)>& paint) {
    if (bitmap.width < 1 || bitmap.height < 1)
        return {};
    bitmap.pixels.resize(4 * static_cast<size_t>(bitmap.width) * static_cast<size_t>(bitmap.height));
    paint(bitmap);
    for (size_t at = 0; at < bitmap.pixels.size(); at += 4)
        for (size_t channel = at; channel < at + 3; ++channel)
            bitmap.pixels[channel] =
                static_cast<std::uint8_t>((bitmap.pixels[channel] * bitmap.pixels[at + 3] + 127) / 255);
    return bitmap;
}

std::array<double, 6> measuresOfText(const std::string& block) {
    std::array<double, 6> facts{};
    pageMeasureText(block.c_str(), facts.data());
    return facts;
}

} // namespace

Bitmap WebPictures::PageImage::bitmapFor(Vec2 shownSize) const {
    const auto along = [this](double natural, double shown) {
        constexpr double kLongest = TextureDevice::kLongestSide;
        return storedLengthFor(natural, shown, isDrawing ? kLongest : std::min(natural, kLongest));
    };
    return {along(size.x, shownSize.x), along(size.y, shownSize.y)};
}

void WebPictures::drawSnapshotsOf(const DrawList& list, GlRenderer& renderer) {
    if (list.snapshots == snapshots_)
        return;
    for (const auto& [name, picture] : list.snapshots) {
        if (snapshots_[name] == picture)
            continue;
        const double longer = std::max(picture->viewport.x, picture->viewport.y);
        const Vec2 size = picture->viewport * std::min(1.0, TextureDevice::kLongestSide / longer);
        pageResizeCanvas(static_cast<int>(size.x), static_cast<int>(size.y));
        renderer.draw(*picture, letterboxOf(picture->viewport, {std::floor(size.x), std::floor(size.y)}),
                      picture->background);
        pageKeepSnapshot(name.c_str());
        images_.erase(name);
    }
    for (const auto& [name, picture] : snapshots_) {
        if (!list.snapshots.contains(name)) {
            pageDropSnapshot(name.c_str());
            images_.erase(name);
        }
    }
    snapshots_ = list.snapshots;
}

Vec2 WebPictures::sizeOfText(const TextBlock& block, double width) const {
    const auto facts = measuresOfText(blockText(block, {width, 0}));
    return {facts[0], facts[1]};
}

std::uint64_t WebPictures::imageVersion(const std::string& path, Vec2 shownSize) {
    const PageImage& found = imageAt(path);
    const Bitmap shape = found.bitmapFor(shownSize);
    return Hasher().addBits(found.serial).addNumber(shape.width).addNumber(shape.height).value();
}

Bitmap WebPictures::image(const std::string& path, Vec2 shownSize) {
    const PageImage& found = imageAt(path);
    return paintedBy(found.bitmapFor(shownSize), [&](Bitmap& bitmap) {
        pagePaintImage(found.name.c_str(), bitmap.width, bitmap.height, bitmap.pixels.data());
    });
}

std::uint64_t WebPictures::fontVersion(const std::string& path) {
    return Hasher().addText(path).value();
}

Bounds WebPictures::textExtent(const TextBlock& block, Vec2 boxSize) {
    const auto facts = measuresOfText(blockText(block, boxSize));
    const Bounds ink{{facts[2], facts[3]}, {facts[4], facts[5]}};
    return block.isClipped ? overlapOf(ink, {{}, boxSize}) : ink;
}

Bitmap WebPictures::text(const TextBlock& block, Color color, Vec2 boxSize, const Bounds& area, double scale) {
    const Vec2 size = area.size() * scale;
    return paintedBy({static_cast<int>(std::lround(size.x)), static_cast<int>(std::lround(size.y))},
                     [&](Bitmap& bitmap) {
                         pagePaintText(blockText(block, boxSize, color).c_str(), area.min.x, area.min.y, scale,
                                       bitmap.width, bitmap.height, bitmap.pixels.data());
                     });
}

const WebPictures::PageImage& WebPictures::imageAt(const std::string& path) {
    const auto [found, isNew] = images_.try_emplace(path);
    if (isNew) {
        std::array<double, 3> facts{};
        const std::string name = pathInPack(path);
        pageMeasureImage(name.c_str(), facts.data());
        found->second = {name, {facts[0], facts[1]}, facts[2] != 0, ++lastSerial_};
    }
    return found->second;
}

// A project may name a file in another letter case.
std::string WebPictures::pathInPack(const std::string& path) const {
    const Shared<std::string>* wanted = findFile(*files_, path);
    const auto found =
        std::find_if(files_->begin(), files_->end(), [&](const auto& file) { return &file.second == wanted; });
    return found != files_->end() ? found->first : path;
}

std::string WebPictures::blockText(const TextBlock& block, Vec2 boxSize, Color color) const {
    const auto shareBefore = [](Alignment alignment) { return static_cast<double>(alignment) / 2; };
    constexpr std::array kWraps{"word", "character", "none"};
    return jsonLine(Fields{{"text", block.text.substr(0, byteOfCharacter(block.text, kMostCharacters))},
                           {"shown", static_cast<double>(std::min(block.shownCharacters, kMostCharacters))},
                           {"font", block.font.empty() ? "" : pathInPack(block.font)},
                           {"size", block.fontSize},
                           {"bold", block.isBold},
                           {"italic", block.isItalic},
                           {"color", colorText(color)},
                           {"box", boxSize},
                           {"align", Vec2{shareBefore(block.horizontal), shareBefore(block.vertical)}},
                           {"wrap", kWraps.at(static_cast<size_t>(block.wrap))},
                           {"lineSpacing", block.lineSpacing},
                           {"scroll", block.scroll},
                           {"clipped", block.isClipped}});
}

} // namespace topple
