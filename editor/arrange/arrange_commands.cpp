#include "editor/arrange/arrange_commands.h"

#include "editor/arrange/instance_actions.h"
#include "editor/core/icons.h"

#include <QMenu>

namespace topple {
namespace {

InstanceActions actionsOn(const LayoutScene& scene) {
    return {scene.workspace(), scene.id()};
}

} // namespace

ArrangeCommands::ArrangeCommands(QWidget& page, LayoutScene& scene)
    : QObject(&page),
      page_(page),
      scene_(scene),
      order_(new QMenu(tr("Order"), &page)),
      align_(new QMenu(tr("Align"), &page)) {
    addOrderCommands();
    addAlignCommands();
    lock_ = addCommand(page, {"layout.lock", tr("Lock"), "lock", {Qt::CTRL | Qt::Key_L}},
                       [this] { actionsOn(scene_).toggleLock(scene_.selectedIds()); });
    unlockAll_ =
        addCommand(page, {"layout.unlock-all", tr("Unlock everything"), "unlock", {Qt::CTRL | Qt::SHIFT | Qt::Key_L}},
                   [this] { actionsOn(scene_).unlockAll(); });
    connect(&scene, &LayoutScene::changed, this, &ArrangeCommands::updateEnabled);
    updateEnabled();
}

QList<QAction*> ArrangeCommands::forSelection() const {
    return {order_->menuAction(), align_->menuAction(), lock_};
}

void ArrangeCommands::addOrderCommands() {
    order_->setIcon(namedIcon(QStringLiteral("front")));
    const auto add = [this](const Command& command, void (InstanceActions::*run)(ZEnd), ZEnd end) {
        order_->addAction(addCommand(page_, command, [this, run, end] {
            InstanceActions actions = actionsOn(scene_);
            (actions.*run)(end);
        }));
    };
    add({"layout.to-front", tr("Bring to front"), "front", {Qt::CTRL | Qt::SHIFT | Qt::Key_Up}},
        &InstanceActions::sendTo, ZEnd::Front);
    add({"layout.forward", tr("Bring forward"), "layer-forward", {Qt::CTRL | Qt::Key_Up}}, &InstanceActions::step,
        ZEnd::Front);
    add({"layout.backward", tr("Send backward"), "layer-backward", {Qt::CTRL | Qt::Key_Down}}, &InstanceActions::step,
        ZEnd::Back);
    add({"layout.to-back", tr("Send to back"), "back", {Qt::CTRL | Qt::SHIFT | Qt::Key_Down}}, &InstanceActions::sendTo,
        ZEnd::Back);
}

void ArrangeCommands::addAlignCommands() {
    align_->setIcon(namedIcon(QStringLiteral("align-start")));
    addAlignment({"layout.align-left", tr("Align left edges"), "align-start"}, &Vec2::x, 0);
    addAlignment({"layout.align-center", tr("Center from left to right"), "align-center"}, &Vec2::x, 0.5);
    addAlignment({"layout.align-right", tr("Align right edges"), "align-end"}, &Vec2::x, 1);
    align_->addSeparator();
    addAlignment({"layout.align-top", tr("Align top edges"), "align-top"}, &Vec2::y, 0);
    addAlignment({"layout.align-middle", tr("Center from top to bottom"), "align-middle"}, &Vec2::y, 0.5);
    addAlignment({"layout.align-bottom", tr("Align bottom edges"), "align-bottom"}, &Vec2::y, 1);
    align_->addSeparator();
    const auto addSpacing = [this](const Command& command, Axis axis) {
        spacings_ << addCommand(page_, command, [this, axis] {
            scene_.place(tr("Space instances evenly"), evenlySpaced(scene_.selected(), axis), {});
        });
    };
    addSpacing({"layout.space-across", tr("Space evenly from left to right"), "distribute-horizontal"}, &Vec2::x);
    addSpacing({"layout.space-down", tr("Space evenly from top to bottom"), "distribute-vertical"}, &Vec2::y);
    align_->addActions(spacings_);
}

void ArrangeCommands::addAlignment(const Command& command, Axis axis, double side) {
    align_->addAction(addCommand(page_, command, [this, axis, side] {
        const std::vector<PicturedInstance> selected = scene_.selected();
        const Bounds frame =
            selected.size() == 1 ? Bounds{{}, scene_.workspace().project().viewport} : boundsOf(selected);
        scene_.place(tr("Align instances"), alignedTo(frame, selected, axis, side), {});
    }));
}

void ArrangeCommands::updateEnabled() {
    const size_t count = scene_.selected().size();
    for (const QMenu* menu : {order_, align_}) {
        menu->menuAction()->setEnabled(count > 0);
        for (QAction* command : menu->actions())
            command->setEnabled(count >= (spacings_.contains(command) ? 3U : 1U));
    }
    align_->setTitle(count == 1 ? tr("Align to the viewport") : tr("Align"));
    const InstanceIds ids = scene_.selectedIds();
    lock_->setEnabled(!ids.empty());
    lock_->setText(count == 0 && actionsOn(scene_).areLocked(ids) ? tr("Unlock") : tr("Lock"));
}

} // namespace topple
