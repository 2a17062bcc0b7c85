#include "editor/properties/property_field.h"

#include "editor/core/icons.h"
#include "editor/properties/color_button.h"
#include "editor/properties/image_field.h"
#include "editor/properties/note.h"
#include "editor/properties/number_box.h"
#include "editor/properties/polygon_dialog.h"
#include "editor/properties/typing.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHBoxLayout>
#include <QInputDialog>
#include <QLineEdit>
#include <QToolButton>
#include <QWheelEvent>

namespace topple {
namespace {

QString mixedText() {
    return translated(TR("Properties", "Mixed"));
}

class NumbersField : public PropertyField {
public:
    NumbersField(Workspace& workspace, const Row& row) : PropertyField(row) {
        const auto add = [&](NumberBox::Part part, const char* keySuffix) {
            addEditor(boxes_.emplace_back(new NumberBox(workspace, row, part)), keySuffix);
        };
        if (row.property.kind == PropertyKind::Pair) {
            add(NumberBox::Part::X, ".x");
            add(NumberBox::Part::Y, ".y");
        } else {
            add(NumberBox::Part::Whole, "");
        }
    }

    void showValue() override {
        for (NumberBox* box : boxes_)
            box->showValue();
    }

private:
    std::vector<NumberBox*> boxes_;
};

class FlagField : public PropertyField {
public:
    explicit FlagField(const Row& row) : PropertyField(row) {
        addEditor(box_);
        connect(box_, &QCheckBox::clicked, this, [this, &row] {
            row.setter.apply(changeTo(row.isMixed() || !row.value().flag()));
            showValue();
        });
    }

    void showValue() final {
        box_->setCheckState(row().isMixed()        ? Qt::PartiallyChecked
                            : row().value().flag() ? Qt::Checked
                                                   : Qt::Unchecked);
    }

private:
    QCheckBox* box_ = new QCheckBox;
};

class TextField : public PropertyField {
public:
    TextField(Workspace& workspace, const Row& row) : PropertyField(row) {
        addEditor(edit_);
        edit_->setMaxLength(std::numeric_limits<int>::max());
        const auto begin = [&row]() -> Typing::Commit {
            return [setter = row.setter](const QString& text) { setter.apply(changeTo(text.toStdString())); };
        };
        typing_ = new Typing(workspace, *edit_, *edit_, {.begin = begin, .restore = [this] { showValue(); }});
        if (row.flavor == Row::Flavor::Name)
            return;
        QAction* expand = edit_->addAction(namedIcon(QStringLiteral("text-left")), QLineEdit::TrailingPosition);
        expand->setObjectName("edit-lines");
        expand->setToolTip(translated(TR("Properties", "Edit on several lines")));
        connect(expand, &QAction::triggered, this, &TextField::askForLines);
    }

    void showValue() final {
        const QString text = row().isMixed() ? QString() : toQt(row().value().text());
        edit_->setPlaceholderText(row().isMixed() ? mixedText() : QString());
        if (typing_->isPending() || text == edit_->text())
            return;
        edit_->setText(text);
        edit_->setCursorPosition(0);
    }

private:
    void askForLines() {
        const Row asked = row();
        bool isAccepted = false;
        const QString text =
            QInputDialog::getMultiLineText(window(), asked.label, asked.label, edit_->text(), &isAccepted);
        if (isAccepted)
            asked.setter.apply(changeTo(text.toStdString()));
    }

    QLineEdit* edit_ = new QLineEdit;
    Typing* typing_ = nullptr;
};

// Scrolling the panel must not change the choices that pass under the pointer.
class SteadyComboBox : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

class ChoiceField : public PropertyField {
public:
    explicit ChoiceField(const Row& row) : PropertyField(row) {
        addEditor(box_);
        box_->setFocusPolicy(Qt::StrongFocus);
        connect(box_, &QComboBox::activated, this, [this, &row](int index) {
            if (index >= 0)
                row.setter.apply(changeTo(listed_.at(static_cast<size_t>(index)).id));
            showValue();
        });
    }

