#include "editor/tilemap/tile_collision_form.h"

#include "editor/core/labels.h"
#include "editor/core/theme.h"
#include "editor/tilemap/tile_painting.h"
#include "engine/behaviors/movement/solid_index.h"
#include "engine/physics/body_fields.h"
#include "model/part_edits.h"

#include "editor/body/polygon_dialog.h"
#include "editor/core/commands.h"
#include "editor/tilemap/tile_portraits.h"
#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace topple {
namespace {

struct OfferedShape {
    const char* id;
    QString name;
    Polygon points;
};

std::vector<OfferedShape> offeredShapes() {
    const auto box = [](Vec2 from, Vec2 to) { return Polygon{from, {to.x, from.y}, to, {from.x, to.y}}; };
    const auto ramp = [](double left, double right) { return convexHull({{0, left}, {1, right}, {1, 1}, {0, 1}}); };
    return {{"box", TileCollisionForm::tr("Solid all over"), TileShape().points},
            {"none", TileCollisionForm::tr("Not solid"), {}},
            {"top", TileCollisionForm::tr("Top half"), box({0, 0}, {1, 0.5})},
            {"bottom", TileCollisionForm::tr("Bottom half"), box({0, 0.5}, {1, 1})},
            {"left", TileCollisionForm::tr("Left half"), box({0, 0}, {0.5, 1})},
            {"right", TileCollisionForm::tr("Right half"), box({0.5, 0}, {1, 1})},
            {"ledge", TileCollisionForm::tr("Thin ledge"), box({0, 0}, {1, 0.25})},
            {"middle", TileCollisionForm::tr("Small box in the middle"), box({0.25, 0.25}, {0.75, 0.75})},
            {"up", TileCollisionForm::tr("Slope up"), ramp(1, 0)},
            {"down", TileCollisionForm::tr("Slope down"), ramp(0, 1)},
            {"gentle-up-low", TileCollisionForm::tr("Gentle slope up, first tile"), ramp(1, 0.5)},
            {"gentle-up-high", TileCollisionForm::tr("Gentle slope up, second tile"), ramp(0.5, 0)},
            {"gentle-down-high", TileCollisionForm::tr("Gentle slope down, first tile"), ramp(0, 0.5)},
            {"gentle-down-low", TileCollisionForm::tr("Gentle slope down, second tile"), ramp(0.5, 1)},
            {"ceiling-left", TileCollisionForm::tr("Sloping ceiling, low at the left"), {{0, 0}, {1, 0}, {0, 1}}},
            {"ceiling-right", TileCollisionForm::tr("Sloping ceiling, low at the right"), {{0, 0}, {1, 0}, {1, 1}}}};
}

class TileShapeButton final : public QToolButton {
public:
    explicit TileShapeButton(const OfferedShape& shape) : points_(shape.points) {
        setObjectName(QStringLiteral("tilemap.shape.") + QLatin1String(shape.id));
        setToolTip(shape.name);
        setAccessibleName(shape.name);
        setAutoRaise(true);
        setCheckable(true);
        setFocusPolicy(Qt::TabFocus);
        setFixedSize(26, 26);
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        QToolButton::paintEvent(event);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QRectF cell(5, 5, 16, 16);
        painter.setPen(QPen(mixed(theme().window, theme().mutedText, 0.6), 1));
        painter.drawRect(cell.adjusted(0.5, 0.5, -0.5, -0.5));
        painter.setPen(Qt::NoPen);
        painter.setBrush(isChecked() ? theme().accent : theme().mutedText);
        painter.drawPolygon(polygonIn(cell, points_));
    }

private:
    Polygon points_;
};

// A list that cannot be read would be lost by an edit.
Status checkTileShapes(const ObjectType& object) {
    return tryReading([&] { return normalizedTileShapes({object.properties["tileShapes"], "tileShapes"}); })
        .map([](const Data& /*shapes*/) {});
}

void setShapeOfTiles(ObjectType& object, const std::set<int>& numbers, Polygon points) {
    for (Vec2& point : points)
        point = {std::clamp(point.x, 0.0, 1.0), std::clamp(point.y, 0.0, 1.0)};
    TileShapes shapes = tileShapesOf(object.properties["tileShapes"]);
    for (const int number : numbers)
        shapes[number].points = points;
    if (const Data data = tileShapesData(shapes); data.list().empty())
        object.properties.erase("tileShapes");
    else
        object.properties.set("tileShapes", data);
}

} // namespace

