#include "editor/tree/project_panel.h"

#include "editor/core/labels.h"
#include "editor/tree/project_tree.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace topple {

ProjectPanel::ProjectPanel(Workspace& workspace)
    : search_(new QLineEdit),
      tree_(new ProjectTree(workspace)),
      noMatch_(newMutedLabel(tr("Nothing in the project has that name."), Qt::AlignCenter)) {
    search_->setObjectName("project.search");
    search_->setPlaceholderText(tr("Search"));
    search_->setAccessibleName(tr("Search the Project panel"));
    search_->setClearButtonEnabled(true);
    search_->installEventFilter(this);
    setFocusProxy(search_);
    noMatch_->setObjectName("project.no-match");
    noMatch_->setMargin(12);
    auto* newFolder = new QToolButton;
    newFolder->setAutoRaise(true);
    newFolder->setFocusPolicy(Qt::NoFocus);
    newFolder->setDefaultAction(tree_->newFolderCommand());

    auto* top = new QHBoxLayout;
    top->setContentsMargins(6, 0, 2, 4);
    top->setSpacing(2);
    top->addWidget(search_);
    top->addWidget(newFolder);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addLayout(top, 0, 0);
    grid->addWidget(tree_, 1, 0);
    grid->addWidget(noMatch_, 1, 0, Qt::AlignTop);
    noMatch_->hide();

    connect(search_, &QLineEdit::textChanged, tree_, &ProjectTree::search);
    connect(tree_, &ProjectTree::searched, noMatch_, &QWidget::setHidden);
    connect(tree_, &ProjectTree::wholeTreeNeeded, search_, &QLineEdit::clear);
}

bool ProjectPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress)
        return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (key == Qt::Key_Escape) {
        search_->clear();
        tree_->setFocus();
    } else if (isEnter || key == Qt::Key_Down) {
        tree_->goToFirstMatch(isEnter);
    } else {
        return false;
    }
    return true;
}

} // namespace topple
