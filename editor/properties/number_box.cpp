#include "editor/properties/number_box.h"

#include "editor/core/qt_text.h"
#include "editor/core/theme.h"
#include "editor/properties/typed_number.h"
#include "editor/properties/typing.h"

#include <QLineEdit>
#include <QPainter>
#include <QWheelEvent>

namespace topple {
namespace {

using BoxPart = NumberBox::Part;

double numberIn(const Data& value, BoxPart part) {
    return part == BoxPart::Whole ? value.number() : part == BoxPart::X ? value.pair().x : value.pair().y;
}

// Few enough to fit half a row.
int shownDecimals(double number) {
    return std::abs(number) < 1 ? 6 : std::abs(number) < 100 ? 3 : 2;
}

// For the numbers whose scale cannot be guessed. Parallax and zoom are factors, as they are in events.
QString unitOf(const FormRow& row) {
    const PropertyDescriptor& property = row.property;
    if (row.key == "frame.origin")
        return NumberBox::tr(" px").trimmed();
    if (property.id == "opacity")
        return QStringLiteral("%");
    if (property.id == "angle")
        return QStringLiteral("°");
    return property.id == "parallax" || property.id == "zoom" ? QStringLiteral("×") : QString();
}

Change changeOfNumber(const PropertyDescriptor& property, BoxPart part, std::function<double(double)> make) {
    return [low = property.minimum, high = property.maximum, part, make = std::move(make)](const Data& old) -> Data {
        const double number = std::clamp(make(numberIn(old, part)), low, high);
        if (part == BoxPart::Whole)
            return number;
        return part == BoxPart::X ? Vec2{number, old.pair().y} : Vec2{old.pair().x, number};
    };
}

Typing::Commit numberCommit(const FormRow& row, BoxPart part) {
    return [setter = row.setter, property = row.property, part](const QString& text) {
        if (const std::optional<double> typed = typedNumber(text))
            setter.apply(changeOfNumber(property, part, [&](double /*old*/) { return *typed; }));
        else if (!text.trimmed().isEmpty())
            emit setter.workspace->refused(
                NumberBox::tr("“%1” is not a number. Type one such as 12 or 0.5.").arg(text));
    };
}

} // namespace

NumberBox::NumberBox(Workspace& workspace, const FormRow& row, Part part) : row_(row), part_(part) {
    // First, because the setters below ask stepEnabled.
    typing_ = new Typing(workspace, *this, *lineEdit(),
                         {.begin = [this] { return numberCommit(row_, part_); }, .restore = [this] { showValue(); }});
    setFocusPolicy(Qt::StrongFocus);
    setKeyboardTracking(false);
    setAccelerated(true);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    if (part != Part::Whole)
        setButtonSymbols(NoButtons);
    lineEdit()->setPlaceholderText(tr("Mixed"));
    connect(&workspace.selection(), &Selection::changed, this, [this] { steps_ = GestureId::random(); });
}

std::optional<double> NumberBox::number() const {
    const double first = numberIn(row_.value(), part_);
    const auto isSame = [&](const Data& value) { return numberIn(value, part_) == first; };
    return std::all_of(row_.values.begin(), row_.values.end(), isSame) ? std::optional(first) : std::nullopt;
}

QString NumberBox::caption() const {
    if (part_ == Part::Whole)
        return {};
    if (row_.flavor == FormRow::Flavor::Size)
        return part_ == Part::X ? tr("W", "one letter for width") : tr("H", "one letter for height");
    return part_ == Part::X ? QStringLiteral("X") : QStringLiteral("Y");
}

void NumberBox::showValue() {
    if (typing_->isPending())
        return;
    if (part_ != Part::Whole)
        lineEdit()->setTextMargins(fontMetrics().horizontalAdvance(u'W'), 0, 0, 0);
    const std::optional<double> shown = number();
    const QString text = shown ? toQt(roundedNumberText(*shown, shownDecimals(*shown))) : QString();
    if (text == lineEdit()->text())
        return;
    lineEdit()->setText(text);
    // Where it does not fit, the first digits matter most.
    lineEdit()->setCursorPosition(0);
    if (hasFocus())
        lineEdit()->selectAll();
    update();
}

void NumberBox::stepBy(int steps) {
    typing_->commit();
    const double distance = steps * row_.property.step;
    // Rounded, or three steps of 0.1 would save 0.30000000000000004.
    const auto step = [distance](double old) { return parseNumber(roundedNumberText(old + distance)).value_or(old); };
    row_.setter.apply(changeOfNumber(row_.property, part_, step), steps_);
}

QAbstractSpinBox::StepEnabled NumberBox::stepEnabled() const {
    const std::optional<double> shown = typing_->isPending() ? std::nullopt : number();
    StepEnabled enabled;
    enabled.setFlag(StepUpEnabled, !shown || *shown < row_.property.maximum);
    enabled.setFlag(StepDownEnabled, !shown || *shown > row_.property.minimum);
    return enabled;
}

void NumberBox::focusInEvent(QFocusEvent* event) {
    steps_ = GestureId::random();
    QAbstractSpinBox::focusInEvent(event);
    // Queued, because the click that gives the focus goes on to place the cursor.
    if (event->reason() == Qt::MouseFocusReason)
        QMetaObject::invokeMethod(
            this,
            [this] {
                if (hasFocus() && !typing_->isPending())
                    lineEdit()->selectAll();
            },
            Qt::QueuedConnection);
}

void NumberBox::wheelEvent(QWheelEvent* event) {
    if (hasFocus())
        QAbstractSpinBox::wheelEvent(event);
    else
        event->ignore();
}

void NumberBox::paintEvent(QPaintEvent* event) {
    QAbstractSpinBox::paintEvent(event);
    QPainter painter(this);
    QFont small = font();
    small.setPointSizeF(fontInfo().pointSizeF() * 0.8);
    painter.setFont(small);
    painter.setPen(theme().mutedText);
    painter.drawText(QRect(lineEdit()->x(), 0, lineEdit()->textMargins().left(), height()), Qt::AlignCenter, caption());
    if (!typing_->isPending() && number()) {
        const int taken = lineEdit()->textMargins().left() + fontMetrics().horizontalAdvance(lineEdit()->text()) + 5;
        painter.setFont(font());
        painter.drawText(lineEdit()->geometry().adjusted(taken, 0, 0, 0), Qt::AlignVCenter, unitOf(row_));
        painter.setFont(small);
    }
    if (*row_.property.whenZero.english == '\0' || typing_->isPending() || number() != 0.0)
        return;
    const QRect room = lineEdit()->geometry().adjusted(fontMetrics().horizontalAdvance(QStringLiteral("000")), 0, 0, 0);
    painter.drawText(
        room, Qt::AlignVCenter,
        painter.fontMetrics().elidedText(translated(row_.property.whenZero), Qt::ElideRight, room.width()));
}

} // namespace topple