TileCollisionForm::TileCollisionForm(Workspace& workspace)
    : workspace_(workspace),
      heading_(new QLabel),
      advice_(newMutedLabel(tr("Nothing stands on these tiles yet."))),
      makeSolid_(new QPushButton(tr("Add the Solid behavior"))) {
    constexpr int kAcross = 8;
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(0);
    grid->setVerticalSpacing(3);
    grid->addWidget(heading_, 0, 0, 1, kAcross);
    for (const OfferedShape& shape : offeredShapes()) {
        auto* button = new TileShapeButton(shape);
        const auto index = static_cast<int>(shapes_.size());
        grid->addWidget(button, 1 + index / kAcross, index % kAcross);
        connect(button, &QToolButton::clicked, this, [this, button, points = shape.points] {
            button->setChecked(true);
            setShape(points);
        });
        shapes_.emplace_back(button, convexHull(shape.points));
    }
    auto* draw = new QToolButton;
    draw->setDefaultAction(
        addCommand(*this, {"tilemap.draw-shape", tr("Draw your own shape…"), "vector-pen"}, [this] { drawShape(); }));
    draw->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    draw->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    draw->setFocusPolicy(Qt::TabFocus);
    grid->addWidget(draw, 3, 0, 1, kAcross);
    grid->addWidget(advice_, 4, 0, 1, kAcross);
    grid->addWidget(makeSolid_, 5, 0, 1, kAcross);
    makeSolid_->setObjectName(QStringLiteral("tilemap.make-solid"));
    makeSolid_->setFocusPolicy(Qt::TabFocus);
    connect(makeSolid_, &QPushButton::clicked, this, &TileCollisionForm::makeSolid);
}

void TileCollisionForm::showTiles(const PlacedTilemap& map, std::set<int> chosen) {
    object_ = map.object;
    tileset_ = map.tileset;
    chosen_ = std::move(chosen);
    heading_->setText(chosen_.size() == 1 ? tr("Collision of tile %1").arg(*chosen_.begin())
                                          : tr("Collision of the chosen tiles"));
    for (const auto& [button, hull] : shapes_)
        button->setChecked(!chosen_.empty() &&
                           std::all_of(chosen_.begin(), chosen_.end(), [&, &points = hull](int number) {
                               const Polygon& outline = map.tileset.solidOf({number}).outline;
                               return outline.size() == points.size() && convexHull(outline) == points;
                           }));
    const ObjectSymbol* symbol =
        findNamed(workspace_.symbols().objects, findById(workspace_.project().objects, object_)->name);
    const bool isInTheWay =
        symbol == nullptr ||
        std::any_of(symbol->behaviors.begin(), symbol->behaviors.end(), [](const BehaviorSymbol& behavior) {
            return behavior.kind != nullptr && (behavior.kind->id == kSolidKind || behavior.kind->id == kJumpThruKind ||
                                                behavior.kind->id == kPhysicsKind);
        });
    advice_->setVisible(!isInTheWay);
    makeSolid_->setVisible(!isInTheWay);
}

void TileCollisionForm::setShape(const Polygon& points) {
    workspace_.editObject(tr("Set tile collision"), object_, [&](ObjectType& object) {
        return checkTileShapes(object).map([&] { setShapeOfTiles(object, chosen_, points); });
    });
}

void TileCollisionForm::drawShape() {
    const ObjectType* object = findById(workspace_.project().objects, object_);
    if (object == nullptr || chosen_.empty() || !tileset_)
        return;
    if (const Status status = checkTileShapes(*object); !status) {
        emit workspace_.refused(translated(status.error()));
        return;
    }
    const int first = *chosen_.begin();
    ValueSlot slot = propertySlot({.id = "tileShapes", .kind = PropertyKind::Polygon, .fallback = Data::List{}});
    slot.ofObject = [first](const ObjectType& now) {
        return Data::fromPoints(tileShapesOf(now.properties["tileShapes"])[first].points);
    };
    slot.setOnObject = [chosen = chosen_](ObjectType& draft, const Data& value) {
        setShapeOfTiles(draft, chosen, value.points());
    };
    editPolygonAt(workspace_, window(), *object,
                  {heading_->text() + QStringLiteral(" · %1"), slot,
                   [portrait = portraitOfTile(*tileset_, first)](const ObjectType& /*object*/) { return portrait; },
                   kMaxPointsInTileShape});
}

void TileCollisionForm::makeSolid() {
    const KindDescriptor& solid = *workspace_.catalogue().find(KindRole::Behavior, kSolidKind);
    const std::string name = findById(workspace_.project().objects, object_)->name;
    workspace_.apply(tr("Add behavior"), [&](Project& draft) { return addBehavior(draft, name, solid); });
}

} // namespace topple
