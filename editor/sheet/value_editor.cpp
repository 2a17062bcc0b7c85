#include "editor/sheet/value_editor.h"

#include "editor/core/theme.h"
#include "editor/core/workspace.h"
#include "editor/instruction/parameter_row.h"
#include "editor/sheet/sheet_view.h"

#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QScrollBar>
#include <QVBoxLayout>

namespace topple {
namespace {

constexpr int kValueEditorMargin = 6;

} // namespace

ValueEditor* ValueEditor::open(Workspace& workspace, SheetView& view, SheetItem item, const QString& parameter) {
    const Event* event = findEvent(view.sheetLayout().sheet(), item.event);
    const Instruction* instruction = event != nullptr ? findInstruction(*event, item.instruction) : nullptr;
    if (instruction == nullptr)
        return nullptr;
    const bool isCondition = std::any_of(event->conditions.begin(), event->conditions.end(),
                                         [&](const Instruction& each) { return &each == instruction; });
    const InstructionDescriptor* descriptor = descriptorOf(*instruction, isCondition, workspace.symbols());
    for (size_t index = 0; descriptor != nullptr && index < descriptor->parameters.size(); ++index)
        if (toQt(descriptor->parameters[index].id) == parameter)
            return new ValueEditor(workspace, view, {item, *instruction, *descriptor, index});
    return nullptr;
}

ValueEditor::ValueEditor(Workspace& workspace, SheetView& view, Subject subject)
    : QFrame(view.viewport()), workspace_(workspace), view_(view), subject_(std::move(subject)), tip_(new QLabel) {
    setObjectName(QStringLiteral("value-editor"));
    setAttribute(Qt::WA_NoMousePropagation);
    setBackgroundRole(QPalette::Window);
    setCursor(Qt::ArrowCursor);
    row_ = new ParameterRow(workspace, parameter(), argumentOf(subject_.instruction, parameter()),
                            [this] { return scope(); });
    firstValue_ = argumentOf(subject_.instruction, parameter());
    // A click on its own buttons must not hand the keyboard to the sheet behind.
    setFocusPolicy(Qt::ClickFocus);
    tip_->setObjectName(QStringLiteral("value-editor.tip"));
    tip_->setTextFormat(Qt::RichText);
    tip_->setWordWrap(true);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(kValueEditorMargin, kValueEditorMargin, kValueEditorMargin, kValueEditorMargin);
    column->setSpacing(4);
    column->addWidget(row_);
    column->addWidget(tip_);
    setFocusProxy(row_);
    showTip({});
    check();
    place();
    show();
    row_->takeKeyboard();

    connect(row_, &ParameterRow::changed, this, &ValueEditor::check);
    connect(row_, &ParameterRow::callTipChanged, this, &ValueEditor::showTip);
    connect(&workspace, &Workspace::changed, this, &ValueEditor::giveUpIfOutdated);
    connect(view.verticalScrollBar(), &QScrollBar::valueChanged, this, &ValueEditor::place);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*old*/, QWidget* now) {
        // Its lists, menus and dialogs are other windows. Saving, playing and closing clear the window's focus.
        if (now == nullptr ? window()->focusWidget() == nullptr : now->window() == window() && !isAncestorOf(now))
            leave();
    });
}

// The row refers to the descriptor, and signals as it loses the keyboard.
ValueEditor::~ValueEditor() {
    isFinished_ = true;
    row_->disconnect(this);
    hide();
    delete row_;
}

void ValueEditor::showChoices() {
    auto* list = row_->findChild<QComboBox*>();
    if (isFinished_ || list == nullptr || !list->hasFocus())
        return;
    // The end of the double click would close the list again.
    if (QApplication::mouseButtons() != Qt::NoButton) {
        QTimer::singleShot(20, this, &ValueEditor::showChoices);
        return;
    }
    // Queued, or the Enter that chose would go on to be a command of the sheet.
    connect(list, &QComboBox::activated, this, [this] { keep(0); }, Qt::QueuedConnection);
    layout()->activate();
    list->showPopup();
}

Scope ValueEditor::scope() const {
    const Sheet& sheet = view_.sheetLayout().sheet();
    Scope result = scopeAt(workspace_.symbols(), sheet, pathOfEvent(sheet, subject_.item.event));
    result.self = findNamed(workspace_.symbols().objects, subject_.instruction.object);
    return result;
}

Instruction ValueEditor::edited() const {
    Instruction instruction = subject_.instruction;
    if (row_->value() != firstValue_)
        row_->writeInto(instruction);
    return instruction;
}

