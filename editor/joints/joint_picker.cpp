#include "editor/joints/joint_picker.h"

#include "editor/core/icons.h"
#include "editor/core/theme.h"
#include "editor/joints/joint_painter.h"

#include <QListWidget>
#include <QMenu>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QWidgetAction>

namespace topple {
namespace {

constexpr int kHelpRole = Qt::UserRole;
constexpr int kTileColorRole = Qt::UserRole + 1;
constexpr int kPickerWidth = 500;
constexpr int kTextLeft = 50;

// An icon on a tile of the color that the kind has on the canvas, the name, and the help under it.
class KindRowDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QRect column(0, 0, kPickerWidth - kTextLeft - 8, 0);
        const int help =
            option.fontMetrics.boundingRect(column, Qt::TextWordWrap, index.data(kHelpRole).toString()).height();
        return {kPickerWidth, option.fontMetrics.height() + help + 12};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->setBrush(mixed(theme().raised, theme().accent, 0.25));
            painter->drawRoundedRect(option.rect, 5, 5);
        }
        const QRect tile(option.rect.left() + 8, option.rect.center().y() - 15, 32, 32);
        painter->setBrush(index.data(kTileColorRole).value<QColor>());
        painter->drawRoundedRect(tile, 7, 7);
        index.data(Qt::DecorationRole).value<QIcon>().paint(painter, tile.adjusted(7, 7, -7, -7));
        const QRect text = option.rect.adjusted(kTextLeft, 6, -8, 0);
        painter->setPen(theme().mutedText);
        painter->drawText(text.adjusted(0, option.fontMetrics.height(), 0, 0), Qt::TextWordWrap,
                          index.data(kHelpRole).toString());
        QFont bold = option.font;
        bold.setBold(true);
        painter->setFont(bold);
        painter->setPen(theme().text);
        painter->drawText(text, Qt::AlignTop, index.data().toString());
        painter->restore();
    }
};

// The most useful first.
std::vector<const KindDescriptor*> kindsToOffer(const Catalogue& catalogue) {
    std::vector<const KindDescriptor*> kinds;
    for (const char* id : {"revolute", "distance", "rope", "wheel", "prismatic", "weld", "pulley", "gear", "mouse"})
        if (const KindDescriptor* kind = catalogue.find(KindRole::Joint, id))
            kinds.push_back(kind);
    return kinds;
}

QListWidget* newKindList(const std::vector<const KindDescriptor*>& kinds) {
    auto* list = new QListWidget;
    list->setObjectName(QStringLiteral("joints.kinds"));
    list->setItemDelegate(new KindRowDelegate(list));
    list->setFrameShape(QFrame::NoFrame);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setMouseTracking(true);
    int height = 0;
    for (const KindDescriptor* kind : kinds) {
        auto* item = new QListWidgetItem(namedIcon(toQt(kind->icon), QColor(22, 26, 36)), translated(kind->name), list);
        item->setData(kHelpRole, translated(kind->help));
        item->setData(kTileColorRole, colorOf(*kind));
        height += list->sizeHintForRow(list->count() - 1);
    }
    list->setFixedSize(kPickerWidth, height);
    list->setCurrentRow(0);
    QObject::connect(list, &QListWidget::itemEntered, list, qOverload<QListWidgetItem*>(&QListWidget::setCurrentItem));
    return list;
}

} // namespace

void showJointPicker(const Catalogue& catalogue, QWidget& parent, QPoint globalPosition,
                     std::function<void(const KindDescriptor&)> onChosen) {
    auto* menu = new QMenu(&parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const std::vector<const KindDescriptor*> kinds = kindsToOffer(catalogue);
    QListWidget* list = newKindList(kinds);
    auto* holder = new QWidgetAction(menu);
    holder->setDefaultWidget(list);
    menu->addAction(holder);
    const auto choose = [menu, kinds, &parent, onChosen = std::move(onChosen)](const QModelIndex& row) {
        // Some styles send both signals for one click.
        if (!menu->isVisible())
            return;
        menu->close();
        // Later, because the choice may open a dialog, and the list is still handling its event.
        QMetaObject::invokeMethod(
            &parent, [onChosen, kind = kinds.at(static_cast<size_t>(row.row()))] { onChosen(*kind); },
            Qt::QueuedConnection);
    };
    QObject::connect(list, &QListWidget::clicked, menu, choose);
    QObject::connect(list, &QListWidget::activated, menu, choose);
    menu->popup(globalPosition);
    list->setFocus();
}

} // namespace topple
