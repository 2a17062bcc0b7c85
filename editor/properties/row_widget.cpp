#include "editor/properties/row_widget.h"

#include "editor/core/icons.h"
#include "editor/core/labels.h"
#include "editor/core/theme.h"
#include "editor/properties/note.h"
#include "editor/properties/property_field.h"

#include <QBoxLayout>
#include <QContextMenuEvent>
#include <QMenu>
#include <QPainter>
#include <QToolButton>

namespace topple {
namespace {

constexpr int kRuleY = 5;

// As rich text, which wraps.
QString toolTipOf(const QString& title, const QString& text) {
    return text.isEmpty() ? QString()
                          : QStringLiteral("<b>%1</b><br>%2").arg(title.toHtmlEscaped(), text.toHtmlEscaped());
}

} // namespace

RowWidget::RowWidget(Workspace& workspace, FormRow row, QWidget* parent)
    : QWidget(parent),
      row_(std::move(row)),
      label_(new Note(row_.kind == FormRow::Kind::Hint ? Note::Tone::Hint : Note::Tone::Plain)),
      fault_(new Note(Note::Tone::Fault)) {
    label_->setObjectName(toQt(row_.key + ".label"));
    fault_->setObjectName(toQt(row_.key + ".fault"));
    fault_->setContentsMargins(0, 0, 8, 4);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    auto* line = new QHBoxLayout;
    line->setSpacing(2);
    line->addWidget(label_, 5);
    column->addLayout(line);
    column->addWidget(fault_);
    if (row_.kind == FormRow::Kind::Heading)
        arrangeHeading(*line);
    else if (row_.kind == FormRow::Kind::Field)
        arrangeField(workspace, *line);
    else if (row_.kind == FormRow::Kind::Link)
        arrangeLink(*line);
    else
        label_->setContentsMargins(0, 2, 8, 4);
}

// The field reads `row_`, so it has to go first.
RowWidget::~RowWidget() {
    delete field_;
}

void RowWidget::arrangeHeading(QHBoxLayout& line) {
    layout()->setContentsMargins(0, kRuleY + 4, 0, 0);
    QFont bold;
    bold.setBold(true);
    label_->setFont(bold);
    label_->setMinimumHeight(22);
    size_t count = 0;
    for (const RowAction& action : row_.actions) {
        QToolButton* button = makeIconButton(action.icon, action.text);
        button->setObjectName(toQt(row_.key + "." + action.id));
        connect(button, &QToolButton::clicked, this, [this, index = count++] { runAction(index); });
        line.addWidget(button);
    }
}

void RowWidget::arrangeLink(QHBoxLayout& line) {
    label_->hide();
    link_ = new QToolButton;
    link_->setObjectName(toQt(row_.key));
    link_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    link_->setIconSize({14, 14});
    // A long name must not widen the form.
    link_->setMinimumWidth(1);
    connect(link_, &QToolButton::clicked, this, [this] { runAction(0); });
    line.addWidget(link_);
    line.addStretch(1);
}

void RowWidget::runAction(size_t index) {
    // A copy, because the edit replaces the row.
    const RowAction clicked = row_.actions.at(index);
    clicked.run(window());
}

void RowWidget::arrangeField(Workspace& workspace, QHBoxLayout& line) {
    field_ = makeField(workspace, row_);
    field_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    menuButton_ = makeIconButton("three-dots", {});
    menuButton_->setObjectName(toQt(row_.key + ".menu"));
    // It keeps its room, so that nothing shifts when a value becomes the instance's own.
    QSizePolicy policy = menuButton_->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    menuButton_->setSizePolicy(policy);
    connect(menuButton_, &QToolButton::clicked, this,
            [this] { showMenu(menuButton_->mapToGlobal(menuButton_->rect().bottomLeft())); });
    line.addWidget(field_, 8);
    line.addWidget(menuButton_);
}

bool RowWidget::canShow(const FormRow& row) const {
    const auto isSame = [](const RowAction& a, const RowAction& b) { return a.text == b.text; };
    // A heading's buttons are made once.
    return row.key == row_.key && row.kind == row_.kind && row.property.kind == row_.property.kind &&
           (row.kind != FormRow::Kind::Heading || std::ranges::equal(row.actions, row_.actions, isSame));
}

void RowWidget::showRow(const FormRow& row) {
    // Even the same icon again would have the whole form laid out and painted.
    const bool isMarkedAlike = std::exchange(markColor_, theme().accent) == theme().accent && row.mark == row_.mark &&
                               row.actions.empty() == row_.actions.empty();
    row_ = row;
    label_->setText(row_.label);
    setToolTip(toolTipOf(row_.label, row_.help));
    fault_->setText(row_.fault);
    fault_->setVisible(!row_.fault.isEmpty());
    if (link_ != nullptr) {
        link_->setText(withoutMnemonics(row_.actions.front().text));
        link_->setIcon(namedIcon(row_.actions.front().icon));
    }
    if (field_ == nullptr)
        return;
    field_->showValue();
    if (!isMarkedAlike)
        showMark();
}

QString RowWidget::markText() const {
    if (row_.mark == FormRow::Mark::OwnValue)
        return tr("This instance has a value of its own");
    if (row_.mark == FormRow::Mark::ObjectsOwnValue)
        return tr("This object has a value of its own, in place of the family's");
    return row_.mark == FormRow::Mark::ObjectOnly ? tr("All instances of the object share this") : QString();
}

void RowWidget::showMark() {
    const bool isOwn = row_.mark == FormRow::Mark::OwnValue || row_.mark == FormRow::Mark::ObjectsOwnValue;
    label_->setTone(isOwn ? Note::Tone::Accent : Note::Tone::Plain);
    menuButton_->setVisible(row_.mark != FormRow::Mark::None || !row_.actions.empty());
    menuButton_->setToolTip(row_.mark == FormRow::Mark::None ? tr("More") : plainTip(markText()));
    menuButton_->setIcon(isOwn ? namedIcon(QStringLiteral("record-fill"), theme().accent)
                               : namedIcon(row_.mark == FormRow::Mark::ObjectOnly ? "link-45deg" : "three-dots"));
}

void RowWidget::showMenu(QPoint place) {
    auto* menu = new QMenu(window());
    menu->setObjectName("row-menu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (row_.mark != FormRow::Mark::None)
        menu->addAction(withoutMnemonics(markText()))->setEnabled(false);
    for (const RowAction& action : row_.actions) {
        QAction* entry = menu->addAction(namedIcon(action.icon), withoutMnemonics(action.text));
        entry->setObjectName(action.id);
        connect(entry, &QAction::triggered, menu, [run = action.run, owner = window()] { run(owner); });
    }
    menu->popup(place);
}

void RowWidget::contextMenuEvent(QContextMenuEvent* event) {
    if (!row_.actions.empty() && link_ == nullptr)
        showMenu(event->globalPos());
}

void RowWidget::paintEvent(QPaintEvent* /*event*/) {
    if (row_.kind == FormRow::Kind::Heading)
        QPainter(this).fillRect(0, kRuleY, width() - 8, 1, theme().border);
}

} // namespace topple
