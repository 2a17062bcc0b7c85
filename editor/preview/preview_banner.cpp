#include "editor/preview/preview_banner.h"

#include "editor/core/icons.h"
#include "editor/core/labels.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

namespace topple {
namespace {

constexpr int kBannerIconSide = 16;
constexpr int kBannerMargin = 12;
constexpr qsizetype kLongestBannerText = 400; // A message may quote a text of any length.

} // namespace

PreviewBanner::PreviewBanner(const char* name, const char* icon, QColor Theme::* tone)
    : icon_(icon), tone_(tone), message_(new QLabel), link_(new QToolButton) {
    setObjectName(name);
    message_->setObjectName("message");
    message_->setTextFormat(Qt::PlainText);
    message_->setWordWrap(true);
    message_->setMinimumWidth(1);

    link_->setObjectName("link");
    link_->setIcon(namedIcon(QStringLiteral("box-arrow-in-right")));
    link_->setCursor(Qt::PointingHandCursor);
    QFont linkFont = link_->font();
    linkFont.setUnderline(true);
    link_->setFont(linkFont);
    // By a copy, since following the link may change the banner.
    connect(link_, &QToolButton::clicked, this, [this] {
        const auto follow = follow_;
        follow();
    });

    auto* dismiss = new QToolButton;
    dismiss->setObjectName("dismiss");
    dismiss->setIcon(namedIcon(QStringLiteral("x")));
    dismiss->setToolTip(tr("Hide this message"));
    connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(kBannerMargin + kBannerIconSide + 8, 4, 4, 4);
    row->addWidget(message_, 1);
    for (QToolButton* button : {link_, dismiss}) {
        button->setAutoRaise(true);
        button->setFocusPolicy(Qt::TabFocus); // A click leaves the keyboard with the game.
        row->addWidget(button);
    }
    hide();
}

void PreviewBanner::announce(const QString& message, const QString& linkText, std::function<void()> follow) {
    message_->setText(message.size() > kLongestBannerText ? message.left(kLongestBannerText) + u'…' : message);
    follow_ = std::move(follow);
    link_->setText(withoutMnemonics(linkText));
    link_->setToolTip(plainTip(linkText));
    link_->setVisible(follow_ != nullptr);
    show();
}

// Beside a sheet, the message needs all the room.
void PreviewBanner::resizeEvent(QResizeEvent* /*event*/) {
    constexpr int kRoomyWidth = 600;
    link_->setToolButtonStyle(width() < kRoomyWidth ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextOnly);
}

void PreviewBanner::paintEvent(QPaintEvent* /*event*/) {
    const QColor tone = theme().*tone_;
    QPainter painter(this);
    painter.fillRect(rect(), theme().window);
    painter.setOpacity(0.16);
    painter.fillRect(rect().adjusted(0, 0, 0, -1), tone);
    painter.setOpacity(1);
    namedIcon(icon_, tone)
        .paint(&painter, kBannerMargin, (height() - kBannerIconSide) / 2, kBannerIconSide, kBannerIconSide);
}

} // namespace topple
