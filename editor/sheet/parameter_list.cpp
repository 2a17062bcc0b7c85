#include "editor/sheet/parameter_list.h"

#include "editor/core/icons.h"
#include "editor/core/labels.h"
#include "editor/core/qt_text.h"
#include "editor/properties/name_validator.h"
#include "editor/variables/declaration_dialog.h"
#include "editor/variables/initial_value_field.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QTimer>
#include <QToolButton>

namespace topple {
namespace {

constexpr int kLineButtonSide = 24;

// The headings and every line share these columns.
QHBoxLayout* parameterColumns(QWidget& owner, const QWidgetList& cells) {
    auto* columns = new QHBoxLayout(&owner);
    columns->setContentsMargins({});
    columns->setSpacing(0);
    for (QWidget* cell : cells) {
        cell->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        columns->addWidget(cell, cell == cells.front() ? 4 : 3);
        columns->addSpacing(6);
    }
    return columns;
}

} // namespace

class ParameterList::Line : public QWidget {
public:
    Line(Variable parameter, std::optional<size_t> index)
        : initial(std::move(parameter)),
          origin(index),
          name(new QLineEdit(toQt(initial.name), this)),
          fallback(new InitialValueField(QStringLiteral("parameter"), initial.value, this)) {
        setObjectName(QStringLiteral("parameter-line"));
        name->setObjectName(QStringLiteral("parameter-name"));
        name->setValidator(new NameValidator(name));
        name->setPlaceholderText(ParameterList::tr("Such as points"));
        parameterColumns(*this, {name, fallback->typeBox(), fallback});
        up = addButton("parameter-up", "arrow-up", ParameterList::tr("Move up"));
        down = addButton("parameter-down", "arrow-down", ParameterList::tr("Move down"));
        remove = addButton("parameter-remove", "trash", ParameterList::tr("Remove it, and its value from every call"));
    }

    QWidgetList controls() const { return QWidgetList{name} + fallback->controls() + QWidgetList{up, down, remove}; }

    Variable initial;
    std::optional<size_t> origin;
    QLineEdit* name;
    InitialValueField* fallback;
    QToolButton* up = nullptr;
    QToolButton* down = nullptr;
    QToolButton* remove = nullptr;

private:
    QToolButton* addButton(const char* id, const char* icon, const QString& tip) {
        auto* button = new QToolButton(this);
        button->setObjectName(QString::fromLatin1(id));
        button->setIcon(namedIcon(QString::fromLatin1(icon)));
        button->setToolTip(tip);
        button->setAccessibleName(tip);
        button->setAutoRaise(true);
        button->setFixedSize(kLineButtonSide, kLineButtonSide);
        layout()->addWidget(button);
        return button;
    }
};

ParameterList::ParameterList(const std::vector<Variable>& initial)
    : area_(new QScrollArea),
      column_(new QVBoxLayout),
      headings_(new QWidget),
      advice_(newMutedLabel(tr("None yet. A parameter is a value that each call hands in, and that the function "
                               "reads like a variable."))) {
    parameterColumns(*headings_, {newMutedLabel(tr("Name")), newMutedLabel(tr("Type")), newMutedLabel(tr("Default"))})
        ->addSpacing(3 * kLineButtonSide);
    auto* content = new QWidget;
    content->setLayout(column_);
    column_->setContentsMargins(8, 6, 8, 6);
    column_->setSpacing(4);
    column_->addWidget(advice_);
    column_->addWidget(headings_);
    column_->addStretch(1);
    area_->setWidget(content);
    area_->setWidgetResizable(true);
    area_->setFocusPolicy(Qt::NoFocus);
    area_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area_->setMinimumHeight(10 * fontMetrics().lineSpacing() + 10);

    auto* add = new QPushButton(namedIcon(QStringLiteral("plus")), tr("Add parameter"));
    add->setObjectName(QStringLiteral("add-parameter"));
    add->setAutoDefault(false);
    add_ = add;
    connect(add, &QPushButton::clicked, this, [this] {
        Line& line = addLine({}, std::nullopt);
        line.name->setFocus();
        arrangeLines();
        // Once the list has grown.
        QTimer::singleShot(0, &line, [this, &line] { area_->ensureWidgetVisible(&line); });
    });

    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->addWidget(area_, 1);
    whole->addWidget(add, 0, Qt::AlignLeft);
    for (size_t index = 0; index < initial.size(); ++index)
        addLine(initial[index], index);
    arrangeLines();
}

std::vector<Variable> ParameterList::parameters() const {
    std::vector<Variable> result;
    for (const Line* line : lines_) {
        Variable& parameter = result.emplace_back(line->initial);
        parameter.name = trimmedText(*line->name);
        parameter.value = line->fallback->value().value_or(Data(0));
    }
    return result;
}

ParameterOrigins ParameterList::origins() const {
    ParameterOrigins result;
    for (const Line* line : lines_)
        result.push_back(line->origin);
    return result;
}

bool ParameterList::areDefaultsValid() const {
    return std::all_of(lines_.begin(), lines_.end(),
                       [](const Line* line) { return line->fallback->value().has_value(); });
}

ParameterList::Line& ParameterList::addLine(const Variable& parameter, std::optional<size_t> origin) {
    auto* line = new Line(parameter, origin);
    lines_.append(line);
    column_->insertWidget(column_->count() - 1, line);
    line->show();
    connect(line->name, &QLineEdit::textChanged, this, &ParameterList::changed);
    connect(line->fallback, &InitialValueField::changed, this, &ParameterList::changed);
    connect(line->up, &QToolButton::clicked, this, [this, line] { moveLine(line, -1); });
    connect(line->down, &QToolButton::clicked, this, [this, line] { moveLine(line, 1); });
    connect(line->remove, &QToolButton::clicked, this, [this, line] { removeLine(line); });
    return *line;
}

void ParameterList::moveLine(Line* line, int by) {
    lines_.move(lines_.indexOf(line), lines_.indexOf(line) + by);
    const int place = column_->indexOf(line) + by;
    column_->removeWidget(line);
    column_->insertWidget(place, line);
    arrangeLines();
}

void ParameterList::removeLine(Line* line) {
    lines_.removeOne(line);
    column_->removeWidget(line);
    line->hide();
    line->deleteLater();
    arrangeLines();
}

void ParameterList::arrangeLines() {
    advice_->setVisible(lines_.isEmpty());
    headings_->setVisible(!lines_.isEmpty());
    // Each goes right before the Add button, by first going after it and then trading places.
    for (const Line* line : lines_) {
        line->up->setEnabled(line != lines_.front());
        line->down->setEnabled(line != lines_.back());
        for (QWidget* control : line->controls()) {
            setTabOrder(add_, control);
            setTabOrder(control, add_);
        }
    }
    emit changed();
}

} // namespace topple
