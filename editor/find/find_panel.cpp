#include "editor/find/find_panel.h"

#include "editor/core/icons.h"
#include "editor/core/labels.h"
#include "editor/core/qt_text.h"
#include "editor/core/theme.h"
#include "editor/core/workspace.h"
#include "editor/find/text_search.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QTimer>
#include <QToolButton>
#include <QTreeWidget>

namespace topple {
namespace {

enum FindColumn { PlaceColumn, TextColumn };

// Its picture is made only when it is scrolled into sight.
class FindingRow : public QTreeWidgetItem {
public:
    FindingRow(Workspace& workspace, const Finding& finding)
        : QTreeWidgetItem({finding.where, finding.text}), workspace_(workspace), object_(finding.object) {}

    QVariant data(int column, int role) const override {
        if (column == PlaceColumn && role == Qt::ForegroundRole)
            return theme().mutedText;
        if (column != TextColumn || role != Qt::DecorationRole || object_.empty())
            return QTreeWidgetItem::data(column, role);
        if (icon_.isNull())
            icon_ = objectIcon(workspace_, object_);
        return icon_;
    }

private:
    Workspace& workspace_;
    std::string object_;
    mutable QIcon icon_;
};

} // namespace

FindPanel::FindPanel(Workspace& workspace)
    : workspace_(workspace),
      query_(new QLineEdit),
      wholeWords_(new QToolButton),
      range_(new QComboBox),
      usesLabel_(new QLabel(tr("Uses of"))),
      soughtChoice_(new QComboBox),
      summary_(newMutedLabel({}, Qt::AlignVCenter)),
      list_(new QTreeWidget),
      pause_(new QTimer(this)) {
    list_->setObjectName("find.results");
    list_->setAccessibleName(tr("What was found"));
    list_->setColumnCount(2);
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->setFrameShape(QFrame::NoFrame);
    list_->viewport()->setBackgroundRole(QPalette::Window);
    list_->setMinimumHeight(48);
    list_->installEventFilter(this);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 2, 6, 0);
    column->setSpacing(4);
    column->addLayout(newQueryRow());
    column->addWidget(list_);

    pause_->setSingleShot(true);
    pause_->setInterval(200);
    connect(pause_, &QTimer::timeout, this, &FindPanel::refresh);
    connect(query_, &QLineEdit::textEdited, this, [this] {
        setSought({});
        pause_->start();
    });
    connect(wholeWords_, &QToolButton::toggled, this, &FindPanel::refresh);
    connect(range_, &QComboBox::activated, this, &FindPanel::refresh);
    connect(soughtChoice_, &QComboBox::activated, this, &FindPanel::refresh);
    connect(list_, &QTreeWidget::clicked, this, [this](const QModelIndex& index) { revealRow(index.row()); });
    connect(list_, &QTreeWidget::activated, this, [this](const QModelIndex& index) { revealRow(index.row()); });
    connect(&workspace, &Workspace::changed, this, &FindPanel::followProject);
    connect(&workspace, &Workspace::usesRequested, this, &FindPanel::showUsesAt);
    connect(&workspace, &Workspace::replaced, this, [this] {
        query_->clear();
        setSought({});
        refresh();
    });
    setSought({});
    refresh();
}

QLayout* FindPanel::newQueryRow() {
    query_->setObjectName("find.query");
    query_->setPlaceholderText(tr("Find in events"));
    query_->setAccessibleName(query_->placeholderText());
    query_->setClearButtonEnabled(true);
    query_->setMaximumWidth(260);
    query_->addAction(namedIcon("search"), QLineEdit::LeadingPosition);
    query_->installEventFilter(this);
    wholeWords_->setObjectName("find.whole-words");
    wholeWords_->setText(tr("Whole words"));
    wholeWords_->setCheckable(true);
    range_->setObjectName("find.range");
    range_->setAccessibleName(tr("Where to look"));
    range_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    range_->addItem(tr("Whole project"));
    soughtChoice_->setObjectName("find.sought");
    soughtChoice_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    soughtChoice_->setMaximumWidth(260);
    usesLabel_->setBuddy(soughtChoice_);
    summary_->setObjectName("find.summary");
    summary_->setWordWrap(false);
    summary_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    row->addWidget(query_, 2);
    for (QWidget* each : std::initializer_list<QWidget*>{wholeWords_, range_, usesLabel_, soughtChoice_})
        row->addWidget(each);
    row->addWidget(summary_, 1);
    return row;
}

void FindPanel::startTyping(SheetId front) {
    if (const Sheet* sheet = findById(workspace_.project().sheets, front)) {
        sheet_ = front;
        const QString label = tr("Only %1").arg(fontMetrics().elidedText(toQt(sheet->name), Qt::ElideRight, 140));
        if (range_->count() == 1)
            range_->addItem(label);
        range_->setItemText(1, label);
    }
    setSought({});
    refresh();
    emit wanted();
    query_->setFocus();
    query_->selectAll();
}

