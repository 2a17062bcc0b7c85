#include "editor/animation/frame_strip.h"

#include "base/number_text.h"
#include "editor/animation/frame_import.h"
#include "editor/animation/frame_painting.h"
#include "editor/animation/ordered_list.h"
#include "editor/core/icons.h"
#include "editor/core/theme.h"

#include <QBoxLayout>
#include <QPainter>
#include <QPushButton>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QToolBar>

namespace topple {
namespace {

constexpr QSize kFrameCard{76, 88};

class FrameCardDelegate final : public QStyledItemDelegate {
public:
    FrameCardDelegate(const EditedAnimations& edited, QObject* parent) : QStyledItemDelegate(parent), edited_(edited) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return kFrameCard;
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const FramePlace place{edited_.place().animation, static_cast<size_t>(index.row())};
        const AnimationFrame* frame = frameAt(edited_.all(), place);
        if (frame == nullptr)
            return;
        const bool isPicked = place == edited_.place();
        const QRectF card = QRectF(option.rect).adjusted(3.5, 3.5, -2.5, -2.5);
        const QRectF caption(card.left() + 4, card.bottom() - 19, card.width() - 8, 18);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(isPicked ? QPen(theme().accent, 2) : QPen(theme().border));
        painter->setBrush(isPicked ? mixed(theme().surface, theme().accent, 0.15) : theme().surface);
        painter->drawRoundedRect(card, 4, 4);
        const Vec2 size = edited_.sizeOf(*frame);
        const QRectF picture = fittedWithin(card.adjusted(6, 6, -6, -21), {size.x, size.y});
        painter->fillRect(picture, QColor(kBehindFrames));
        paintFrame(*painter, picture, *frame, edited_.workspace());
        painter->setPen(isPicked ? theme().text : theme().mutedText);
        painter->drawText(
            caption, Qt::AlignCenter,
            option.fontMetrics.elidedText(index.data().toString(), Qt::ElideRight, qRound(caption.width())));
        painter->restore();
    }

private:
    const EditedAnimations& edited_;
};

QString captionOfFrame(const AnimationFrame& frame, qsizetype index) {
    QStringList parts{QString::number(index)};
    if (frame.duration != 1)
        parts << QChar(u'×') + toQt(roundedNumberText(frame.duration, 2));
    if (!frame.tag.empty())
        parts << toQt(frame.tag);
    return parts.join(u' ');
}

} // namespace

FrameStrip::FrameStrip(EditedAnimations& edited)
    : edited_(edited),
      list_(new OrderedList({[&edited](size_t index) { edited.pick({edited.place().animation, index}); },
                             [this](size_t to, GestureId gesture) { move(to, gesture); }})) {
    list_->setObjectName("frame-list");
    list_->setAccessibleName(tr("Frames"));
    list_->setFlow(QListView::LeftToRight);
    list_->setItemDelegate(new FrameCardDelegate(edited, list_));
    list_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    list_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setFixedHeight(kFrameCard.height() + list_->horizontalScrollBar()->sizeHint().height() + 4);
    addCommands();
    auto* line = new QHBoxLayout;
    line->setSpacing(6);
    line->addWidget(list_->newBar(tr("Frames")), 1);
    for (QWidget* button : newFrameAddingButtons(edited, QStringLiteral("frames")))
        line->addWidget(button);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addLayout(line);
    column->addWidget(list_);
    connect(&edited, &EditedAnimations::changed, this, &FrameStrip::refresh);
    refresh();
}

