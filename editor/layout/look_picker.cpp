#include "editor/layout/look_picker.h"

#include "editor/core/icons.h"
#include "editor/layout/canvas_painter.h"
#include "editor/properties/color_button.h"

#include <QLabel>
#include <QPushButton>
#include <QToolButton>
#include <QVBoxLayout>

namespace topple {
namespace {

QHBoxLayout* makeButtonRow(int spacing) {
    auto* row = new QHBoxLayout(new QWidget);
    row->setContentsMargins({});
    row->setSpacing(spacing);
    return row;
}

QToolButton* addChoiceButton(QHBoxLayout& row, const QString& objectName, const QIcon& icon) {
    auto* button = new QToolButton;
    button->setObjectName(objectName);
    button->setIcon(icon);
    button->setIconSize({18, 18});
    button->setCheckable(true);
    row.addWidget(button);
    return button;
}

QIcon iconOfShape(const std::string& shape) {
    return namedIcon(shape == "circle" || shape == "triangle" ? toQt(shape + "-fill") : QStringLiteral("square-fill"));
}

// Dark words on a dark layout would look as if nothing had been added.
Color legibleDefault(const PropertyDescriptor& color, Workspace& workspace) {
    const Layout* layout = findById(workspace.project().layouts, workspace.selection().currentLayout());
    if (color.id == "color" && layout != nullptr && isDark(layout->background))
        return {255, 255, 255};
    return parseColor(color.fallback.text()).value_or(Color());
}

} // namespace

LookPicker::LookPicker(Workspace& workspace, const KindDescriptor& kind) : workspace_(workspace), object_{&kind} {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    const auto addRow = [&](const PropertyDescriptor& property, QWidget* row) {
        column->addSpacing(8);
        column->addWidget(new QLabel(translated(property.label)));
        column->addWidget(row);
        return row;
    };
    const PropertyDescriptor* image = firstPropertyOf(kind, PropertyKind::Image);
    if (const PropertyDescriptor* shape = kind.findProperty("shape"))
        rowsWithoutImage_ << addRow(*shape, makeShapeRow(*shape));
    if (const PropertyDescriptor* color = firstPropertyOf(kind, PropertyKind::Color))
        rowsWithoutImage_ << addRow(*color, makeColorRow(*color, image != nullptr));
    if (image != nullptr)
        addRow(*image, makeImageRow());
    column->addStretch();
}

NewObject LookPicker::choice() const {
    NewObject object = object_;
    if (object.image)
        object.properties = {};
    return object;
}

QWidget* LookPicker::makeShapeRow(const PropertyDescriptor& shape) {
    QHBoxLayout* row = makeButtonRow(6);
    for (const Choice& choice : shape.choices) {
        QToolButton* button = addChoiceButton(*row, toQt("new-object.shape." + choice.id), iconOfShape(choice.id));
        button->setText(translated(choice.label));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setAutoExclusive(true);
        button->setChecked(choice.id == shape.fallback.text());
        connect(button, &QToolButton::toggled, this, [this, &shape, &choice](bool isChosen) {
            if (isChosen)
                setValue(shape, choice.id);
        });
    }
    row->addStretch();
    return row->parentWidget();
}

QWidget* LookPicker::makeColorRow(const PropertyDescriptor& color, bool startsColorful) {
    QHBoxLayout* row = makeButtonRow(0);
    auto* other = new ColorButton;
    other->setObjectName(QStringLiteral("new-object.color"));
    other->setToolTip(tr("Choose any color"));
    other->setAutoDefault(false);
    const auto pick = [this, &color, other](Color picked) {
        other->setColor(toQt(picked));
        setValue(color, colorText(picked));
    };
    for (const Color each : pleasantColors()) {
        QToolButton* swatch = addChoiceButton(*row, toQt("new-object.color." + colorText(each)),
                                              namedIcon(QStringLiteral("circle-fill"), toQt(each)));
        swatch->setAutoRaise(true);
        swatch->setFocusPolicy(Qt::NoFocus);
        swatch->setAccessibleName(toQt(colorText(each)));
        connect(swatch, &QToolButton::clicked, this, [pick, each] { pick(each); });
        connect(this, &LookPicker::changed, swatch,
                [swatch, other, each] { swatch->setChecked(other->color() == toQt(each)); });
    }
    row->addSpacing(8);
    row->addWidget(other, 1);
    connect(other, &ColorButton::colorPicked, this, [pick](const QColor& picked) { pick(modelColor(picked)); });
    pick(startsColorful ? nextPleasantColor(workspace_.project(), workspace_.catalogue())
                        : legibleDefault(color, workspace_));
    return row->parentWidget();
}

QWidget* LookPicker::makeImageRow() {
    QHBoxLayout* row = makeButtonRow(6);
    auto* choose = new QPushButton(namedIcon(QStringLiteral("image")), tr("Use an image…"));
    choose->setObjectName(QStringLiteral("new-object.image"));
    auto* remove = new QPushButton(tr("Remove image"));
    remove->setObjectName(QStringLiteral("new-object.remove-image"));
    auto* draw = new QPushButton(namedIcon(QStringLiteral("pencil")), tr("Draw it…"));
    draw->setObjectName(QStringLiteral("new-object.draw"));
    connect(draw, &QPushButton::clicked, this, &LookPicker::drawingWanted);
    for (QPushButton* button : {draw, choose, remove}) {
        button->setAutoDefault(false);
        row->addWidget(button);
    }
    row->addStretch();
    remove->hide();
    connect(choose, &QPushButton::clicked, this, [this] {
        if (std::vector<ImportedImage> images = askForImages(workspace_, this, false); !images.empty())
            setImage(std::move(images.front()));
    });
    connect(remove, &QPushButton::clicked, this, [this] { setImage(std::nullopt); });
    connect(this, &LookPicker::changed, remove, [this, remove] { remove->setVisible(object_.image.has_value()); });
    return row->parentWidget();
}

void LookPicker::setValue(const PropertyDescriptor& property, const Data& value) {
    if (value == property.fallback)
        object_.properties.erase(property.id);
    else
        object_.properties.set(property.id, value);
    emit changed();
}

void LookPicker::setImage(std::optional<ImportedImage> image) {
    object_.image = std::move(image);
    for (QWidget* row : std::as_const(rowsWithoutImage_))
        row->setEnabled(!object_.image);
    emit changed();
}

} // namespace topple
