#include "editor/tilemap/tile_panel.h"

#include "editor/core/commands.h"
#include "editor/core/labels.h"
#include "editor/tilemap/tile_collision_form.h"
#include "editor/tilemap/tile_palette.h"

#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>
#include <QVBoxLayout>

namespace topple {
namespace {

constexpr int kTilePanelWidth = 236;
constexpr int kTilePanelMargin = 8;
constexpr int kRoomForScrollBar = 12;

} // namespace

TilePanel::TilePanel(Workspace& workspace, std::function<void()> onBrushChanged, std::function<void()> onDone)
    : onBrushChanged_(std::move(onBrushChanged)),
      palette_(new TilePalette(workspace.images(), kTilePanelWidth - 2 * kTilePanelMargin - kRoomForScrollBar,
                               [this](const TileStamp& stamp) { takeStamp(stamp); })),
      advice_(newMutedLabel({})),
      collision_(new TileCollisionForm(workspace)) {
    setObjectName(QStringLiteral("tilemap.panel"));
    setFixedWidth(kTilePanelWidth);
    auto* title = new QLabel(tr("Tiles"));
    QFont bold = title->font();
    bold.setBold(true);
    title->setFont(bold);
    auto* done = new QPushButton(tr("Done"));
    done->setObjectName(QStringLiteral("tilemap.done"));
    done->setToolTip(tr("Stop painting (Esc)"));
    done->setFocusPolicy(Qt::TabFocus);
    connect(done, &QPushButton::clicked, this, std::move(onDone));
    auto* header = new QHBoxLayout;
    header->addWidget(title, 1);
    header->addWidget(done);
    auto* scroll = new QScrollArea;
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    scroll->setWidget(palette_);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(kTilePanelMargin, 4, kTilePanelMargin, kTilePanelMargin);
    column->addLayout(header);
    column->addLayout(newToolRow());
    column->addWidget(scroll, 1);
    column->addWidget(advice_);
    column->addWidget(collision_);
}

void TilePanel::takeStamp(const TileStamp& stamp) {
    if (stamp.numbers().empty()) {
        chooseTool(TileTool::Erase);
        return;
    }
    brush_.stamp = stamp;
    chooseTool(brush_.tool == TileTool::Erase || brush_.tool == TileTool::Pick ? TileTool::Brush : brush_.tool);
}

void TilePanel::showMap(const PlacedTilemap& map) {
    const Tileset& tileset = map.tileset;
    // It may come from another tileset.
    const std::set<int> numbers = brush_.stamp.numbers();
    if (std::exchange(object_, map.object) != map.object &&
        *numbers.rbegin() >= (tileset.pictureCount() > 0 ? tileset.pictureCount() : kTileColorCount))
        brush_.stamp = {};
    for (const auto& [tool, action] : tools_)
        action->setChecked(tool == brush_.tool);
    palette_->showTiles(tileset, brush_.stamp.numbers());
    collision_->showTiles(map, brush_.stamp.numbers());
    advice_->setVisible(tileset.pictureCount() == 0);
    advice_->setText(tileset.image().empty() ? tr("Block out the level in colors, or choose a tileset in Properties.")
                                             : tr("The tileset is missing, or smaller than one tile. See Properties."));
}

QAction* TilePanel::commandFor(const QKeyEvent& key) const {
    const auto found = commandsByKey_.find(key.key());
    return found != commandsByKey_.end() && key.modifiers() == Qt::NoModifier ? found->second : nullptr;
}

QLayout* TilePanel::newToolRow() {
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    const auto add = [&](const Command& command, std::function<void()> run) {
        QAction* action = addCommand(*this, command, std::move(run));
        commandsByKey_[command.shortcuts.front()[0].key()] = action;
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        button->setFocusPolicy(Qt::TabFocus);
        button->setFixedSize(26, 26);
        row->addWidget(button);
        return action;
    };
    const auto addTool = [&](TileTool tool, const Command& command) {
        tools_[tool] = add(command, [this, tool] { chooseTool(tool); });
        tools_[tool]->setCheckable(true);
    };
    const auto addChange = [&](TileStamp (TileStamp::*change)() const, const Command& command) {
        add(command, [this, change] { takeStamp((brush_.stamp.*change)()); });
    };
    addTool(TileTool::Brush, {"tilemap.brush", tr("Brush"), "brush", {Qt::Key_B}});
    addTool(TileTool::Rectangle, {"tilemap.rectangle", tr("Rectangle"), "square-fill", {Qt::Key_R}});
    addTool(TileTool::Fill, {"tilemap.fill", tr("Fill an area"), "paint-bucket", {Qt::Key_F}});
    addTool(TileTool::Erase, {"tilemap.erase", tr("Eraser"), "eraser", {Qt::Key_E}});
    addTool(TileTool::Pick, {"tilemap.pick", tr("Pick tiles from the map"), "eyedropper", {Qt::Key_I}});
    row->addStretch();
    addChange(&TileStamp::mirrored, {"tilemap.mirror", tr("Mirror the brush"), "symmetry-vertical", {Qt::Key_X}});
    addChange(&TileStamp::flipped, {"tilemap.flip", tr("Flip the brush"), "symmetry-horizontal", {Qt::Key_Y}});
    addChange(&TileStamp::turned, {"tilemap.turn", tr("Turn the brush"), "arrow-clockwise", {Qt::Key_Z}});
    return row;
}

void TilePanel::chooseTool(TileTool tool) {
    brush_.tool = tool;
    onBrushChanged_();
}

} // namespace topple
