#include "editor/core/icons.h"

#include "editor/core/theme.h"
#include "editor/core/workspace.h"
#include "engine/layout_picture.h"
#include "player/desktop/painter_backend.h"

#include "editor/tilemap/tile_portraits.h"
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace topple {
namespace {

// Paints at the size that is asked for, so it is sharp on any screen.
class PaintedIcon final : public QIconEngine {
public:
    using Paint = std::function<void(QPainter&, const QRectF&, QIcon::Mode)>;

    explicit PaintedIcon(Paint paint) : paint_(std::move(paint)) {}

    QIconEngine* clone() const override { return new PaintedIcon(paint_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        painter->save();
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter->setOpacity(painter->opacity() * (mode == QIcon::Disabled ? 0.35 : 1));
        paint_(*painter, rect, mode);
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap result(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        paint(&painter, result.rect(), mode, state);
        return result;
    }

private:
    Paint paint_;
};

QRectF fittedInto(const QRectF& frame, QSizeF size) {
    QRectF fitted({}, size.scaled(frame.size(), Qt::KeepAspectRatio));
    fitted.moveCenter(frame.center());
    return fitted;
}

QPixmap renderNamedIcon(const QString& name, const QColor& color, int side) {
    const QString key = QStringLiteral("icon %1 %2 %3").arg(name, color.name()).arg(side);
    QPixmap pixmap;
    if (QPixmapCache::find(key, &pixmap))
        return pixmap;
    pixmap = QPixmap(side, side);
    pixmap.fill(Qt::transparent);
    QFile file(QStringLiteral(":/icons/%1.svg").arg(name));
    if (file.open(QIODevice::ReadOnly)) {
        QPainter painter(&pixmap);
        QSvgRenderer(file.readAll().replace("currentColor", color.name().toLatin1())).render(&painter);
    } else {
        qWarning("There is no icon %s", qPrintable(name));
    }
    QPixmapCache::insert(key, pixmap);
    return pixmap;
}

} // namespace

QIcon namedIcon(const QString& name, const QColor& color) {
    return QIcon(new PaintedIcon([name, color](QPainter& painter, const QRectF& frame, QIcon::Mode /*mode*/) {
        const QRectF square = fittedInto(frame, {1, 1});
        const int side = std::max(1, qRound(square.width() * painter.device()->devicePixelRatioF()));
        painter.drawPixmap(square.toRect(), renderNamedIcon(name, color.isValid() ? color : theme().text, side));
    }));
}

QIcon objectIcon(Workspace& workspace, const std::string& objectName) {
    const ObjectSymbol* symbol = workspace.symbols().findObject(objectName);
    if (symbol != nullptr && symbol->isFamily)
        return namedIcon(kFamilyIcon);
    if (symbol == nullptr || symbol->kind == nullptr)
        return namedIcon(QStringLiteral("question-square"), theme().error);
    if (!symbol->hasInstances() || !symbol->kind->isPlaced)
        return namedIcon(toQt(symbol->kind->icon));

    const Project& project = workspace.project();
    const DrawList picture = pictureOfObject(portraitOfObject(*project.objects[symbol->index], *project.files),
                                             workspace.catalogue(), project.files);
    const auto isEmpty = [](const DrawLayer& layer) { return layer.items.empty(); };
    // A line of text is a smear at this size.
    if (!picture.texts.empty() || std::all_of(picture.layers.begin(), picture.layers.end(), isEmpty))
        return namedIcon(toQt(symbol->kind->icon));
    constexpr double kLongestSide = 96;
    const QImage image =
        renderDrawList(picture, workspace.images(), kLongestSide / std::max(picture.viewport.x, picture.viewport.y));
    return QIcon(new PaintedIcon([image](QPainter& painter, const QRectF& frame, QIcon::Mode /*mode*/) {
        const QRectF target = fittedInto(frame, image.size());
        const QSize pixels = (target.size() * painter.device()->devicePixelRatioF()).toSize().expandedTo({1, 1});
        painter.drawImage(target, image.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    }));
}

} // namespace topple
