#include "editor/start/start_page.h"

#include "editor/core/flat_style.h"
#include "editor/core/icons.h"
#include "editor/core/labels.h"
#include "editor/start/recent_projects.h"
#include "editor/start/start_cards.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace topple {
namespace {

constexpr int kCardGap = 14;
constexpr int kCardsWidth = 3 * 234 + 2 * kCardGap;

QLabel* newHeading(const QString& text, double scale = 1.2) {
    auto* label = new QLabel(text);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setWeight(QFont::DemiBold);
    label->setFont(font);
    return label;
}

QPushButton* newLargeButton(const char* id, const QIcon& icon, const QString& text) {
    auto* button = new QPushButton(icon, text);
    button->setObjectName(id);
    button->setMinimumHeight(38);
    button->setAutoDefault(true);
    return button;
}

} // namespace

StartPage::StartPage(const RecentProjects& recent, const QList<Example>& templates, const QList<Example>& examples)
    : recentList_(new QVBoxLayout) {
    setObjectName("start");
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    auto* content = new QWidget;
    auto* grid = new QGridLayout(content);
    grid->setContentsMargins(24, 20, 24, 20);
    grid->setVerticalSpacing(0);
    grid->addLayout(newBanner(), 1, 1, 1, 3);
    grid->setRowMinimumHeight(2, 24);
    grid->addWidget(newOwnProjectsColumn(), 3, 1);
    grid->setColumnMinimumWidth(2, 44);
    auto* cards = new QVBoxLayout;
    cards->setSpacing(26);
    cards->addLayout(newTemplatesRow(templates));
    cards->addLayout(newExamplesColumn(examples));
    grid->addLayout(cards, 3, 3);
    grid->setRowStretch(0, 2);
    grid->setRowStretch(4, 3);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(4, 1);
    setWidget(content);
    connect(&recent, &RecentProjects::changed, this, &StartPage::listRecent);
}

// Projects may have come and gone while another was open.
void StartPage::showEvent(QShowEvent* event) {
    listRecent();
    QScrollArea::showEvent(event);
}

QLayout* StartPage::newBanner() {
    auto* logo = new QLabel;
    logo->setPixmap(QIcon(":/logo/topple.svg").pixmap(QSize(72, 72), devicePixelRatioF()));
    auto* words = new QVBoxLayout;
    words->setSpacing(2);
    words->addWidget(newHeading("Topple", 2.4), 3, Qt::AlignBottom);
    words->addWidget(newMutedLabel(tr("Make physics games without programming."), Qt::AlignTop), 2);
    auto* banner = new QHBoxLayout;
    banner->setSpacing(16);
    banner->addWidget(logo);
    banner->addLayout(words, 1);
    return banner;
}

QWidget* StartPage::newOwnProjectsColumn() {
    QPushButton* create = newLargeButton("start.new", namedIcon("plus-lg", Qt::white), tr("New project"));
    create->setProperty(FlatStyle::kPrimary, true);
    QPushButton* open = newLargeButton("start.open", namedIcon("folder2-open"), tr("Open project…"));
    connect(create, &QPushButton::clicked, this, [this] { emit newRequested({}); });
    connect(open, &QPushButton::clicked, this, &StartPage::openRequested);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(create);
    buttons->addWidget(open);

    auto* widget = new QWidget;
    widget->setFixedWidth(340);
    auto* column = new QVBoxLayout(widget);
    column->setContentsMargins({});
    column->setSpacing(10);
    column->addWidget(newHeading(tr("Start")));
    column->addLayout(buttons);
    column->addSpacing(16);
    column->addWidget(newHeading(tr("Recent")));
    recentList_->setSpacing(6);
    column->addLayout(recentList_);
    column->addStretch();
    return widget;
}

QLayout* StartPage::newTemplatesRow(const QList<Example>& templates) {
    auto* row = new QHBoxLayout;
    row->setSpacing(kCardGap);
    row->setAlignment(Qt::AlignLeft);
    for (const Example& each : templates) {
        auto* card = new ExampleCard(each, (kCardsWidth - 3 * kCardGap) / 4, 0);
        connect(card, &ExampleCard::clicked, this, [this, folder = each.folder] { emit newRequested(folder); });
        row->addWidget(card);
    }
    auto* column = new QVBoxLayout;
    column->setSpacing(10);
    column->addWidget(newHeading(tr("New from a template")));
    column->addLayout(row);
    return column;
}

QLayout* StartPage::newExamplesColumn(const QList<Example>& examples) {
    constexpr int kCardsPerRow = 3;
    auto* cards = new QGridLayout;
    cards->setSpacing(kCardGap);
    for (int index = 0; index < examples.size(); ++index) {
        auto* card = new ExampleCard(examples[index], (kCardsWidth - 2 * kCardGap) / kCardsPerRow, 4);
        connect(card, &ExampleCard::clicked, this,
                [this, folder = examples[index].folder] { emit exampleChosen(folder); });
        cards->addWidget(card, index / kCardsPerRow, index % kCardsPerRow, Qt::AlignLeft);
    }
    auto* column = new QVBoxLayout;
    column->setSpacing(10);
    column->addWidget(newHeading(tr("Examples")));
    column->addLayout(cards);
    column->addWidget(newMutedLabel(examples.isEmpty()
                                        ? tr("No examples are installed.")
                                        : tr("An example opens as a copy, so change anything you like.")));
    column->addStretch();
    return column;
}

void StartPage::listRecent() {
    while (const std::unique_ptr<QLayoutItem> item{recentList_->takeAt(0)}) {
        item->widget()->hide();
        // Its own click may be what changed the list.
        item->widget()->deleteLater();
    }
    for (const QString& path : RecentProjects::paths()) {
        auto* card = new RecentCard(path);
        connect(card, &RecentCard::clicked, this, [this, path] { emit recentChosen(path); });
        recentList_->addWidget(card);
        card->show();
    }
    if (recentList_->count() == 0)
        recentList_->addWidget(newMutedLabel(tr("The projects that you save will be listed here.")));
}

} // namespace topple
