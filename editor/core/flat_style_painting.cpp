#include "editor/core/flat_style.h"
#include "editor/core/rounded_box.h"
#include "editor/core/theme.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QComboBox>
#include <QPainter>
#include <QStyleOption>

namespace topple {
namespace {

constexpr double kCornerRadius = 4;

bool isIn(const QStyleOption& option, QStyle::State state) {
    return (option.state & state) == state;
}

bool isHovered(const QStyleOption& option) {
    return isIn(option, QStyle::State_MouseOver | QStyle::State_Enabled);
}

QColor withOpacity(QColor color, float opacity) {
    color.setAlphaF(opacity);
    return color;
}

QColor markColor(const QStyleOption& option) {
    return withOpacity(theme().mutedText, isIn(option, QStyle::State_Enabled) ? 1.0F : 0.4F);
}

void paintBox(QPainter& painter, const QRectF& rect, const QColor& fill, const QColor& edge = Qt::transparent,
              double radius = kCornerRadius) {
    painter.save();
    const QRect box = rect.toRect();
    const int corner = std::min(qRound(radius), std::min(box.width(), box.height()) / 2);
    fillRoundedBox(painter, box, corner, fill);
    if (edge.alpha() > 0)
        outlineRoundedBox(painter, box, corner, edge);
    painter.restore();
}

void paintStroke(QPainter& painter, const QRectF& around, const QPolygonF& points, const QColor& color) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(color, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(points.translated(around.center()));
    painter.restore();
}

// `towards` is one step along an axis.
void paintChevron(QPainter& painter, const QRectF& rect, QPointF towards, const QColor& color, double size = 3.5) {
    const QPointF tip = towards * size / 2;
    const QPointF side = towards.transposed() * size;
    paintStroke(painter, rect, QList{side - tip, tip, -side - tip}, color);
}

void paintBottomLine(QPainter& painter, const QRect& rect) {
    painter.fillRect(rect.left(), rect.bottom(), rect.width(), 1, theme().border);
}

QColor fieldEdge(const QStyleOption& option) {
    if (isIn(option, QStyle::State_HasFocus))
        return theme().accent;
    return isHovered(option) ? mixed(theme().border, theme().mutedText, 0.4) : theme().border;
}

void paintField(QPainter& painter, const QStyleOption& option) {
    paintBox(painter, option.rect, isIn(option, QStyle::State_Enabled) ? option.palette.base().color() : theme().window,
             fieldEdge(option));
}

void paintLineEdit(QPainter& painter, const QStyleOption& option, const QWidget* widget) {
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(&option);
    const QWidget* parent = widget != nullptr ? widget->parentWidget() : nullptr;
    if (frame != nullptr && frame->lineWidth > 0)
        paintField(painter, option);
    else if (qobject_cast<const QAbstractSpinBox*>(parent) == nullptr &&
             qobject_cast<const QComboBox*>(parent) == nullptr)
        painter.fillRect(option.rect, option.palette.base());
}

bool isPrimaryButton(const QStyleOption& option, const QWidget* widget) {
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(&option);
    return button != nullptr && isIn(option, QStyle::State_Enabled) &&
           (button->features.testFlag(QStyleOptionButton::DefaultButton) ||
            (widget != nullptr && widget->property(FlatStyle::kPrimary).toBool()));
}

void paintButton(QPainter& painter, const QStyleOption& option, const QWidget* widget) {
    const bool isPrimary = isPrimaryButton(option, widget);
    QColor fill = isPrimary ? theme().accent.darker(112) : option.palette.button().color();
    if (isIn(option, QStyle::State_On))
        fill = mixed(fill, theme().accent, 0.3);
    if (isIn(option, QStyle::State_Sunken))
        fill = fill.darker(115);
    else if (isHovered(option))
        fill = mixed(fill, theme().text, 0.08);
    paintBox(painter, option.rect, fill, isPrimary ? fill : theme().border);
}

void paintToolButton(QPainter& painter, const QStyleOption& option) {
    if (isIn(option, QStyle::State_On))
        paintBox(painter, option.rect, withOpacity(theme().accent, 0.28F));
    else if (isIn(option, QStyle::State_Sunken) || isHovered(option))
        paintBox(painter, option.rect, withOpacity(theme().text, isIn(option, QStyle::State_Sunken) ? 0.18F : 0.1F));
    else if (!isIn(option, QStyle::State_AutoRaise))
        paintBox(painter, option.rect, theme().raised, theme().border);
}

void paintTick(QPainter& painter, const QRectF& rect, const QColor& color) {
    paintStroke(painter, rect, QList<QPointF>{{-3.5, 0}, {-1, 2.5}, {3.5, -2.5}}, color);
}

void paintCheck(QPainter& painter, const QStyleOption& option, bool isRound) {
    const bool isMarked = isIn(option, QStyle::State_On) || isIn(option, QStyle::State_NoChange);
    const QColor filled = isIn(option, QStyle::State_Enabled) ? theme().accent : theme().border;
    const QColor edge = isHovered(option) ? theme().accent : mixed(theme().border, theme().mutedText, 0.5);
    paintBox(painter, option.rect, isMarked ? filled : theme().raised, isMarked ? filled : edge, isRound ? 8 : 3);
    if (isIn(option, QStyle::State_NoChange))
        paintStroke(painter, option.rect, QList<QPointF>{{-3.5, 0}, {3.5, 0}}, Qt::white);
    else if (isMarked && isRound)
        paintBox(painter, option.rect.adjusted(4, 4, -4, -4), Qt::white);
    else if (isMarked)
        paintTick(painter, option.rect, Qt::white);
}

void paintRowBackground(QPainter& painter, const QStyleOption& option) {
    const auto* item = qstyleoption_cast<const QStyleOptionViewItem*>(&option);
    if (item != nullptr && item->backgroundBrush.style() != Qt::NoBrush)
        painter.fillRect(option.rect, item->backgroundBrush);
    if (isIn(option, QStyle::State_Selected))
        painter.fillRect(option.rect, option.palette.brush(isIn(option, QStyle::State_Active) ? QPalette::Active
                                                                                              : QPalette::Inactive,
                                                           QPalette::Highlight));
    else if (isHovered(option))
        painter.fillRect(option.rect, withOpacity(theme().text, 0.06F));
}

void paintTabClose(QPainter& painter, const QStyleOption& option) {
    if (isIn(option, QStyle::State_Raised))
        paintBox(painter, option.rect.adjusted(1, 1, -1, -1), withOpacity(theme().text, 0.12F));
    for (const double slope : {-3.0, 3.0})
        paintStroke(painter, option.rect, QList<QPointF>{{-3, -slope}, {3, slope}}, theme().mutedText);
}

void paintTab(QPainter& painter, const QStyleOption& option) {
    const QRect& rect = option.rect;
    if (isIn(option, QStyle::State_Selected)) {
        painter.fillRect(rect, theme().raised);
        painter.fillRect(rect.left(), rect.bottom() - 1, rect.width(), 2, theme().accent);
        return;
    }
    painter.fillRect(rect, mixed(theme().window, theme().text, isHovered(option) ? 0.06 : 0));
    paintBottomLine(painter, rect);
}

void paintMenuItem(QPainter& painter, const QStyleOptionMenuItem& item) {
    const QRect& rect = item.rect;
    if (item.menuItemType == QStyleOptionMenuItem::Separator) {
        painter.fillRect(rect.left() + 6, rect.center().y(), rect.width() - 12, 1, theme().border);
        return;
    }
    const bool isEnabled = isIn(item, QStyle::State_Enabled);
    if (isEnabled && isIn(item, QStyle::State_Selected))
        paintBox(painter, rect, withOpacity(theme().accent, 0.3F));
    const QRect mark(rect.left() + 8, rect.top() + (rect.height() - 16) / 2, 16, 16);
    if (item.checked)
        paintTick(painter, mark, theme().text);
    else
        item.icon.paint(&painter, mark, Qt::AlignCenter, isEnabled ? QIcon::Normal : QIcon::Disabled);
    if (item.menuItemType == QStyleOptionMenuItem::SubMenu)
        paintChevron(painter, QRect(rect.right() - 20, rect.top(), 20, rect.height()), {1, 0}, markColor(item));
    const QRect line = rect.adjusted(32, 0, -10, 0);
    painter.save();
    painter.setFont(item.font);
    painter.setPen(withOpacity(theme().text, isEnabled ? 1.0F : 0.4F));
    painter.drawText(line, Qt::AlignVCenter | Qt::TextHideMnemonic, item.text.section(u'\t', 0, 0));
    painter.setPen(markColor(item));
    painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight, item.text.section(u'\t', 1));
    painter.restore();
}

void paintMenuBarItem(QPainter& painter, const QStyleOptionMenuItem& item) {
    painter.fillRect(item.rect, theme().window);
    const bool isSelected = isIn(item, QStyle::State_Selected);
    if (isSelected)
        paintBox(painter, item.rect, withOpacity(theme().text, 0.1F));
    painter.setPen(item.palette.windowText().color());
    painter.drawText(item.rect, Qt::AlignCenter | Qt::TextHideMnemonic, item.text);
}

void paintDockTitle(QPainter& painter, const QStyleOptionDockWidget& dock) {
    painter.save();
    QFont font = painter.font();
    font.setWeight(QFont::DemiBold);
    painter.setFont(font);
    painter.setPen(theme().text);
    painter.drawText(dock.rect.adjusted(10, 0, -24, 0), Qt::AlignVCenter, dock.title);
    painter.restore();
}

// A copy of the option with its text in another color.
template <class Option>
Option recolored(const Option& option, const QColor& color) {
    Option copy = option;
    for (const auto role : {QPalette::WindowText, QPalette::ButtonText})
        copy.palette.setColor(role, color);
    return copy;
}

// Fusion sets a button's text hard against its icon, and has no metric for the gap.
template <class Option>
Option spaced(Option button) {
    if (!button.icon.isNull() && !button.text.isEmpty())
        button.text.prepend(u' ');
    return button;
}

} // namespace

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    const QRect& rect = option->rect;
    switch (element) {
    case PE_PanelButtonCommand:
        return paintButton(*painter, *option, widget);
    case PE_PanelButtonTool:
    case PE_IndicatorButtonDropDown:
        return paintToolButton(*painter, *option);
    case PE_PanelLineEdit:
        return paintLineEdit(*painter, *option, widget);
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck:
    case PE_IndicatorRadioButton:
        return paintCheck(*painter, *option, element == PE_IndicatorRadioButton);
    case PE_PanelItemViewItem:
        return paintRowBackground(*painter, *option);
    case PE_IndicatorTabClose:
        return paintTabClose(*painter, *option);
    case PE_IndicatorBranch:
        if (isIn(*option, State_Children))
            paintChevron(*painter, rect, isIn(*option, State_Open) ? QPointF(0, 1) : QPointF(1, 0), markColor(*option));
        return;
    case PE_IndicatorArrowUp:
    case PE_IndicatorArrowDown:
        return paintChevron(*painter, rect, {0, element == PE_IndicatorArrowUp ? -1.0 : 1.0}, markColor(*option), 3);
    case PE_IndicatorArrowLeft:
    case PE_IndicatorArrowRight:
        return paintChevron(*painter, rect, {element == PE_IndicatorArrowLeft ? -1.0 : 1.0, 0}, markColor(*option), 3);
    case PE_FrameFocusRect:
        if (isIn(*option, State_KeyboardFocusChange) && qobject_cast<const QAbstractItemView*>(widget) == nullptr)
            paintBox(*painter, rect, Qt::transparent, theme().accent, 3);
        return;
    case PE_PanelMenu:
    case PE_PanelTipLabel:
        painter->fillRect(rect, theme().border);
        return painter->fillRect(rect.adjusted(1, 1, -1, -1), theme().raised);
    case PE_Frame:
    case PE_FrameLineEdit:
    case PE_FrameGroupBox:
    case PE_FrameTabWidget:
    case PE_FrameDockWidget:
        return paintBox(*painter, rect, Qt::transparent, theme().border, 0);
    case PE_FrameTabBarBase:
        return paintBottomLine(*painter, rect);
    case PE_IndicatorDockWidgetResizeHandle:
        return painter->fillRect(rect, theme().border);
    case PE_IndicatorToolBarSeparator:
        return painter->fillRect(isIn(*option, State_Horizontal)
                                     ? QRect(rect.center().x(), rect.top() + 5, 1, rect.height() - 10)
                                     : QRect(rect.left() + 5, rect.center().y(), rect.width() - 10, 1),
                                 theme().border);
    case PE_PanelStatusBar:
        return painter->fillRect(rect.left(), rect.top(), rect.width(), 1, theme().border);
    case PE_FrameMenu:
    case PE_FrameStatusBarItem:
    case PE_FrameDefaultButton:
    case PE_IndicatorToolBarHandle:
        return;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    const auto* menuItem = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    const auto* tool = qstyleoption_cast<const QStyleOptionToolButton*>(option);
    const auto* tab = qstyleoption_cast<const QStyleOptionTab*>(option);
    const auto* dock = qstyleoption_cast<const QStyleOptionDockWidget*>(option);
    if (element == CE_MenuItem && menuItem != nullptr) {
        paintMenuItem(*painter, *menuItem);
    } else if (element == CE_MenuBarItem && menuItem != nullptr) {
        paintMenuBarItem(*painter, *menuItem);
    } else if (element == CE_DockWidgetTitle && dock != nullptr) {
        paintDockTitle(*painter, *dock);
    } else if (element == CE_TabBarTabShape) {
        paintTab(*painter, *option);
    } else if (element == CE_TabBarTabLabel && tab != nullptr && !isIn(*tab, State_Selected)) {
        const QStyleOptionTab muted = recolored(*tab, theme().mutedText);
        QProxyStyle::drawControl(element, &muted, painter, widget);
    } else if (element == CE_PushButtonLabel && button != nullptr) {
        const auto label = spaced(isPrimaryButton(*option, widget) ? recolored(*button, Qt::white) : *button);
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else if (element == CE_ToolButtonLabel && tool != nullptr &&
               tool->toolButtonStyle == Qt::ToolButtonTextBesideIcon) {
        QStyleOptionToolButton label = spaced(*tool);
        label.rect.adjust(2, 0, 2, 0);
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else if (element == CE_ToolBar || element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
        painter->fillRect(option->rect, theme().window);
        paintBottomLine(*painter, option->rect);
    } else if (element == CE_Splitter) {
        painter->fillRect(option->rect, theme().border);
    } else if (element != CE_MenuBarEmptyArea && element != CE_MenuEmptyArea) {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const {
    const auto rectOf = [&](SubControl part) { return subControlRect(control, option, part, widget); };
    const auto isActive = [&](SubControl part) { return isHovered(*option) && option->activeSubControls == part; };
    if (control == CC_ScrollBar) {
        painter->fillRect(option->rect, theme().window);
        const bool isHeld = isActive(SC_ScrollBarSlider) || isIn(*option, State_Sunken);
        paintBox(*painter, rectOf(SC_ScrollBarSlider).adjusted(2, 2, -2, -2),
                 withOpacity(theme().mutedText, isHeld ? 0.8F : 0.4F), Qt::transparent, 3.5);
    } else if (control == CC_ComboBox) {
        paintField(*painter, *option);
        paintChevron(*painter, rectOf(SC_ComboBoxArrow), {0, 1}, markColor(*option));
    } else if (const auto* spin = qstyleoption_cast<const QStyleOptionSpinBox*>(option); control == CC_SpinBox) {
        paintField(*painter, *option);
        if (spin == nullptr || spin->buttonSymbols == QAbstractSpinBox::NoButtons)
            return;
        for (const auto& [part, way] : {std::pair{SC_SpinBoxUp, -1.0}, {SC_SpinBoxDown, 1.0}})
            paintChevron(*painter, QRectF(rectOf(part)).translated(0, -way), {0, way},
                         isActive(part) ? theme().accent : markColor(*option), 2.5);
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

} // namespace topple
