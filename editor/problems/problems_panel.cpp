#include "editor/problems/problems_panel.h"

#include "editor/core/icons.h"
#include "editor/core/labels.h"
#include "editor/core/theme.h"
#include "editor/core/workspace.h"

#include <QEvent>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QTreeWidget>

namespace topple {
namespace {

enum Column { WhereColumn, CauseColumn, RemedyColumn, ColumnCount };

// Rows that wrap are slow to lay out, and one deleted object can make thousands.
constexpr int kMostRows = 200;

constexpr int kProblemIndexRole = Qt::UserRole;

// A tree view wraps text, but does not make a row as tall as that needs.
class WrappingDelegate : public QStyledItemDelegate {
public:
    explicit WrappingDelegate(QTreeView& view) : QStyledItemDelegate(&view), view_(view) {
        connect(view.header(), &QHeaderView::sectionResized, &view, &QTreeView::doItemsLayout, Qt::QueuedConnection);
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        constexpr int kMargins = 16;
        constexpr int kIconRoom = 26;
        QStyleOptionViewItem oneLine = option;
        oneLine.features.setFlag(QStyleOptionViewItem::WrapText, false);
        const QSize size = QStyledItemDelegate::sizeHint(oneLine, index);
        const int width =
            view_.columnWidth(index.column()) - kMargins - (index.column() == WhereColumn ? kIconRoom : 0);
        const QRect text =
            option.fontMetrics.boundingRect({0, 0, std::max(width, 40), 0}, Qt::TextWordWrap, index.data().toString());
        return {size.width(), size.height() + std::max(0, text.height() - option.fontMetrics.height())};
    }

private:
    const QTreeView& view_;
};

void describeProblem(QTreeWidgetItem& item, const Problem& problem) {
    const QString where = translated(problem.where);
    const QString cause = translated(problem.cause);
    item.setText(WhereColumn, where);
    item.setForeground(WhereColumn, theme().mutedText);
    item.setText(CauseColumn, cause);
    const QString severity =
        problem.severity == Severity::Error ? ProblemsPanel::tr("Error") : ProblemsPanel::tr("Warning");
    const QString whole =
        QStringLiteral("<b>%1</b> · %2<br>%3").arg(severity, where.toHtmlEscaped(), cause.toHtmlEscaped());
    for (const int column : {WhereColumn, CauseColumn})
        item.setToolTip(column, whole);
}

} // namespace

ProblemsPanel::ProblemsPanel(Workspace& workspace)
    : workspace_(workspace),
      list_(new QTreeWidget),
      emptyState_(newMutedLabel(tr("No problems found. Press F5 to play."), Qt::AlignCenter)) {
    list_->setObjectName("problems");
    list_->setColumnCount(ColumnCount);
    list_->setHeaderHidden(true);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(CauseColumn, QHeaderView::Stretch);
    list_->setRootIsDecorated(false);
    list_->setWordWrap(true);
    list_->setItemDelegate(new WrappingDelegate(*list_));
    list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // The rows' heights follow the width, which must not depend on them in turn.
    list_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    list_->setFrameShape(QFrame::NoFrame);
    list_->viewport()->setBackgroundRole(QPalette::Window);
    setContentsMargins(6, 0, 0, 0);
    emptyState_->setObjectName("problems.empty");
    addWidget(emptyState_);
    addWidget(list_);
    connect(list_, &QTreeWidget::clicked, this, &ProblemsPanel::revealRow);
    connect(list_, &QTreeWidget::activated, this, &ProblemsPanel::revealRow);
    connect(&workspace, &Workspace::problemsChanged, this, &ProblemsPanel::refresh);
    refresh();
}

void ProblemsPanel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        refresh();
    QStackedWidget::changeEvent(event);
}

// Rows are reused, so the list keeps its place while problems are mended one by one.
void ProblemsPanel::refresh() {
    const std::vector<Problem>& problems = workspace_.problems();
    const int count = static_cast<int>(problems.size());
    while (list_->topLevelItemCount() > std::min(count, kMostRows))
        delete list_->takeTopLevelItem(list_->topLevelItemCount() - 1);
    QIcon summary = namedIcon("check-circle", theme().success);
    int row = 0;
    int remedyWidth = 0;
    for (const Severity severity : {Severity::Error, Severity::Warning}) {
        const bool isError = severity == Severity::Error;
        const QIcon icon = isError ? namedIcon("x-circle-fill", theme().error)
                                   : namedIcon("exclamation-triangle-fill", theme().warning);
        for (size_t index = 0; index < problems.size(); ++index) {
            if (problems[index].severity != severity || row == kMostRows)
                continue;
            if (row == 0)
                summary = icon;
            QTreeWidgetItem* item =
                row < list_->topLevelItemCount() ? list_->topLevelItem(row) : new QTreeWidgetItem(list_);
            ++row;
            describeProblem(*item, problems[index]);
            item->setIcon(WhereColumn, icon);
            item->setData(WhereColumn, kProblemIndexRole, static_cast<qulonglong>(index));
            remedyWidth = std::max(remedyWidth, offerRemedy(*item, problems[index]));
        }
    }
    list_->resizeColumnToContents(WhereColumn);
    list_->setColumnWidth(WhereColumn, std::min(list_->columnWidth(WhereColumn) + 24, 280));
    list_->setColumnHidden(RemedyColumn, remedyWidth == 0);
    list_->setColumnWidth(RemedyColumn, remedyWidth);
    list_->doItemsLayout();
    setCurrentWidget(count > 0 ? list_ : emptyState_);
    setWindowTitle(count > 0 ? tr("Problems (%1)").arg(count) : tr("Problems"));
    setWindowIcon(summary);
}

int ProblemsPanel::offerRemedy(QTreeWidgetItem& item, const Problem& problem) {
    list_->removeItemWidget(&item, RemedyColumn);
    if (!problem.remedy)
        return 0;
    const QString label = translated(problem.remedy->label);
    auto* button =
        new QPushButton(namedIcon("magic"), withoutMnemonics(fontMetrics().elidedText(label, Qt::ElideMiddle, 220)));
    button->setObjectName("problems.remedy");
    connect(button, &QPushButton::clicked, this, [this, button, label, edit = problem.remedy->edit] {
        // The row stays until the project has been checked again.
        button->setEnabled(false);
        workspace_.apply(label, edit);
    });
    auto* cell = new QWidget;
    auto* box = new QHBoxLayout(cell);
    box->setContentsMargins(4, 1, 4, 1);
    box->addWidget(button, 0, Qt::AlignRight | Qt::AlignVCenter);
    list_->setItemWidget(&item, RemedyColumn, cell);
    return cell->sizeHint().width();
}

void ProblemsPanel::revealRow(const QModelIndex& row) {
    const size_t index = row.siblingAtColumn(WhereColumn).data(kProblemIndexRole).toULongLong();
    if (index >= workspace_.problems().size())
        return;
    // A copy, because the list can change while the place is being shown.
    const Place place = workspace_.problems()[index].place;
    emit workspace_.revealRequested(place);
}

} // namespace topple
