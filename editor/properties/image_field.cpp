#include "editor/properties/image_field.h"

#include "editor/assets/image_import.h"
#include "editor/core/icons.h"
#include "model/part_edits.h"

#include "editor/drawing/image_dialog.h"
#include <QFileInfo>
#include <QMenu>
#include <QPixmapCache>
#include <QPushButton>
#include <QToolButton>

namespace topple {
namespace {

constexpr int kThumbnailSide = 28;

bool hasImageSuffix(const std::string& path) {
    static const QStringList suffixes{"png", "jpg", "jpeg", "webp", "svg"};
    return suffixes.contains(QFileInfo(toQt(path)).suffix(), Qt::CaseInsensitive);
}

QString captionOfImage(const std::string& path, const QFontMetrics& metrics, int width) {
    return metrics.elidedText(QFileInfo(toQt(path)).fileName(), Qt::ElideMiddle, width).replace(u'&', "&&");
}

QIcon thumbnailOfImage(Workspace& workspace, const QWidget& widget, const std::string& path) {
    const int side = qRound(kThumbnailSide * widget.devicePixelRatioF());
    const QSize size = workspace.images().naturalSize(path).scaled(side, side, Qt::KeepAspectRatio).toSize();
    const QImage image = workspace.images().image(path, size.expandedTo({1, 1}));
    // Scaling a photograph on every step of a drag would be felt.
    const QString key = QStringLiteral("thumbnail %1 %2").arg(image.cacheKey()).arg(side);
    QPixmap pixmap;
    if (!QPixmapCache::find(key, &pixmap)) {
        pixmap =
            QPixmap::fromImage(image.scaled(size.expandedTo({1, 1}), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        QPixmapCache::insert(key, pixmap);
    }
    return pixmap;
}

} // namespace

ImageField::ImageField(Workspace& workspace, const FormRow& row)
    : PropertyField(row), workspace_(workspace), button_(new QPushButton) {
    addEditor(button_);
    draw_ = makeIconButton("pencil", tr("Draw…"));
    draw_->setObjectName(toQt(row.key + ".draw"));
    layout()->addWidget(draw_);
    connect(draw_, &QToolButton::clicked, this, [this, &row] { drawImageOf(workspace_, window(), row.object); });
    clear_ = addClearButton("");
    button_->setIconSize({kThumbnailSide, kThumbnailSide});
    button_->setFixedHeight(kThumbnailSide + 8);
    connect(button_, &QPushButton::clicked, this, [this, &row] {
        offerImages(workspace_, *button_,
                    {[setter = row.setter](const std::string& path) { setter.apply(changeTo(path)); },
                     [this] { importImage(); }});
    });
}

void ImageField::showValue() {
    const std::string path = row().isMixed() ? "" : row().value().text();
    clear_->setVisible(!path.empty() || row().isMixed());
    draw_->setVisible(static_cast<bool>(row().object));
    button_->setIcon(path.empty() ? QIcon() : thumbnailOfImage(workspace_, *this, path));
    const int room = width() - clear_->width() - (row().object ? draw_->width() : 0) - kThumbnailSide - 18;
    button_->setText(row().isMixed() ? tr("Mixed")
                     : path.empty()  ? tr("Choose…")
                                     : captionOfImage(path, fontMetrics(), room));
}

void ImageField::resizeEvent(QResizeEvent* /*event*/) {
    showValue();
}

void ImageField::importImage() {
    const Setter setter = row().setter;
    for (const ImportedImage& image : askForImages(*setter.workspace, window(), false))
        setter.workspace->apply(setter.label, [&](Project& draft) {
            return setter.edit(draft, changeTo(addAsset(draft, image.fileName, image.bytes)));
        });
}

void offerImages(Workspace& workspace, QWidget& button, const ImageChoices& choices) {
    std::vector<std::string> paths;
    for (const auto& [path, bytes] : *workspace.project().files)
        if (hasImageSuffix(path))
            paths.push_back(path);
    if (paths.empty()) {
        choices.import();
        return;
    }
    auto* menu = new QMenu(&button);
    menu->setObjectName("image-menu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    QAction* import = menu->addAction(namedIcon(QStringLiteral("folder2-open")), ImageField::tr("From a file…"));
    import->setObjectName("import-image");
    QObject::connect(import, &QAction::triggered, &button, choices.import, Qt::QueuedConnection);
    menu->addSeparator();
    for (const std::string& path : paths)
        menu->addAction(thumbnailOfImage(workspace, button, path), captionOfImage(path, button.fontMetrics(), 260),
                        &button, [choose = choices.choose, path] { choose(path); })
            ->setObjectName(toQt(path));
    menu->popup(button.mapToGlobal(QPoint(0, button.height())));
}

} // namespace topple
