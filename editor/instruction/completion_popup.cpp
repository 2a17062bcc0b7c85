#include "editor/instruction/completion_popup.h"

#include "editor/core/icons.h"
#include "editor/core/qt_text.h"
#include "editor/core/theme.h"
#include "editor/properties/note.h"

#include <QHeaderView>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace topple {
namespace {

QIcon completionIcon(Completion::Kind kind) {
    switch (kind) {
    case Completion::Kind::Variable:
        return namedIcon(QStringLiteral("braces"), theme().nameSyntax);
    case Completion::Kind::Object:
        return namedIcon(QStringLiteral("box"), theme().numberSyntax);
    case Completion::Kind::Behavior:
        return namedIcon(QStringLiteral("puzzle"), theme().success);
    case Completion::Kind::BuiltIn:
        break;
    }
    return namedIcon(QStringLiteral("calculator"), theme().mutedText);
}

} // namespace

CompletionPopup::CompletionPopup(QWidget* window)
    : QFrame(window), list_(new QTreeWidget), help_(new Note(Note::Tone::Hint)) {
    setObjectName(QStringLiteral("completions"));
    setFrameShape(QFrame::StyledPanel);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    setAttribute(Qt::WA_NoMousePropagation);
    list_->setObjectName(QStringLiteral("completions.list"));
    list_->setColumnCount(2);
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->setFrameShape(QFrame::NoFrame);
    list_->setFocusPolicy(Qt::NoFocus);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    help_->setContentsMargins(8, 4, 8, 4);
    help_->setFixedHeight(2 * fontMetrics().lineSpacing() + 10);
    help_->setBackgroundRole(QPalette::Window);
    help_->setAutoFillBackground(true);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(list_);
    column->addWidget(help_);

    connect(list_, &QTreeWidget::itemClicked, this, &CompletionPopup::chooseCurrent);
    // The help follows the pointer, since a click already inserts.
    list_->setMouseTracking(true);
    connect(list_, &QTreeWidget::itemEntered, this, [this](QTreeWidgetItem* item) { list_->setCurrentItem(item); });
    connect(list_, &QTreeWidget::currentItemChanged, this,
            [this](QTreeWidgetItem* item) { help_->setText(item != nullptr ? item->whatsThis(0) : QString()); });
    hide();
}

void CompletionPopup::showFor(const QWidget& field, std::vector<Completion> items) {
    items_ = std::move(items);
    list_->clear();
    for (const Completion& completion : items_) {
        auto* item = new QTreeWidgetItem(list_, {translated(completion.label), translated(completion.category)});
        item->setIcon(0, completionIcon(completion.kind));
        item->setWhatsThis(0, translated(completion.help));
        item->setForeground(1, theme().mutedText);
    }
    list_->setCurrentItem(list_->topLevelItem(0));

    constexpr int kMostRows = 8;
    const QRect anchor(field.mapTo(parentWidget(), QPoint()), field.size());
    const int wanted = std::min(list_->topLevelItemCount(), kMostRows) * list_->sizeHintForRow(0) + help_->height() +
                       2 * frameWidth() + 2;
    const int roomBelow = parentWidget()->height() - anchor.bottom() - 8;
    const bool goesBelow = roomBelow >= wanted || roomBelow >= anchor.top();
    const int height = std::min(wanted, goesBelow ? roomBelow : anchor.top() - 8);
    setGeometry(anchor.left(), goesBelow ? anchor.bottom() + 3 : anchor.top() - height - 2, anchor.width(), height);
    raise();
    setVisible(!items_.empty());
}

void CompletionPopup::moveCurrent(int rows) {
    const int last = list_->topLevelItemCount() - 1;
    list_->setCurrentItem(list_->topLevelItem(std::max(0, std::min(list_->currentIndex().row() + rows, last))));
}

void CompletionPopup::chooseCurrent() {
    hide();
    // A copy, because whoever takes it may fill the list anew.
    if (const int row = list_->currentIndex().row(); row >= 0)
        emit chosen(Completion(items_[static_cast<size_t>(row)]));
}

} // namespace topple
