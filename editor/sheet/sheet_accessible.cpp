#include "editor/sheet/sheet_accessible.h"

#include "editor/core/workspace.h"
#include "editor/sheet/row_names.h"
#include "editor/sheet/sheet_view.h"
#include "eventsheets/sheet_marks.h"

#include <QAccessibleWidget>
#include <QCoreApplication>

namespace topple {
namespace {

// Among its conditions and then its actions. -1 if it is not there.
int indexOfLine(const Event& event, InstructionId id) {
    int index = 0;
    for (const auto* list : {&event.conditions, &event.actions}) {
        for (const Instruction& instruction : *list) {
            if (instruction.id == id)
                return index;
            ++index;
        }
    }
    return -1;
}

QString spokenNameOf(const SheetRow& row, const Symbols& symbols) {
    const Event& event = *row.event;
    const QString text = plainTextOf(event, row.depth == 0, symbols);
    QString name = text;
    if (event.kind == EventKind::Comment)
        name = QCoreApplication::translate("RowNames", "Comment: %1").arg(text);
    else if (event.kind == EventKind::Group)
        name = QCoreApplication::translate("RowNames", "Event %1, group: %2").arg(QString::number(row.number), text);
    else if (row.number > 0)
        name = QCoreApplication::translate("RowNames", "Event %1: %2").arg(QString::number(row.number), text);
    QStringList parts{name};
    if (!event.actions.empty())
        parts << QCoreApplication::translate("RowNames", "Actions: %1").arg(event.actions.size());
    if (row.depth > 0)
        parts << QCoreApplication::translate("RowNames", "Level %1").arg(row.depth + 1);
    if (row.isDisabled)
        parts << QCoreApplication::translate("RowNames", "Disabled");
    if (isBookmarked(event))
        parts << QCoreApplication::translate("RowNames", "Bookmarked");
    return parts.join(QStringLiteral(". "));
}

QString spokenNameOf(const Event& event, InstructionId id, const Symbols& symbols) {
    const Instruction& instruction = *findInstruction(event, id);
    const bool isCondition = indexOfLine(event, id) < static_cast<int>(event.conditions.size());
    QStringList parts{isCondition ? QCoreApplication::translate("RowNames", "Condition")
                                  : QCoreApplication::translate("RowNames", "Action"),
                      plainTextOf(instruction, isCondition, symbols)};
    if (instruction.isDisabled)
        parts << QCoreApplication::translate("RowNames", "Disabled");
    return parts.join(QStringLiteral(". "));
}

class AccessibleSheet : public QAccessibleWidget {
public:
    explicit AccessibleSheet(SheetView* view) : QAccessibleWidget(view, QAccessible::Tree) {}
    ~AccessibleSheet() override {
        for (const auto& [item, id] : items_)
            QAccessible::deleteAccessibleInterface(id);
    }

    // Null while it is being destroyed.
    SheetView* view() const { return qobject_cast<SheetView*>(object()); }
    QAccessibleInterface* interfaceOf(SheetItem item) const;

    int childCount() const override { return eventCount() + (openEditor() != nullptr ? 1 : 0); }
    QAccessibleInterface* child(int index) const override {
        if (index >= 0 && index < eventCount())
            return interfaceOf({view()->sheetLayout().rows()[static_cast<size_t>(index)].event->id});
        return index == eventCount() ? QAccessible::queryAccessibleInterface(openEditor()) : nullptr;
    }
    int indexOfChild(const QAccessibleInterface* child) const override;
    QAccessibleInterface* childAt(int x, int y) const override { return interfaceOf({itemAt(x, y).event}); }
    QAccessibleInterface* focusChild() const override {
        if (view() == nullptr || !view()->hasFocus())
            return QAccessibleWidget::focusChild();
        return interfaceOf(view()->sheetCursor().current());
    }
    QAccessible::State state() const override {
        QAccessible::State result = QAccessibleWidget::state();
        result.multiSelectable = true;
        result.extSelectable = true;
        return result;
    }

    SheetItem itemAt(int x, int y) const {
        return view() != nullptr ? view()->itemAt(view()->viewport()->mapFromGlobal(QPoint(x, y))) : SheetItem();
    }

private:
    int eventCount() const { return view() != nullptr ? static_cast<int>(view()->sheetLayout().rows().size()) - 1 : 0; }
    QWidget* openEditor() const {
        return object() != nullptr ? object()->findChild<QWidget*>(QStringLiteral("value-editor")) : nullptr;
    }

    mutable std::map<std::pair<EventId, InstructionId>, QAccessible::Id> items_;
};

// It holds ids, so it follows its row through edits, and is not valid while that is gone or folded away.
class AccessibleSheetItem : public QAccessibleInterface, public QAccessibleActionInterface {
public:
    AccessibleSheetItem(const AccessibleSheet& sheet, SheetItem item) : sheet_(sheet), item_(item) {}

    SheetItem item() const { return item_; }

    bool isValid() const override { return row() != nullptr; }
    QObject* object() const override { return nullptr; }
    QWindow* window() const override { return sheet_.window(); }
    QAccessible::Role role() const override { return QAccessible::TreeItem; }
    void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}
    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::ActionInterface ? static_cast<QAccessibleActionInterface*>(this) : nullptr;
    }