void FrameStrip::addCommands() {
    using Frames = std::vector<AnimationFrame>;
    earlier_ = list_->addListCommand({"frame.earlier", tr("Move earlier"), "arrow-left", {Qt::ALT | Qt::Key_Left}},
                                     [this] { move(edited_.place().frame - 1, {}); });
    later_ = list_->addListCommand({"frame.later", tr("Move later"), "arrow-right", {Qt::ALT | Qt::Key_Right}},
                                   [this] { move(edited_.place().frame + 1, {}); });
    list_->addListCommand({"frame.reverse", tr("Reverse the frames"), "arrow-left-right"}, [this] {
        edited_.applyToFrames(
            tr("Reverse the frames"),
            [](Project& /*draft*/, Frames& frames) { std::reverse(frames.begin(), frames.end()); },
            edited_.animation().frames.size() - 1 - edited_.place().frame);
    });
    list_->addListCommand({"frame.duplicate", tr("Duplicate frame"), "files", {Qt::CTRL | Qt::Key_D}}, [this] {
        const size_t index = edited_.place().frame;
        const auto duplicate = [index](Project& /*draft*/, Frames& frames) {
            frames.insert(frames.begin() + static_cast<std::ptrdiff_t>(index), AnimationFrame(frames.at(index)));
        };
        edited_.applyToFrames(tr("Duplicate frame"), duplicate, index + 1);
    });
    list_->addListCommand({"frame.delete", tr("Delete frame"), "trash", {Qt::Key_Delete}}, [this] {
        const size_t index = edited_.place().frame;
        const auto remove = [index](Animations& animations, size_t animation) {
            Frames& frames = animations.at(animation).frames;
            frames.erase(frames.begin() + static_cast<std::ptrdiff_t>(index));
        };
        edited_.applyRemoval(tr("Delete frame"), remove, edited_.place());
    });
}

void FrameStrip::move(size_t to, GestureId gesture) {
    const auto edit = [from = edited_.place().frame, to](Project& /*draft*/, std::vector<AnimationFrame>& frames) {
        moveWithin(frames, from, to);
    };
    edited_.applyToFrames(tr("Reorder frames"), edit, to, gesture);
}

void FrameStrip::refresh() {
    const std::vector<AnimationFrame>& frames = edited_.animation().frames;
    QStringList captions;
    for (const AnimationFrame& frame : frames)
        captions << captionOfFrame(frame, captions.size());
    const size_t picked = edited_.place().frame;
    list_->showItems(captions, picked);
    for (QAction* action : list_->actions())
        action->setEnabled(!frames.empty());
    earlier_->setEnabled(picked > 0);
    later_->setEnabled(picked + 1 < frames.size());
}

std::array<QWidget*, 3> newFrameAddingButtons(EditedAnimations& edited, const QString& prefix) {
    auto* clear = new QPushButton(namedIcon(QStringLiteral("plus-lg")), FrameStrip::tr("New frame"));
    clear->setObjectName(prefix + ".add-clear");
    clear->setToolTip(FrameStrip::tr("Adds an empty frame to draw on (Ctrl+N)"));
    clear->setAutoDefault(false);
    QObject::connect(clear, &QPushButton::clicked, clear, [&edited] { addClearFrame(edited); });
    auto* images = new QPushButton(namedIcon(QStringLiteral("images")), FrameStrip::tr("Add images…"));
    images->setObjectName(prefix + ".add-images");
    images->setToolTip(FrameStrip::tr("Each image becomes a frame."));
    images->setAutoDefault(false);
    QObject::connect(images, &QPushButton::clicked, images, [&edited, images] {
        addImagesAsFrames(edited, askForImages(edited.workspace(), images->window(), true));
    });
    auto* sheet = new QPushButton(namedIcon(QStringLiteral("grid-3x3-gap")), FrameStrip::tr("Slice a sheet…"));
    sheet->setObjectName(prefix + ".slice-sheet");
    sheet->setToolTip(FrameStrip::tr("Cuts frames from a sprite sheet: one image that holds them all."));
    sheet->setAutoDefault(false);
    QObject::connect(sheet, &QPushButton::clicked, sheet, [&edited, sheet] { addFramesFromSheet(edited, *sheet); });
    return {clear, images, sheet};
}

} // namespace topple