void FindPanel::showUsesAt(const Place& place) {
    std::vector<Sought> sought = soughtAt(workspace_, place);
    if (sought.empty()) {
        emit workspace_.refused(tr("Select an object, a variable, a function or a row that names one first."));
        return;
    }
    asked_ = place;
    query_->clear();
    setSought(std::move(sought));
    refresh();
    emit wanted();
    list_->setFocus();
}

bool FindPanel::eventFilter(QObject* watched, QEvent* event) {
    const auto* press = event->type() == QEvent::KeyPress ? static_cast<const QKeyEvent*>(event) : nullptr;
    const int key = press != nullptr ? press->key() : 0;
    if (key == Qt::Key_Escape)
        emit left();
    else if (watched == query_ &&
             (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Down || key == Qt::Key_Up))
        revealNeighbor(key == Qt::Key_Up || press->modifiers().testFlag(Qt::ShiftModifier) ? -1 : 1);
    else
        return QWidget::eventFilter(watched, event);
    return true;
}

void FindPanel::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    followProject();
}

void FindPanel::setSought(std::vector<Sought> sought) {
    sought_ = std::move(sought);
    soughtChoice_->clear();
    for (const Sought& each : sought_)
        soughtChoice_->addItem(each.label);
    usesLabel_->setVisible(!sought_.empty());
    soughtChoice_->setVisible(!sought_.empty());
    wholeWords_->setVisible(sought_.empty());
    range_->setVisible(sought_.empty());
}

void FindPanel::followProject() {
    if (isVisible() && (!sought_.empty() || !query_->text().isEmpty()))
        pause_->start();
}

void FindPanel::refresh() {
    pause_->stop();
    if (range_->count() > 1 && findById(workspace_.project().sheets, sheet_) == nullptr)
        range_->removeItem(1);
    // What is sought may have been renamed. A row in a sheet may name something else by now, so that is not asked
    // again.
    if (!sought_.empty() && !asked_.instruction) {
        const int chosen = soughtChoice_->currentIndex();
        if (std::vector<Sought> now = soughtAt(workspace_, asked_); now.size() == sought_.size()) {
            setSought(std::move(now));
            soughtChoice_->setCurrentIndex(chosen);
        }
    }
    findings_ = sought_.empty()
                    ? findText(workspace_, {query_->text(), wholeWords_->isChecked(),
                                            range_->currentIndex() > 0 ? sheet_ : SheetId()})
                    : findUsesOf(workspace_, sought_.at(static_cast<size_t>(soughtChoice_->currentIndex())));
    showFindings();
}

void FindPanel::showFindings() {
    const int current = list_->currentIndex().row();
    const QString currentText = current >= 0 ? list_->topLevelItem(current)->text(TextColumn) : QString();
    list_->clear();
    QList<QTreeWidgetItem*> rows;
    int widest = 0;
    for (const Finding& finding : findings_.listed) {
        rows.push_back(new FindingRow(workspace_, finding));
        widest = std::max(widest, fontMetrics().horizontalAdvance(finding.where));
    }
    list_->addTopLevelItems(rows);
    list_->setColumnWidth(PlaceColumn, std::min(widest + 32, 260));
    if (QTreeWidgetItem* same = rows.value(current); same != nullptr && same->text(TextColumn) == currentText)
        list_->setCurrentItem(same);

    if (findings_.count > findings_.listed.size())
        summary_->setText(tr("Found: %1. The first %2 are listed.").arg(findings_.count).arg(findings_.listed.size()));
    else if (findings_.count > 0)
        summary_->setText(tr("Found: %1").arg(findings_.count));
    else if (!sought_.empty())
        summary_->setText(tr("Nothing uses it."));
    else
        summary_->setText(query_->text().trimmed().isEmpty() ? tr("Type a word. Enter goes to the next place.")
                                                             : tr("Nothing was found."));
}

void FindPanel::revealRow(int row) {
    // A copy, because the list can change while the place is being shown.
    const Place place = findings_.listed.at(static_cast<size_t>(row)).place;
    // The editor has no page for a game test.
    if (place.asset.empty())
        emit workspace_.revealRequested(place);
}

void FindPanel::revealNeighbor(int step) {
    if (pause_->isActive())
        refresh();
    const int count = list_->topLevelItemCount();
    if (count == 0)
        return;
    const int current = list_->currentIndex().row();
    const int row = current < 0 && step < 0 ? count - 1 : (current + step + count) % count;
    list_->setCurrentItem(list_->topLevelItem(row));
    revealRow(row);
    query_->setFocus();
}

} // namespace topple