void ValueEditor::check() {
    if (isFinished_)
        return;
    const Instruction current = edited();
    const CheckedInstruction result = checkInstruction(current, subject_.descriptor.isCondition(), scope());
    if (subject_.parameter >= result.arguments.size())
        return;
    row_->showCheck(result, subject_.parameter);
    fault_.clear();
    for (const Diagnostic& diagnostic : result.arguments[subject_.parameter].diagnostics)
        if (diagnostic.severity == Severity::Error && fault_.isEmpty())
            fault_ = translated(diagnostic.message);
}

void ValueEditor::showTip(const QString& callTip) {
    const QString keys = tr("Enter keeps it, Esc cancels, Tab goes to the next value.");
    tip_->setText(!callTip.isEmpty() ? callTip
                                     : QStringLiteral("<b>%1</b> &nbsp;<span style='color:%2'>%3</span>")
                                           .arg(translated(parameter().label).toHtmlEscaped(), theme().mutedText.name(),
                                                keys.toHtmlEscaped()));
}

// With its field over the value. Where it would hide the start of the sentence, it goes below.
void ValueEditor::place() {
    constexpr int kPreferredWidth = 440;
    const QRect room = view_.viewport()->rect();
    const QRect value = view_.rectOfValue(subject_.item, toQt(parameter().id));
    const int wide = std::min(std::max(kPreferredWidth, value.width() + 80), room.width());
    const int high = std::max(layout()->totalHeightForWidth(wide), layout()->totalMinimumSize().height());
    const QPoint over = value.topLeft() - QPoint(kValueEditorMargin + 4, kValueEditorMargin + 4);
    const int left = std::min(over.x(), room.width() - wide - 4);
    int top = left < over.x() ? value.bottom() + 3 : over.y();
    if (top + high > room.height())
        top = std::min(value.top() - 2, room.height()) - high;
    setGeometry(std::max(left, 0), std::max(top, 0), wide, high);
}

void ValueEditor::keep(int step) {
    if (isFinished_)
        return;
    const Instruction instruction = edited();
    const bool isChanged = instruction != subject_.instruction;
    if (isChanged && !fault_.isEmpty())
        return;
    isFinished_ = true;
    if (isChanged)
        workspace_.editSheet(tr("Change value"), view_.sheetLayout().sheet().id, [&](Sheet& draft) {
            return replaceInstruction(draft, workspace_.symbols(), instruction);
        });
    finish(step);
}

void ValueEditor::leave() {
    keep(0);
    if (isFinished_)
        return;
    finish(0);
    emit workspace_.refused(tr("The value was not changed. %1").arg(fault_));
}

void ValueEditor::finish(int step) {
    isFinished_ = true;
    setObjectName(QString());
    if (isAncestorOf(window()->focusWidget()))
        view_.setFocus();
    hide();
    deleteLater();
    emit finished(step);
}

void ValueEditor::giveUpIfOutdated() {
    if (isFinished_)
        return;
    const Event* event = findEvent(view_.sheetLayout().sheet(), subject_.item.event);
    const Instruction* now = event != nullptr ? findInstruction(*event, subject_.item.instruction) : nullptr;
    if (now == nullptr || *now != subject_.instruction ||
        descriptorOf(*now, subject_.descriptor.isCondition(), workspace_.symbols()) == nullptr)
        finish(0);
    else
        place();
}

bool ValueEditor::event(QEvent* event) {
    if (event->type() == QEvent::LayoutRequest && !isFinished_)
        place();
    // Saving and playing should have what was typed.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* press = static_cast<QKeyEvent*>(event);
        if (press->matches(QKeySequence::Save) || press->key() == Qt::Key_F4 || press->key() == Qt::Key_F5)
            keep(0);
    }
    return QFrame::event(event);
}

// No key travels on to the sheet.
void ValueEditor::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        keep(0);
    else if (event->key() == Qt::Key_Escape && !isFinished_)
        finish(0);
}

bool ValueEditor::focusNextPrevChild(bool isNext) {
    if (isFinished_)
        return QFrame::focusNextPrevChild(isNext);
    // Besides Tab, hiding the control that has the keyboard leads here.
    if (focusWidget() != nullptr && focusWidget()->isVisible())
        keep(isNext ? 1 : -1);
    return true;
}

void ValueEditor::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(mixed(theme().border, theme().accent, 0.6));
    painter.setBrush(theme().window);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
}

} // namespace topple
