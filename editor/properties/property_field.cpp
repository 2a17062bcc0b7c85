#include "editor/properties/property_field.h"

#include "editor/animation/animation_dialog.h"
#include "editor/body/picture_editors.h"
#include "editor/core/icons.h"
#include "editor/core/labels.h"
#include "editor/instruction/suggestions.h"
#include "editor/properties/choice_fields.h"
#include "editor/properties/color_button.h"
#include "editor/properties/image_field.h"
#include "editor/properties/note.h"
#include "editor/properties/number_box.h"
#include "editor/properties/typed_number.h"
#include "editor/properties/typing.h"
#include "model/animations.h"
#include "model/project_symbols.h"

#include <QCheckBox>
#include <QHBoxLayout>
#include <QInputDialog>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

namespace topple {
namespace {

constexpr Phrase kOnePoint = TR("Properties", "1 point");
constexpr Phrase kSeveralPoints = TR("Properties", "{0} points");

class NumbersField : public PropertyField {
public:
    NumbersField(Workspace& workspace, const FormRow& row) : PropertyField(row) {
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
    explicit FlagField(const FormRow& row) : PropertyField(row) {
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
    TextField(Workspace& workspace, const FormRow& row) : PropertyField(row) {
        addEditor(edit_);
        edit_->setMaxLength(std::numeric_limits<int>::max());
        const auto begin = [&row]() -> Typing::Commit {
            return [setter = row.setter](const QString& text) { setter.apply(changeTo(text.toStdString())); };
        };
        typing_ = new Typing(workspace, *edit_, *edit_, {.begin = begin, .restore = [this] { showValue(); }});
        if (row.property.suggestions == Suggestions::JointTags)
            offerJointTags(workspace);
        if (row.flavor == FormRow::Flavor::Name || row.property.suggestions != Suggestions::None)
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
    void offerJointTags(Workspace& workspace) {
        QAction* choose = edit_->addAction(namedIcon(QStringLiteral("chevron-down")), QLineEdit::TrailingPosition);
        choose->setObjectName("choose-tag");
        choose->setToolTip(suggestionsTitle(Suggestions::JointTags));
        connect(choose, &QAction::triggered, this, [this, &workspace] {
            auto* menu = new QMenu(this);
            menu->setAttribute(Qt::WA_DeleteOnClose);
            const Symbols symbols = symbolsOf(workspace.project(), workspace.catalogue());
            for (const SuggestedValue& tag :
                 suggestedValues(Suggestions::JointTags, workspace.project(), workspace.catalogue(), {&symbols}))
                menu->addAction(
                    withoutMnemonics(tag.label), this,
                    [setter = row().setter, text = tag.label.toStdString()] { setter.apply(changeTo(text)); });
            if (menu->isEmpty())
                menu->addAction(translated(TR("Properties", "No joint has a tag yet")))->setEnabled(false);
            menu->popup(edit_->mapToGlobal(edit_->rect().bottomLeft()));
        });
    }

    void askForLines() {
        const FormRow asked = row();
        bool isAccepted = false;
        const QString text =
            QInputDialog::getMultiLineText(window(), asked.label, asked.label, edit_->text(), &isAccepted);
        if (isAccepted)
            asked.setter.apply(changeTo(text.toStdString()));
    }

    QLineEdit* edit_ = new QLineEdit;
    Typing* typing_ = nullptr;
};

// A number that may be left empty. The row's one option says what that stands for.
class OptionalNumberField : public PropertyField {
public:
    OptionalNumberField(Workspace& workspace, const FormRow& row) : PropertyField(row) {
        addEditor(edit_);
        clear_ = addClearButton({});
        const auto begin = [&row]() -> Typing::Commit { return [row](const QString& text) { commit(row, text); }; };
        typing_ = new Typing(workspace, *edit_, *edit_, {.begin = begin, .restore = [this] { showValue(); }});
    }

    void showValue() final {
        const Data& value = row().value();
        edit_->setPlaceholderText(row().options.front().label);
        clear_->setVisible(!value.isNull());
        if (!typing_->isPending())
            edit_->setText(value.isNull() ? QString() : toQt(roundedNumberText(value.number())));
    }

private:
    static void commit(const FormRow& row, const QString& text) {
        if (const std::optional<double> typed = typedNumber(text))
            row.setter.apply(changeTo(std::clamp(*typed, row.property.minimum, row.property.maximum)));
        else if (text.trimmed().isEmpty())
            row.setter.apply(changeTo({}));
        else
            emit row.setter.workspace->refused(
                NumberBox::tr("“%1” is not a number. Type one such as 12 or 0.5.").arg(text));
    }

    QLineEdit* edit_ = new QLineEdit;
    QToolButton* clear_ = nullptr;
    Typing* typing_ = nullptr;
};

class ColorField : public PropertyField {
public:
    explicit ColorField(const FormRow& row) : PropertyField(row) {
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

// A list that a dialog edits over the object's picture.
class DrawnField : public PropertyField {
public:
    struct Texts {
        Phrase none;
        Phrase one;
        Phrase several;
        const char* icon = "vector-pen";
    };

    DrawnField(Workspace& workspace, const FormRow& row, decltype(editBody)* open, Texts texts)
        : PropertyField(row), texts_(texts) {
        addEditor(button_);
        clear_ = addClearButton(Data::List{});
        button_->setIcon(namedIcon(texts.icon));
        button_->setIconSize({14, 14});
        connect(button_, &QPushButton::clicked, this, [this, &workspace, &row, open] {
            if (const ObjectType* object = findById(workspace.project().objects, row.object))
                open(workspace, window(), *object, row.property);
        });
    }

    void showValue() override {
        const size_t count = row().value().list().size();
        clear_->setVisible(count > 0);
        const Phrase text = count == 0 ? texts_.none : count == 1 ? texts_.one : texts_.several;
        button_->setText(translated(Message(text, std::to_string(count))));
    }

private:
    Texts texts_;
    QPushButton* button_ = new QPushButton;
    QToolButton* clear_ = nullptr;
};

class CurveField : public PropertyField {
public:
    explicit CurveField(const FormRow& row) : PropertyField(row) { addEditor(count_); }

    void showValue() override {
        const size_t count = row().value().list().size();
        count_->setText(row().isMixed()
                            ? mixedText()
                            : translated(Message(count == 1 ? kOnePoint : kSeveralPoints, std::to_string(count))));
    }

private:
    Note* count_ = new Note(Note::Tone::Plain);
};

// Then a sprite's color shows nowhere.
bool isAllPictures(const ObjectType& object) {
    const auto isPictured = [](const Animation& animation) {
        return !animation.frames.empty() &&
               std::ranges::none_of(animation.frames, [](const AnimationFrame& frame) { return frame.image.empty(); });
    };
    const Animations animations = animationsOf(object);
    if (animations.empty())
        return sameName(object.kind, ObjectType().kind) && !object.properties["image"].text().empty();
    return std::ranges::all_of(animations, isPictured);
}

} // namespace

PropertyField::PropertyField(const FormRow& row) : row_(row), layout_(new QHBoxLayout(this)) {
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

PropertyField* makeField(Workspace& workspace, const FormRow& row) {
    switch (row.property.kind) {
    case PropertyKind::Number:
        if (!row.options.empty())
            return new OptionalNumberField(workspace, row);
        [[fallthrough]];
    case PropertyKind::Pair:
        return new NumbersField(workspace, row);
    case PropertyKind::Flag:
        return new FlagField(row);
    case PropertyKind::Choice:
        return makeChoiceField(row);
    case PropertyKind::Color:
        return new ColorField(row);
    case PropertyKind::Image:
        return new ImageField(workspace, row);
    case PropertyKind::Polygon:
        return new DrawnField(workspace, row, editPolygon, {TR("Properties", "Draw…"), kOnePoint, kSeveralPoints});
    case PropertyKind::Elements:
        return new DrawnField(
            workspace, row, editBody,
            {TR("Properties", "Edit body…"), TR("Properties", "Edit body (1)…"), TR("Properties", "Edit body ({0})…")});
    case PropertyKind::ImagePoints:
        return new DrawnField(workspace, row, editImagePoints, {TR("Properties", "Add…"), kOnePoint, kSeveralPoints});
    case PropertyKind::Font:
    case PropertyKind::File:
        return makeAssetField(workspace, row);
    case PropertyKind::Animations:
        return new DrawnField(
            workspace, row, editAnimationsOf,
            {TR("Properties", "Add…"), TR("Properties", "1 animation"), TR("Properties", "{0} animations"), "film"});
    case PropertyKind::Filter:
        return makeFilterField(workspace, row);
    case PropertyKind::Curve:
        return new CurveField(row);
    case PropertyKind::Tiles:
    case PropertyKind::TileShapes:
    case PropertyKind::LongText:
    case PropertyKind::Text:
        break;
    }
    return new TextField(workspace, row);
}

bool hasRow(const PropertyDescriptor& property, const ObjectType& object) {
    if (property.kind == PropertyKind::Tiles || property.kind == PropertyKind::TileShapes)
        return false;
    if (property.id == "color" && isAllPictures(object))
        return false;
    if (!object.properties[property.id].isNull())
        return true;
    const bool isAnimated = !object.properties["animations"].list().empty();
    if (property.kind == PropertyKind::Image)
        return !isAnimated;
    return isAnimated || (property.id != "animation" && property.id != "frame");
}

QString mixedText() {
    return translated(TR("Properties", "Mixed"));
}

QToolButton* makeIconButton(const char* icon, const QString& toolTip) {
    auto* button = new QToolButton;
    button->setAutoRaise(true);
    button->setIcon(namedIcon(icon));
    button->setIconSize({12, 12});
    button->setFixedSize(20, 22);
    button->setToolTip(plainTip(toolTip));
    button->setAccessibleName(toolTip);
    return button;
}

} // namespace topple
