#include "editor/debugger/value_list.h"

#include "editor/core/debugging.h"
#include "editor/core/icons.h"
#include "editor/core/labels.h"
#include "editor/core/qt_text.h"
#include "editor/core/theme.h"
#include "editor/debugger/value_text.h"

#include <QContextMenuEvent>
#include <QLineEdit>
#include <QMenu>
#include <QStyledItemDelegate>

namespace topple {
namespace {

QString shownTextOf(const InspectedValue& value) {
    if (value.parameter != nullptr)
        if (const Choice* choice = findChoice(value.parameter->choices, value.value.text()))
            return translated(choice->label);
    return debugTextOf(value.value);
}

// The row goes on following the game, and the field keeps to what it was opened for.
class ValueTyper : public QStyledItemDelegate {
public:
    explicit ValueTyper(ValueList& list) : QStyledItemDelegate(&list), list_(list) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& index) const override {
        typed_ = *list_.valueAt(index);
        const Data& value = typed_.value;
        auto* field = new QLineEdit(value.isText() ? toQt(value.text()) : debugTextOf(value), parent);
        field->setObjectName("debugger.value");
        return field;
    }
    void setEditorData(QWidget* /*editor*/, const QModelIndex& /*index*/) const override {}
    void setModelData(QWidget* editor, QAbstractItemModel* /*model*/, const QModelIndex& /*index*/) const override {
        if (auto* field = static_cast<QLineEdit*>(editor); field->isModified()) {
            field->setModified(false);
            list_.change(typed_, field->text().toStdString());
        }
    }

private:
    ValueList& list_;
    mutable InspectedValue typed_;
};

} // namespace

ValueList::ValueList(Debugging& debugging)
    : ReportTree("debugger.values", {tr("Name"), tr("Value")}), debugging_(debugging) {
    setItemDelegate(new ValueTyper(*this));
    connect(&debugging, &Debugging::reportChanged, this, &ValueList::refresh);
    connect(this, &QTreeWidget::doubleClicked, this, &ValueList::startChanging);
    const auto noteToggle = [this](QTreeWidgetItem* item) {
        if (item->parent() != nullptr)
            return;
        const InspectedGroup& group = groups_.at(static_cast<size_t>(indexOfTopLevelItem(item)));
        if (item->isExpanded() == group.isSecondary)
            toggled_.insert(item->text(0));
        else
            toggled_.erase(item->text(0));
    };
    connect(this, &QTreeWidget::itemExpanded, this, noteToggle);
    connect(this, &QTreeWidget::itemCollapsed, this, noteToggle);
}

const InspectedValue* ValueList::valueAt(const QModelIndex& index) const {
    if (!index.parent().isValid())
        return nullptr;
    return &groups_.at(static_cast<size_t>(index.parent().row())).values.at(static_cast<size_t>(index.row()));
}

void ValueList::change(const InspectedValue& value, const Data& wanted) {
    emit debugging_.tweakRequested(value.tweakTo(wanted));
}

void ValueList::refresh() {
    const DebugReport& report = debugging_.report();
    const bool hasChoice = debugging_.choice() != Debugging::Choice();
    groups_ = report.inspected ? report.instance : report.variables;
    if (hasChoice && report.instance.empty() && debugging_.hasGame())
        groups_ = {{report.inspected ? TR("Debugger", "That instance does not exist in this frame.")
                                     : TR("Debugger", "That object has no instance in this frame.")}};
    if (std::exchange(shownUid_, report.inspected) != report.inspected) {
        clear();
        headerItem()->setText(0, shownUid_ ? tr("UID %1").arg(*shownUid_) : tr("Name"));
    }
    setChildCount(*invisibleRootItem(), groups_.size());
    for (size_t index = 0; index < groups_.size(); ++index) {
        const InspectedGroup& group = groups_[index];
        QTreeWidgetItem& heading = *topLevelItem(static_cast<int>(index));
        setChildCount(heading, group.values.size());
        if (const QString title = translated(group.title); heading.text(0) != title) {
            QFont bold = font();
            bold.setBold(!group.values.empty());
            heading.setFont(0, bold);
            heading.setText(0, title);
            heading.setFirstColumnSpanned(true);
            heading.setExpanded(group.isSecondary == toggled_.contains(title));
        }
        for (size_t row = 0; row < group.values.size(); ++row)
            fill(*heading.child(static_cast<int>(row)), group.values[row]);
    }
}

void ValueList::fill(QTreeWidgetItem& item, const InspectedValue& value) {
    const bool canChange = value.parameter != nullptr;
    item.setText(0, translated(value.label));
    item.setText(1, shownTextOf(value));
    item.setToolTip(0, plainTip(translated(value.help)));
    item.setToolTip(1, canChange ? tr("Double-click to change it in the running game") : QString());
    item.setForeground(1, canChange ? theme().text : theme().mutedText);
    item.setFlags(item.flags().setFlag(Qt::ItemIsEditable, canChange));
}

void ValueList::startChanging(const QModelIndex& index) {
    const InspectedValue* value = valueAt(index);
    if (value == nullptr || value->parameter == nullptr)
        return;
    if (value->value.isFlag())
        return change(*value, !value->value.flag());
    if (value->parameter->choices.empty())
        return edit(index.siblingAtColumn(1));
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const Choice& choice : value->parameter->choices)
        menu->addAction(translated(choice.label), this, [this, kept = *value, id = choice.id] { change(kept, id); });
    menu->popup(viewport()->mapToGlobal(visualRect(index.siblingAtColumn(1)).bottomLeft()));
}

void ValueList::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (state() != EditingState && (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_F2))
        startChanging(currentIndex());
    else
        ReportTree::keyPressEvent(event);
}

void ValueList::contextMenuEvent(QContextMenuEvent* event) {
    const InspectedValue* value = valueAt(currentIndex());
    if (value == nullptr)
        return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(namedIcon("eye"), tr("Watch"), this,
                    [this, expression = value->expression] { debugging_.addWatch(expression); })
        ->setEnabled(!value->expression.empty());
    menu->addAction(namedIcon("pencil"), tr("Change"), this, [this] { startChanging(currentIndex()); })
        ->setEnabled(value->parameter != nullptr);
    menu->popup(event->globalPos());
}

} // namespace topple