    void showValue() final {
        if (listed_ != row().options) {
            listed_ = row().options;
            box_->clear();
            for (const Option& option : listed_)
                box_->addItem(option.label);
        }
        const auto chosen = std::find_if(listed_.begin(), listed_.end(), [&](const Option& option) {
            return sameName(option.id, row().value().text());
        });
        box_->setPlaceholderText(row().isMixed() ? mixedText() : translated(TR("Properties", "Choose…")));
        box_->setCurrentIndex(row().isMixed() || chosen == listed_.end() ? -1
                                                                         : static_cast<int>(chosen - listed_.begin()));
    }

private:
    QComboBox* box_ = new SteadyComboBox;
    std::vector<Option> listed_;
};

class ColorField : public PropertyField {
public:
    explicit ColorField(const Row& row) : PropertyField(row) {
        addEditor(button_);
        connect(button_, &ColorButton::colorPicked, this,
                [&row](const QColor& color) { row.setter.apply(changeTo(colorText(modelColor(color)))); });
    }

    void showValue() override {
        const std::optional<Color> color = parseColor(row().value().text());
        button_->setColor(color && !row().isMixed() ? toQt(*color) : QColor());
    }

private:
    ColorButton* button_ = new ColorButton;
};

class PolygonField : public PropertyField {
public:
    PolygonField(Workspace& workspace, const Row& row) : PropertyField(row) {
        addEditor(button_);
        clear_ = addClearButton(Data::List{});
        connect(button_, &QPushButton::clicked, this, [this, &workspace, &row] {
            const Setter setter = row.setter;
            if (const auto points = askForPolygon(workspace, window(), row.object, row.property, row.value().points()))
                setter.apply(changeTo(Data::fromPoints(*points)));
        });
    }

    void showValue() override {
        const size_t count = row().value().list().size();
        clear_->setVisible(count > 0 || row().isMixed());
        button_->setText(row().isMixed() ? mixedText()
                         : count == 0    ? translated(TR("Properties", "Draw…"))
                                         : translated(Message(TR("Properties", "{0} points"), std::to_string(count))));
    }

private:
    QPushButton* button_ = new QPushButton;
    QToolButton* clear_ = nullptr;
};

class ElementsField : public PropertyField {
public:
    explicit ElementsField(const Row& row) : PropertyField(row) {
        addEditor(count_);
        addClearButton(Data::List{});
    }

    void showValue() override {
        const size_t count = row().value().list().size();
        count_->setText(row().isMixed() ? mixedText()
                        : count == 1    ? translated(TR("Properties", "1 shape"))
                                        : translated(Message(TR("Properties", "{0} shapes"), std::to_string(count))));
    }

private:
    Note* count_ = new Note(Note::Tone::Plain);
};

} // namespace

PropertyField::PropertyField(const Row& row) : row_(row), layout_(new QHBoxLayout(this)) {
    layout_->setContentsMargins({});
    layout_->setSpacing(3);
}

void PropertyField::addEditor(QWidget* editor, const std::string& keySuffix) {
    editor->setObjectName(toQt(row_.key + keySuffix));
    editor->setAccessibleName(row_.label);
    editor->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    editor->setMinimumWidth(1);
    layout_->addWidget(editor, 1);
}

QToolButton* PropertyField::addClearButton(const Data& nothing) {
    QToolButton* button = makeIconButton("x-lg", translated(TR("Properties", "Clear")));
    button->setObjectName(toQt(row_.key + ".clear"));
    connect(button, &QToolButton::clicked, this, [this, nothing] { row_.setter.apply(changeTo(nothing)); });
    layout_->addWidget(button);
    return button;
}

PropertyField* makeField(Workspace& workspace, const Row& row) {
    switch (row.property.kind) {
    case PropertyKind::Number:
    case PropertyKind::Pair:
        return new NumbersField(workspace, row);
    case PropertyKind::Flag:
        return new FlagField(row);
    case PropertyKind::Choice:
        return new ChoiceField(row);
    case PropertyKind::Color:
        return new ColorField(row);
    case PropertyKind::Image:
        return new ImageField(workspace, row);
    case PropertyKind::Polygon:
        return new PolygonField(workspace, row);
    case PropertyKind::Elements:
        return new ElementsField(row);
    case PropertyKind::Filter:
    case PropertyKind::Curve:
    case PropertyKind::ImagePoints:
    case PropertyKind::Text:
        break;
    }
    return new TextField(workspace, row);
}

QToolButton* makeIconButton(const char* icon, const QString& toolTip) {
    auto* button = new QToolButton;
    button->setAutoRaise(true);
    button->setIcon(namedIcon(icon));
    button->setIconSize({12, 12});
    button->setFixedSize(20, 22);
    button->setToolTip(toolTip);
    button->setAccessibleName(toolTip);
    return button;
}

} // namespace topple
