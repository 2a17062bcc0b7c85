#include "editor/debugger/debugger_panel.h"

#include "editor/core/debugging.h"
#include "editor/core/labels.h"
#include "editor/core/workspace.h"
#include "editor/debugger/running_objects.h"
#include "editor/debugger/value_list.h"
#include "editor/debugger/watch_list.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSplitter>
#include <QToolBar>

namespace topple {

DebuggerPanel::DebuggerPanel(Workspace& workspace)
    : workspace_(workspace), bar_(new QToolBar), where_(newMutedLabel({}, Qt::AlignVCenter)) {
    bar_->setIconSize({16, 16});
    bar_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    where_->setObjectName("debugger.where");
    where_->setWordWrap(false);
    where_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* top = new QHBoxLayout;
    top->addWidget(bar_);
    top->addSpacing(8);
    top->addWidget(where_, 1);
    auto* lists = new QSplitter;
    lists->setChildrenCollapsible(false);
    lists->addWidget(new RunningObjects(workspace));
    lists->addWidget(new ValueList(workspace.debugging()));
    lists->addWidget(new WatchList(workspace));
    lists->setSizes({2400, 3400, 4200});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(top);
    column->addWidget(lists, 1);
    for (const auto signal : {&Debugging::reportChanged, &Debugging::gameBegan})
        connect(&workspace.debugging(), signal, this, &DebuggerPanel::showWhere);
    showWhere();
}

void DebuggerPanel::addCommands(const QList<QAction*>& commands) {
    bar_->addActions(commands);
}

void DebuggerPanel::showWhere() {
    const Debugging& debugging = workspace_.debugging();
    const std::optional<DebugStop>& stop = debugging.stop();
    QString text = tr("F3 in an event sheet sets a breakpoint.");
    if (!debugging.hasGame())
        text = tr("Press F5 to play, and the game's values show here.");
    else if (stop && stop->faultInCondition)
        text = tr("The breakpoint's condition has an error: %1").arg(translated(*stop->faultInCondition));
    else if (stop)
        text =
            stop->action ? tr("Stopped before the marked action.") : tr("Stopped before the marked event's actions.");
    else if (debugging.isStill())
        text = tr("Paused after frame %1. Click an instance in the game.").arg(debugging.frame());
    where_->setText(text);
    where_->setToolTip(plainTip(text));
}

} // namespace topple
