#include "player/desktop/image_store.h"

#include "player/desktop/image_decoding.h"
#include "player/desktop/qt_geometry.h"
#include "player/render/image_pieces.h"
#include "player/render/shade.h"

#include <QCache>
#include <mutex>

namespace topple {
namespace {

constexpr qsizetype kMostCachedBytes = qsizetype{384} << 20U;
constexpr qsizetype kMostTintedBytes = qsizetype{96} << 20U;
constexpr qsizetype kMostRememberedProbes = 4096;

} // namespace

struct ImageStore::Cache {
    struct Source {
        Shared<std::string> bytes;
        std::optional<QSizeF> naturalSize; // Nothing when it is damaged.
        QSize decodedSize;                 // Not valid for a drawing.
        quint64 serial = 0;
    };

    // Null when the image is missing or damaged.
    const Source* find(const std::string& path) {
        auto found = sources.find(path);
        if (found == sources.end()) {
            const Shared<std::string>* bytes = findFile(*files, path);
            if (bytes == nullptr)
                return nullptr;
            found = sources.emplace(path, load(*bytes)).first;
        }
        return found->second.naturalSize ? &found->second : nullptr;
    }

    Source load(const Shared<std::string>& bytes) {
        Source source{.bytes = bytes, .serial = ++lastSerial};
        if (const auto decoded = decodeImage(*bytes)) {
            source.naturalSize = decoded->naturalSize;
            if (!decoded->pixels.isNull()) {
                source.decodedSize = decoded->pixels.size();
                keep(source, decoded->pixels);
            }
        }
        return source;
    }

    QImage version(const Source& source, QSize size) {
        if (const QImage* kept = versions.object({source.serial, size}))
            return *kept;
        if (!source.decodedSize.isValid())
            return keep(source, renderDrawing(*source.bytes, size));
        const QImage* kept = versions.object({source.serial, source.decodedSize});
        const QImage whole =
            kept != nullptr ? *kept : keep(source, decodeImage(*source.bytes).value_or(DecodedImage()).pixels);
        return keep(source, whole.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    }

    QImage keep(const Source& source, const QImage& image) {
        if (image.isNull())
            return faultImage();
        versions.insert({source.serial, image.size()}, new QImage(image), image.sizeInBytes());
        return image;
    }

    Shared<ProjectFiles> files;
    std::map<std::string, Source> sources;
    QCache<std::pair<quint64, QSize>, QImage> versions{kMostCachedBytes};
    QCache<std::pair<qint64, QRgb>, QImage> tinted{kMostTintedBytes};
    quint64 lastSerial = 0;
};

ImageStore::ImageStore(Shared<ProjectFiles> files) : cache_(std::make_unique<Cache>()) {
    cache_->files = std::move(files);
}

ImageStore::~ImageStore() = default;

void ImageStore::setFiles(Shared<ProjectFiles> files) {
    if (files.sharesWith(cache_->files))
        return;
    cache_->files = std::move(files);
    std::set<quint64> stale;
    std::erase_if(cache_->sources, [&](const auto& entry) {
        const Shared<std::string>* bytes = findFile(*cache_->files, entry.first);
        return (bytes == nullptr || *bytes != entry.second.bytes) && stale.insert(entry.second.serial).second;
    });
    for (const auto& key : cache_->versions.keys())
        if (stale.contains(key.first))
            cache_->versions.remove(key);
}

const ProjectFiles& ImageStore::files() const {
    return *cache_->files;
}

QImage ImageStore::image(const std::string& path, QSizeF shownSize) {
    if (const auto snapshot = snapshots_.find(path); snapshot != snapshots_.end())
        return snapshot->second.pixels;
    const Cache::Source* source = cache_->find(path);
    if (source == nullptr)
        return faultImage();
    const bool isDrawing = !source->decodedSize.isValid();
    const QSizeF natural = isDrawing ? *source->naturalSize : source->decodedSize;
    const QSizeF longest = isDrawing ? QSizeF(kLongestImageSide, kLongestImageSide) : natural;
    return cache_->version(*source, {storedLengthFor(natural.width(), shownSize.width(), longest.width()),
                                     storedLengthFor(natural.height(), shownSize.height(), longest.height())});
}

QSizeF ImageStore::naturalSize(const std::string& path) {
    if (const auto snapshot = snapshots_.find(path); snapshot != snapshots_.end())
        return snapshot->second.pixels.size();
    const Cache::Source* source = cache_->find(path);
    return source != nullptr ? *source->naturalSize : faultImage().size();
}

QImage ImageStore::tinted(const QImage& image, Color tint) {
    if (tint == kUntinted)
        return image;
    const std::pair key(image.cacheKey(), qt::color(tint).rgba());
    if (const QImage* kept = cache_->tinted.object(key))
        return *kept;
    QImage result = image;
    multiplyPixels(result, tint);
    // An entry takes more room than the pixels of a tiny image.
    cache_->tinted.insert(key, new QImage(result), result.sizeInBytes() + 1024);
    return result;
}

void multiplyPixels(QImage& image, Color by) {
    const Color factors = multiplied(by, {by.alpha, by.alpha, by.alpha});
    const auto times = [](int channel, int factor) { return (channel * factor + 127) / 255; };
    for (int y = 0; y < image.height(); ++y)
        for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(image.scanLine(y)), static_cast<size_t>(image.width())))
            pixel = qRgba(times(qRed(pixel), factors.red), times(qGreen(pixel), factors.green),
                          times(qBlue(pixel), factors.blue), times(qAlpha(pixel), factors.alpha));
}

// Only decoding finds damage, and a project's images are probed again after every edit: so verdicts are remembered.
std::optional<QSizeF> probeImage(const std::string& bytes) {
    static std::mutex mutex;
    static QCache<std::pair<size_t, size_t>, std::optional<QSizeF>> verdicts(kMostRememberedProbes);
    const std::pair key(std::hash<std::string>()(bytes), bytes.size());
    {
        const std::lock_guard lock(mutex);
        if (const auto* known = verdicts.object(key))
            return *known;
    }
    const auto decoded = decodeImage(bytes);
    const auto verdict = decoded ? std::optional(decoded->naturalSize) : std::nullopt;
    const std::lock_guard lock(mutex);
    verdicts.insert(key, new std::optional<QSizeF>(verdict));
    return verdict;
}

} // namespace topple
