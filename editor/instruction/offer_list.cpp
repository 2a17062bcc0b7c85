#include "editor/instruction/offer_list.h"

#include "editor/core/icons.h"
#include "editor/core/qt_text.h"
#include "editor/core/theme.h"
#include "editor/core/workspace.h"
#include "editor/instruction/late_icon.h"

#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace topple {
namespace {

// How many such items stand side by side; 0 for an object's tile.
constexpr int kColumnsRole = Qt::UserRole;
// Shown quietly at the right.
constexpr int kAsideRole = Qt::UserRole + 1;
constexpr int kUnusableRole = Qt::UserRole + 2;

class OfferDelegate : public QStyledItemDelegate {
public:
    explicit OfferDelegate(QListView& list) : QStyledItemDelegate(&list), list_(list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const int columns = index.data(kColumnsRole).toInt();
        const int line = option.fontMetrics.height();
        if (columns == 0)
            return {line * 6, line + 72};
        // The scroll bar's room is always kept free: the need for it must not change the widths.
        const int room = list_.maximumViewportSize().width() - list_.verticalScrollBar()->sizeHint().width();
        return {(room - 8) / columns, line + (isHeading(index) ? 18 : 10)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (isHeading(index))
            paintHeading(*painter, option, index.data().toString());
        else
            paintOffer(*painter, option, index);
        painter->restore();
    }

private:
    static bool isHeading(const QModelIndex& index) { return !index.flags().testFlag(Qt::ItemIsEnabled); }

    static void paintHeading(QPainter& painter, const QStyleOptionViewItem& option, const QString& text) {
        QFont font = option.font;
        font.setBold(true);
        painter.setFont(font);
        painter.setPen(theme().mutedText);
        const QRect box = option.rect.adjusted(10, 8, -10, 0);
        QRect used;
        painter.drawText(box, Qt::AlignVCenter, text, &used);
        painter.fillRect(QRect(QPoint(used.right() + 10, box.center().y()), QPoint(box.right(), box.center().y())),
                         theme().border);
    }

    static void paintOffer(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index) {
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        if (isSelected || option.state.testFlag(QStyle::State_MouseOver)) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(isSelected ? mixed(theme().raised, theme().accent, 0.34)
                                        : mixed(theme().raised, theme().text, 0.07));
            painter.drawRoundedRect(option.rect.adjusted(3, 1, -3, -1), 4, 4);
        }
        painter.setOpacity(index.data(kUnusableRole).toBool() ? 0.45 : 1);
        const bool isTile = index.data(kColumnsRole).toInt() == 0;
        const QRect& box = option.rect;
        index.data(Qt::DecorationRole)
            .value<QIcon>()
            .paint(&painter, isTile ? QRect(box.center().x() - 21, box.top() + 12, 44, 44)
                                    : QRect(box.left() + 10, box.center().y() - 7, 16, 16));
        const QRect label = isTile ? box.adjusted(6, 60, -6, -6) : box.adjusted(32, 0, -10, 0);
        painter.setFont(option.font);
        painter.setPen(theme().text);
        painter.drawText(label, isTile ? Qt::AlignCenter : Qt::AlignVCenter,
                         option.fontMetrics.elidedText(index.data().toString(), Qt::ElideRight, label.width()));
        painter.setPen(theme().mutedText);
        painter.drawText(label, Qt::AlignVCenter | Qt::AlignRight, index.data(kAsideRole).toString());
    }

    const QListView& list_;
};

QIcon roleIcon(const InstructionDescriptor& descriptor) {
    if (descriptor.looksLikeTrigger())
        return namedIcon(QStringLiteral("lightning-charge-fill"), theme().success);
    if (descriptor.role == InstructionRole::Loop)
        return namedIcon(QStringLiteral("arrow-repeat"), theme().success);
    return namedIcon(QStringLiteral("dot"), theme().mutedText);
}

} // namespace

OfferList::OfferList(Workspace& workspace, OfferTest isUsable) : workspace_(workspace), isUsable_(std::move(isUsable)) {
    setObjectName(QStringLiteral("instruction.offers"));
    setItemDelegate(new OfferDelegate(*this));
    setFocusPolicy(Qt::NoFocus);
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);
}

void OfferList::startOver() {
    offers_.clear();
    clear();
    scrollToTop();
}

QListWidgetItem& OfferList::addOffer(const Offer& offer, const QIcon& icon, const QString& text, int columns) {
    offers_[count()] = offer;
    auto* item = new QListWidgetItem(icon, text);
    item->setData(kColumnsRole, columns);
    if (offer.descriptor != nullptr && !isUsable_(offer)) {
        item->setData(kUnusableRole, true);
        item->setToolTip(tr("This cannot be used here."));
        item->setData(Qt::AccessibleDescriptionRole, item->toolTip());
    }
    addItem(item);
    if (offers_.size() == 1)
        setCurrentItem(item);
    return *item;
}

const QIcon& OfferList::pictureOf(const std::string& object) {
    const auto [found, isNew] = pictures_.try_emplace(object);
    if (isNew)
        found->second = lateObjectIcon(workspace_, object);
    return found->second;
}

void OfferList::showObjects(const std::vector<Offer>& offers) {
    startOver();
    for (const Offer& offer : offers)
        addOffer(offer, pictureOf(offer.object), toQt(offer.object), 0);
}

void OfferList::showByHeading(const std::vector<Offer>& offers) {
    startOver();
    for (size_t index = 0; index < offers.size(); ++index) {
        const Offer& offer = offers[index];
        if (index == 0 || offer.heading() != offers[index - 1].heading()) {
            auto* heading = new QListWidgetItem(offer.heading());
            heading->setFlags(Qt::NoItemFlags);
            heading->setData(kColumnsRole, 1);
            addItem(heading);
        }
        addOffer(offer, roleIcon(*offer.descriptor), translated(offer.descriptor->name), 3);
    }
}

void OfferList::showMatches(const std::vector<Offer>& offers) {
    startOver();
    for (const Offer& offer : offers) {
        const QString object = toQt(offer.object);
        if (offer.descriptor == nullptr)
            addOffer(offer, pictureOf(offer.object), object, 1)
                .setData(kAsideRole,
                         findNamed(workspace_.symbols().objects, offer.object)->isFamily ? tr("Family") : tr("Object"));
        else
            addOffer(offer, pictureOf(offer.object),
                     QStringLiteral("%1 · %2").arg(object, translated(offer.descriptor->name)), 1)
                .setData(kAsideRole, offer.heading());
    }
}

void OfferList::setCurrentOffer(const Offer& offer) {
    for (const auto& [row, listed] : offers_)
        if (listed == offer)
            setCurrentRow(row);
}

std::optional<Offer> OfferList::currentOffer() const {
    const auto found = offers_.find(currentRow());
    return found != offers_.end() ? std::optional(found->second) : std::nullopt;
}

std::vector<int> OfferList::headingRows() const {
    std::vector<int> rows;
    for (int row = 0; row < count(); ++row)
        if (!offers_.contains(row))
            rows.push_back(row);
    return rows;
}

void OfferList::paintEvent(QPaintEvent* event) {
    QListWidget::paintEvent(event);
    if (count() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(theme().mutedText);
    painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap,
                     tr("Nothing matches. Try fewer or shorter words."));
}

} // namespace topple
