#include "editor/body/element_form.h"

#include "base/number_text.h"
#include "editor/body/shape_geometry.h"
#include "editor/core/icons.h"
#include "editor/core/theme.h"
#include "editor/layout/grid.h"
#include "editor/layout/view_transform.h"

#include <QCoreApplication>
#include <array>

namespace topple {
namespace {

// In the order of BodyElement::Shape.
constexpr std::array kShapeNames{TR("BodyEditor", "Box"), TR("BodyEditor", "Circle"), TR("BodyEditor", "Polygon")};
constexpr std::array kShapeIcons{"square", "circle", "pentagon"};

PropertyDescriptor lengthProperty(const char* id, Phrase label, Phrase help, PropertyKind kind, double least) {
    return {.id = id, .label = label, .help = help, .kind = kind, .minimum = least, .maximum = kLargestBody};
}

Vec2 middleOf(const BodyElement& element) {
    return element.shape == BodyElement::Shape::Outline ? tidy(centreOf(boundsOfElement(element))) : element.at;
}

class ElementFormBuilder {
    Q_DECLARE_TR_FUNCTIONS(ElementForm)

public:
    explicit ElementFormBuilder(const EditedList& edited)
        : edited_(edited), index_(edited.pick().item.value()), element_(bodyElementsOf(edited.value()).at(index_)) {}

    std::vector<FormRow> build() {
        rows_.push_back(edited_.nameRow());
        addPosition();
        if (element_.shape == BodyElement::Shape::Box)
            addBox();
        else if (element_.shape == BodyElement::Shape::Circle)
            addCircle();
        else
            addOutline();
        add(
            {.id = "enabled",
             .label = TR("BodyEditor", "On at the start"),
             .help = TR("BodyEditor",
                        "An element that is off touches nothing, but keeps its weight. Events can switch it."),
             .kind = PropertyKind::Flag},
            [](const BodyElement& element) { return element.isEnabled; },
            [](BodyElement& element, const Data& value) { element.isEnabled = value.flag(); });
        rows_.push_back(headingRow("overrides", tr("Just for this element")));
        addFilter();
        addSensor();
        addMaterial("density", &BodyElement::density);
        addMaterial("friction", &BodyElement::friction);
        addMaterial("elasticity", &BodyElement::elasticity);
        return std::move(rows_);
    }

private:
    using Get = std::function<Data(const BodyElement&)>;
    using Set = std::function<void(BodyElement&, const Data&)>;

    FormRow& add(const PropertyDescriptor& property, const Get& get, const Set& set) {
        const auto edit = [index = index_, get, set](Data::List& items, const Change& change) {
            std::vector<BodyElement> elements = bodyElementsOf(items);
            if (index < elements.size())
                set(elements[index], change(get(elements[index])));
            items = bodyElementsData(elements).list();
            return Status();
        };
        return rows_.emplace_back(edited_.row(property, get(element_), edit));
    }

    void addPosition() {
        add(lengthProperty("at", TR("Properties", "Position"),
                           TR("BodyEditor", "Of its middle, in pixels from the object's origin."), PropertyKind::Pair,
                           -kLargestBody),
            middleOf, [](BodyElement& element, const Data& value) {
                element.at = element.shape == BodyElement::Shape::Outline
                                 ? tidy(element.at + value.pair() - middleOf(element))
                                 : value.pair();
            });
    }

    void addSize(const Get& get, const Set& set) {
        add(lengthProperty("size", TR("Properties", "Size"), TR("BodyEditor", "The width and the height in pixels."),
                           PropertyKind::Pair, kSmallestBody),
            get, set)
            .flavor = FormRow::Flavor::Size;
    }

    void addBox() {
        addSize([](const BodyElement& element) { return element.size; },
                [](BodyElement& element, const Data& value) { element.size = value.pair(); });
        add(
            {.id = "angle", .label = TR("Properties", "Angle"), .help = TR("Properties", "In degrees, clockwise.")},
            [](const BodyElement& element) { return element.angle; },
            [](BodyElement& element, const Data& value) { element.angle = value.number(); });
    }

