#include "editor/core/flat_style.h"
#include "editor/core/icons.h"
#include "editor/core/theme.h"

#include <QAbstractItemView>
#include <QLabel>
#include <QStyleOption>
#include <QTabBar>

namespace topple {
namespace {

// It has no arrow buttons.
QRect scrollBarPart(const QStyleOptionSlider& bar, QStyle::SubControl part) {
    const bool isHorizontal = bar.orientation == Qt::Horizontal;
    const int length = isHorizontal ? bar.rect.width() : bar.rect.height();
    const double whole = std::max(1.0, static_cast<double>(bar.maximum) - bar.minimum + bar.pageStep);
    const int thumb = std::min(length, std::max(28, qRound(length * (bar.pageStep / whole))));
    const int start =
        QStyle::sliderPositionFromValue(bar.minimum, bar.maximum, bar.sliderPosition, length - thumb, bar.upsideDown);
    const auto span = [&](int from, int size) {
        return QStyle::visualRect(bar.direction, bar.rect,
                                  isHorizontal ? QRect(from, 0, size, bar.rect.height())
                                               : QRect(0, from, bar.rect.width(), size));
    };
    switch (part) {
    case QStyle::SC_ScrollBarGroove:
        return span(0, length);
    case QStyle::SC_ScrollBarSlider:
        return span(start, thumb);
    case QStyle::SC_ScrollBarSubPage:
        return span(0, start);
    case QStyle::SC_ScrollBarAddPage:
        return span(start + thumb, length - start - thumb);
    default:
        return {};
    }
}

} // namespace

FlatStyle::FlatStyle() : QProxyStyle(QStringLiteral("Fusion")) {}

void FlatStyle::polish(QWidget* widget) {
    QProxyStyle::polish(widget);
    if (auto* view = qobject_cast<QAbstractItemView*>(widget))
        view->viewport()->setAttribute(Qt::WA_Hover);
    if (qobject_cast<QTabBar*>(widget) != nullptr)
        widget->setAttribute(Qt::WA_Hover);
    // A label shows HTML only if it asks to, since any might be given a name of the user's. See also plainTip.
    auto* label = qobject_cast<QLabel*>(widget);
    if (label != nullptr && label->textFormat() == Qt::AutoText && !label->inherits("QTipLabel") &&
        !label->window()->inherits("QMessageBox"))
        label->setTextFormat(Qt::PlainText);
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    switch (metric) {
    case PM_ToolBarIconSize:
    case PM_SmallIconSize:
    case PM_ButtonIconSize:
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
    case PM_ExclusiveIndicatorWidth:
    case PM_ExclusiveIndicatorHeight:
    case PM_TreeViewIndentation:
        return 16;
    case PM_MessageBoxIconSize:
        return 32;
    case PM_ScrollBarExtent:
    case PM_ToolBarSeparatorExtent:
        return 12;
    case PM_DockWidgetTitleMargin:
        return 5;
    case PM_MenuVMargin:
    case PM_MenuHMargin:
    case PM_ToolTipLabelFrameWidth:
        return 4;
    case PM_ToolBarItemSpacing:
    case PM_ToolBarItemMargin:
        return 2;
    // Qt gives a one-pixel divider a wider area to grab.
    case PM_DockWidgetSeparatorExtent:
    case PM_SplitterWidth:
    case PM_MenuPanelWidth:
        return 1;
    case PM_TabBarTabShiftVertical:
    case PM_TabBarTabOverlap:
    case PM_TabBarBaseOverlap:
    case PM_MenuBarItemSpacing:
        return 0;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* result) const {
    switch (hint) {
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
    case SH_ComboBox_Popup:
    case SH_UnderlineShortcut:
    case SH_ItemView_ActivateItemOnSingleClick:
        return 0;
    default:
        return QProxyStyle::styleHint(hint, option, widget, result);
    }
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                                  const QWidget* widget) const {
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    const int line = option != nullptr ? option->fontMetrics.height() : 0;
    switch (type) {
    case CT_PushButton:
        return size.expandedTo({contents.width() + 22, line + 12});
    case CT_ToolButton: {
        const auto* button = qstyleoption_cast<const QStyleOptionToolButton*>(option);
        const bool hasLabel = button != nullptr && button->toolButtonStyle == Qt::ToolButtonTextBesideIcon;
        return size + QSize(hasLabel ? 9 : 4, 4);
    }
    case CT_LineEdit:
    case CT_SpinBox:
    case CT_ComboBox:
    case CT_ItemViewItem:
    case CT_HeaderSection:
        return size.expandedTo({0, line + 8});
    case CT_TabBarTab:
        return size.expandedTo({0, line + 16});
    case CT_MenuBarItem:
        return contents + QSize(18, 8);
    case CT_MenuItem: {
        const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
        const bool isSeparator = item != nullptr && item->menuItemType == QStyleOptionMenuItem::Separator;
        return isSeparator ? QSize(size.width(), 9) : QSize(contents.width() + 76, line + 10);
    }
    default:
        return size;
    }
}

QRect FlatStyle::subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const {
    const QRect rect = QProxyStyle::subElementRect(element, option, widget);
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    return element == SE_LineEditContents && frame != nullptr && frame->lineWidth > 0 ? rect.adjusted(3, 0, -3, 0)
                                                                                      : rect;
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                const QWidget* widget) const {
    const auto* slider = qstyleoption_cast<const QStyleOptionSlider*>(option);
    if (control == CC_ScrollBar && slider != nullptr)
        return scrollBarPart(*slider, part);
    const QRect rect = QProxyStyle::subControlRect(control, option, part, widget);
    const bool isText = (control == CC_SpinBox && part == SC_SpinBoxEditField) ||
                        (control == CC_ComboBox && part == SC_ComboBoxEditField);
    return isText ? rect.adjusted(2, 0, 0, 0) : rect;
}

QIcon FlatStyle::standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const {
    switch (icon) {
    case SP_MessageBoxCritical:
        return namedIcon(QStringLiteral("x-circle-fill"), theme().error);
    case SP_MessageBoxWarning:
        return namedIcon(QStringLiteral("exclamation-triangle-fill"), theme().warning);
    case SP_MessageBoxQuestion:
        return namedIcon(QStringLiteral("question-circle-fill"), theme().accent);
    case SP_MessageBoxInformation:
        return namedIcon(QStringLiteral("info-circle-fill"), theme().accent);
    case SP_TitleBarCloseButton:
    case SP_DockWidgetCloseButton:
    case SP_LineEditClearButton:
        return namedIcon(QStringLiteral("x"));
    case SP_ToolBarHorizontalExtensionButton:
        return namedIcon(QStringLiteral("three-dots"));
    case SP_ArrowBack:
        return namedIcon(QStringLiteral("arrow-left"));
    case SP_ArrowForward:
        return namedIcon(QStringLiteral("arrow-right"));
    case SP_FileDialogToParent:
        return namedIcon(QStringLiteral("arrow-up"));
    case SP_FileDialogNewFolder:
        return namedIcon(QStringLiteral("folder-plus"));
    case SP_FileDialogListView:
        return namedIcon(QStringLiteral("grid"));
    case SP_FileDialogDetailedView:
        return namedIcon(QStringLiteral("list-ul"));
    default:
        return QProxyStyle::standardIcon(icon, option, widget);
    }
}

} // namespace topple
