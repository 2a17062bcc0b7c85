#pragma once

#include "engine/draw_list.h"
#include "model/project.h"

#include <QImage>
#include <memory>

namespace topple {

// Decodes a project's PNG, JPEG, WebP and SVG images on demand, and keeps them. For one thread.
class ImageStore {
public:
    explicit ImageStore(Shared<ProjectFiles> files = {});
    ImageStore(const ImageStore&) = delete;
    ImageStore& operator=(const ImageStore&) = delete;
    ~ImageStore();

    // Forgets only the images whose bytes changed.
    void setFiles(Shared<ProjectFiles> files);
    const ProjectFiles& files() const;

    // A drawing is rendered sharp enough to be shown at `shownSize`, in device pixels.
    // A missing or damaged image gives a placeholder that looks like a fault.
    QImage image(const std::string& path, QSizeF shownSize);
    QSizeF naturalSize(const std::string& path);
    // One of those images, with every color multiplied. The latest are kept.
    QImage tinted(const QImage& image, Color tint);

    // Images that are no files, by their names.
    struct Snapshot {
        std::shared_ptr<const DrawList> picture;
        QImage pixels;
    };
    using Snapshots = std::map<std::string, Snapshot>;
    Snapshots releaseSnapshots() { return std::exchange(snapshots_, {}); }
    void setSnapshots(Snapshots snapshots) { snapshots_ = std::move(snapshots); }

private:
    struct Cache;
    std::unique_ptr<Cache> cache_;
    Snapshots snapshots_;
};

// Of premultiplied pixels.
void multiplyPixels(QImage& image, Color by);

// The image's own size. Nothing for bytes that cannot be drawn. Safe on any thread.
std::optional<QSizeF> probeImage(const std::string& bytes);

} // namespace topple
