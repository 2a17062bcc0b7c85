#include "editor/animation/animation_list.h"

#include "editor/animation/animation_forms.h"
#include "editor/animation/ordered_list.h"
#include "editor/properties/form_view.h"
#include "model/part_edits.h"

#include "editor/core/questions.h"
#include "editor/filters/filter_users.h"
#include "editor/tree/removal_report.h"
#include <QBoxLayout>
#include <QLineEdit>
#include <QToolBar>

namespace topple {

AnimationList::AnimationList(EditedAnimations& edited)
    : edited_(edited),
      list_(new OrderedList({[&edited](size_t index) { edited.pick({index, 0}); },
                             [this](size_t to, GestureId gesture) { move(to, gesture); }})),
      form_(new FormView(edited.workspace())) {
    list_->setObjectName("animation-list");
    list_->setAccessibleName(tr("Animations"));
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* upper = new QVBoxLayout;
    upper->setContentsMargins(0, 0, 8, 0);
    upper->setSpacing(6);
    addCommands();
    upper->addWidget(list_->newBar(tr("Animations")));
    upper->addWidget(list_, 1);
    list_->addListCommand({"animation.rename", tr("Rename"), "pencil", {Qt::Key_F2}}, [this] { startRenaming(); });
    raise_ = list_->addListCommand({"animation.raise", tr("Move up"), "arrow-up", {Qt::ALT | Qt::Key_Up}},
                                   [this] { move(edited_.place().animation - 1, {}); });
    lower_ = list_->addListCommand({"animation.lower", tr("Move down"), "arrow-down", {Qt::ALT | Qt::Key_Down}},
                                   [this] { move(edited_.place().animation + 1, {}); });
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addLayout(upper, 3);
    column->addWidget(form_, 2);
    connect(list_, &QListWidget::itemDoubleClicked, this, &AnimationList::startRenaming);
    connect(&edited, &EditedAnimations::changed, this, &AnimationList::refresh);
    refresh();
}

void AnimationList::addCommands() {
    list_->addListCommand({"animation.add", tr("Add animation"), "plus-lg"}, [this] {
        insert(tr("Add animation"), {.name = tr("Animation").toStdString(), .loops = true}, edited_.all().size());
    });
    list_->addListCommand({"animation.duplicate", tr("Duplicate animation"), "files", {Qt::CTRL | Qt::Key_D}}, [this] {
        insert(tr("Duplicate animation"), edited_.animation(), edited_.place().animation + 1);
    });
    list_->addListCommand({"animation.delete", tr("Delete animation"), "trash", {Qt::Key_Delete}},
                          [this] { remove(); });
}

void AnimationList::insert(const QString& label, Animation animation, size_t index) {
    animation.name = unusedName(animation.name, namesOf(edited_.all()), " ");
    const auto edit = [&](Project& /*draft*/, Animations& animations) {
        animations.insert(animations.begin() + static_cast<std::ptrdiff_t>(index), animation);
        return Status();
    };
    edited_.apply(label, edit, {index, 0});
    startRenaming();
}

void AnimationList::move(size_t to, GestureId gesture) {
    const auto edit = [from = edited_.place().animation, to](Project& /*draft*/, Animations& animations) {
        moveWithin(animations, from, to);
        return Status();
    };
    edited_.apply(tr("Reorder animations"), edit, {to, edited_.place().frame}, gesture);
}

void AnimationList::remove() {
    const std::string name = edited_.animation().name;
    const Workspace& workspace = edited_.workspace();
    const QStringList uses = eventsUsing(workspace.project(), workspace.catalogue(),
                                         {Referent::Kind::Animation, name, edited_.object().name});
    if (!uses.isEmpty() && ask(*window(), {.icon = QMessageBox::Warning,
                                           .headline = tr("Delete the animation “%1”?").arg(toQt(name)),
                                           .details = tr("These events use it. They stay, but will not find it:") +
                                                      "\n• " + firstFew(uses).join("\n• "),
                                           .accept = tr("Delete")}) != Answer::Accept)
        return;
    const auto erase = [](Animations& animations, size_t picked) {
        animations.erase(animations.begin() + static_cast<std::ptrdiff_t>(picked));
    };
    edited_.applyRemoval(tr("Delete animation"), erase, {edited_.place().animation, 0});
}

void AnimationList::startRenaming() {
    if (auto* name = form_->findChild<QLineEdit*>("animation.name")) {
        name->setFocus();
        name->selectAll();
    }
}

void AnimationList::refresh() {
    QStringList names;
    for (const Animation& animation : edited_.all())
        names << toQt(animation.name);
    const size_t picked = edited_.place().animation;
    list_->showItems(names, picked);
    raise_->setEnabled(picked > 0);
    lower_->setEnabled(picked + 1 < edited_.all().size());
    form_->showRows(animationRows(edited_));
}

} // namespace topple