    void addCircle() {
        add(
            lengthProperty("radius", TR("BodyEditor", "Radius"),
                           TR("BodyEditor", "From its center to its edge, in pixels."), PropertyKind::Number,
                           kSmallestBody / 2),
            [](const BodyElement& element) { return element.radius; },
            [](BodyElement& element, const Data& value) { element.radius = value.number(); });
    }

    void addOutline() {
        addSize([](const BodyElement& element) { return tidy(boundsOfElement(element).size()); },
                [](BodyElement& element, const Data& value) { resizeOutline(element, value.pair()); });
        const size_t corner = edited_.pick().corner.value_or(element_.points.size());
        if (corner >= element_.points.size())
            return;
        add(
            lengthProperty("corner", TR("BodyEditor", "Selected point"),
                           TR("BodyEditor", "In pixels from the object's origin."), PropertyKind::Pair, -kLargestBody),
            [corner](const BodyElement& element) {
                return corner < element.points.size() ? element.at + element.points[corner] : Vec2();
            },
            [corner](BodyElement& element, const Data& value) {
                if (corner < element.points.size())
                    element.points[corner] = value.pair() - element.at;
            });
    }

    void addFilter() {
        add(
            edited_.sibling("filter").first,
            [](const BodyElement& element) { return element.filter ? Data(*element.filter) : Data(); },
            [](BodyElement& element, const Data& value) {
                element.filter = value.isNull() ? std::nullopt : std::optional(value.text());
            })
            .options = {{"", tr("Same as body")}};
    }

    void addSensor() {
        PropertyDescriptor property = edited_.sibling("sensor").first;
        property.kind = PropertyKind::Choice;
        add(
            property,
            [](const BodyElement& element) { return !element.isSensor   ? "body"
                                                    : *element.isSensor ? "yes"
                                                                        : "no"; },
            [](BodyElement& element, const Data& value) {
                element.isSensor = value.text() == "body" ? std::nullopt : std::optional(value.text() == "yes");
            })
            .options = {{"body", tr("Same as body")}, {"yes", tr("Yes")}, {"no", tr("No")}};
    }

    void addMaterial(const char* id, std::optional<double> BodyElement::* member) {
        const auto [property, ofBody] = edited_.sibling(id);
        add(
            property,
            [member](const BodyElement& element) { return element.*member ? Data(*(element.*member)) : Data(); },
            [member](BodyElement& element, const Data& value) { element.*member = asNumber(value); })
            .options = {{"", tr("Same as body (%1)").arg(toQt(roundedNumberText(ofBody.number(), 3)))}};
    }

    const EditedList& edited_;
    size_t index_;
    BodyElement element_;
    std::vector<FormRow> rows_;
};

} // namespace

std::vector<ItemPanel::Entry> elementEntries(const EditedList& edited) {
    const bool isBodySensor = edited.sibling("sensor").second.flag();
    std::vector<ItemPanel::Entry> entries;
    for (const BodyElement& element : bodyElementsOf(edited.value())) {
        const auto shape = static_cast<size_t>(element.shape);
        Message text = element.name.empty() ? Message(kShapeNames.at(shape)) : Message(element.name);
        if (!element.isEnabled)
            text = Message(TR("BodyEditor", "{0} (off)"), text);
        else if (element.isSensor.value_or(isBodySensor))
            text = Message(TR("BodyEditor", "{0} (sensor)"), text);
        const std::optional<Message> fault = faultOfElement(element);
        entries.push_back({translated(text),
                           fault ? namedIcon(QStringLiteral("exclamation-triangle-fill"), theme().error)
                                 : namedIcon(kShapeIcons.at(shape)),
                           fault ? translated(*fault) : QString()});
    }
    return entries;
}

std::vector<FormRow> pickedElementRows(const EditedList& edited) {
    return ElementFormBuilder(edited).build();
}

} // namespace topple