    QAccessibleInterface* parent() const override {
        return item_.instruction ? sheet_.interfaceOf({item_.event})
                                 : QAccessible::queryAccessibleInterface(sheet_.object());
    }
    int childCount() const override {
        const SheetRow* own = item_.instruction ? nullptr : row();
        return own != nullptr ? static_cast<int>(own->event->conditions.size() + own->event->actions.size()) : 0;
    }
    QAccessibleInterface* child(int index) const override {
        if (index < 0 || index >= childCount())
            return nullptr;
        const Event& event = *row()->event;
        const auto line = static_cast<size_t>(index);
        const size_t conditions = event.conditions.size();
        return sheet_.interfaceOf(
            {event.id, line < conditions ? event.conditions[line].id : event.actions[line - conditions].id});
    }
    int indexOfChild(const QAccessibleInterface* child) const override {
        const auto* line = dynamic_cast<const AccessibleSheetItem*>(child);
        return line != nullptr && childCount() > 0 ? indexOfLine(*row()->event, line->item_.instruction) : -1;
    }
    QAccessibleInterface* childAt(int x, int y) const override {
        const SheetItem hit = sheet_.itemAt(x, y);
        return !item_.instruction && hit.event == item_.event && hit.instruction ? sheet_.interfaceOf(hit) : nullptr;
    }

    QString text(QAccessible::Text kind) const override {
        const SheetRow* own = row();
        if (own == nullptr)
            return {};
        if (kind == QAccessible::Description)
            return sheet_.view()->faultsOf(item_).join(u' ');
        if (kind != QAccessible::Name)
            return {};
        const Symbols& symbols = sheet_.view()->workspace().symbols();
        return item_.instruction ? spokenNameOf(*own->event, item_.instruction, symbols) : spokenNameOf(*own, symbols);
    }

    QRect rect() const override {
        if (!isValid())
            return {};
        return sheet_.view()->rectOf({item_}).translated(sheet_.view()->viewport()->mapToGlobal(QPoint()));
    }

    QAccessible::State state() const override {
        QAccessible::State result;
        const SheetRow* own = row();
        result.invalid = own == nullptr;
        if (own == nullptr)
            return result;
        SheetView& view = *sheet_.view();
        const bool isBranch = !item_.instruction && !own->event->children.empty();
        result.focusable = true;
        result.selectable = true;
        result.focused = view.hasFocus() && view.sheetCursor().current() == item_;
        result.selected = view.sheetCursor().isSelected(item_);
        result.expandable = isBranch;
        result.collapsed = isBranch && own->isFolded;
        result.expanded = isBranch && !own->isFolded;
        result.offscreen = !view.viewport()->rect().intersects(view.rectOf({item_}));
        return result;
    }

    QStringList actionNames() const override { return {setFocusAction()}; }
    QStringList keyBindingsForAction(const QString& /*name*/) const override { return {}; }
    void doAction(const QString& name) override {
        if (name != setFocusAction() || !isValid())
            return;
        sheet_.view()->setFocus();
        sheet_.view()->select(item_);
    }

private:
    const SheetRow* row() const {
        const SheetView* view = sheet_.view();
        const std::optional<size_t> index = view != nullptr ? view->sheetLayout().rowOf(item_.event) : std::nullopt;
        if (!index)
            return nullptr;
        const SheetRow& found = view->sheetLayout().rows()[*index];
        return !item_.instruction || findInstruction(*found.event, item_.instruction) != nullptr ? &found : nullptr;
    }

    const AccessibleSheet& sheet_;
    SheetItem item_;
};

QAccessibleInterface* AccessibleSheet::interfaceOf(SheetItem item) const {
    if (!item.event)
        return nullptr;
    const auto [known, isNew] = items_.try_emplace({item.event, item.instruction});
    if (isNew)
        known->second = QAccessible::registerAccessibleInterface(new AccessibleSheetItem(*this, item));
    return QAccessible::accessibleInterface(known->second);
}

int AccessibleSheet::indexOfChild(const QAccessibleInterface* child) const {
    const auto* item = dynamic_cast<const AccessibleSheetItem*>(child);
    if (item == nullptr)
        return child != nullptr && openEditor() != nullptr && child->object() == openEditor() ? eventCount() : -1;
    const std::optional<size_t> row =
        view() != nullptr && !item->item().instruction ? view()->sheetLayout().rowOf(item->item().event) : std::nullopt;
    return row ? static_cast<int>(*row) : -1;
}

QAccessibleInterface* makeAccessibleSheet(const QString& /*className*/, QObject* object) {
    auto* view = qobject_cast<SheetView*>(object);
    return view != nullptr ? new AccessibleSheet(view) : nullptr;
}

} // namespace

void makeSheetsAccessible() {
    QAccessible::installFactory(makeAccessibleSheet);
}

void announceCurrentRow(SheetView& view) {
    if (!view.hasFocus() || !view.sheetCursor().current().event)
        return;
    if (QAccessibleInterface* row = QAccessible::queryAccessibleInterface(&view)->focusChild()) {
        QAccessibleEvent focus(row, QAccessible::Focus);
        QAccessible::updateAccessibility(&focus);
    }
}

} // namespace topple
