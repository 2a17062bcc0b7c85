#include "editor/core/kind_list.h"

#include "base/text.h"
#include "editor/core/icons.h"
#include "editor/core/qt_text.h"
#include "editor/core/theme.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QScrollBar>
#include <QVBoxLayout>

namespace topple {
namespace {

constexpr int kKindColumnWidth = 168;
constexpr int kKindRowHeight = 29;

bool holdsEveryWord(const QString& text, const QStringList& words) {
    return std::all_of(words.begin(), words.end(),
                       [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

// Higher is better, and 0 is no match. The id counts too, so that "moveto" and an English name find it.
int matchOfKind(const KindDescriptor& kind, const QStringList& words) {
    const QString name = translated(kind.name);
    const QString names = name + u' ' + toQt(kind.id);
    if (holdsEveryWord(names, words))
        return name.startsWith(words.value(0), Qt::CaseInsensitive) ? 3 : 2;
    return holdsEveryWord(QStringList{names, translated(kind.category), translated(kind.help)}.join(u' '), words) ? 1
                                                                                                                  : 0;
}

std::vector<const KindDescriptor*> kindsByCategory(const Catalogue& catalogue, KindRole role,
                                                   std::string_view favorite) {
    std::vector<const KindDescriptor*> kinds;
    for (const KindDescriptor& kind : catalogue.kinds)
        if (kind.role == role)
            kinds.insert(sameName(kind.id, favorite) ? kinds.begin() : kinds.end(), &kind);
    for (auto next = kinds.begin(); next != kinds.end();) {
        const std::string_view category = (*next)->category.english;
        next = std::stable_partition(next, kinds.end(),
                                     [&](const KindDescriptor* kind) { return kind->category.english == category; });
    }
    return kinds;
}

} // namespace

KindList::KindList(const Catalogue& catalogue, KindRole role, std::string_view favorite, int columns,
                   const QString& name)
    : kinds_(kindsByCategory(catalogue, role, favorite)),
      columns_(columns),
      search_(new QLineEdit),
      list_(new QListWidget) {
    search_->setObjectName(name + ".search");
    search_->setPlaceholderText(tr("Search"));
    search_->setClearButtonEnabled(true);
    search_->addAction(namedIcon("search"), QLineEdit::LeadingPosition);
    search_->installEventFilter(this);
    setFocusProxy(search_);

    list_->setObjectName(name);
    list_->setIconSize({18, 18});
    list_->setFlow(QListView::LeftToRight);
    list_->setWrapping(true);
    list_->setResizeMode(QListView::Adjust);
    list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setFixedWidth(columns * kKindColumnWidth + list_->verticalScrollBar()->sizeHint().width() + 12);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addWidget(search_);
    column->addWidget(list_, 1);
    setFixedWidth(list_->width());

    showMatches();
    connect(search_, &QLineEdit::textChanged, this, &KindList::showMatches);
    connect(list_, &QListWidget::currentRowChanged, this, &KindList::choiceChanged);
    connect(list_, &QListWidget::itemClicked, this, &KindList::clicked);
    connect(list_, &QListWidget::itemDoubleClicked, this, &KindList::doubleClicked);
}

const KindDescriptor* KindList::chosen() const {
    const int row = list_->currentRow();
    return row >= 0 ? rows_[static_cast<size_t>(row)] : nullptr;
}

bool KindList::eventFilter(QObject* /*watched*/, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Up && key != Qt::Key_Down)
        return false;
    stepChoice(key == Qt::Key_Up ? -1 : 1);
    return true;
}

void KindList::showMatches() {
    const QStringList words = search_->text().split(u' ', Qt::SkipEmptyParts);
    QSignalBlocker silence(this);
    list_->clear();
    rows_.clear();
    int best = 0;
    std::optional<QString> heading;
    for (const KindDescriptor* kind : kinds_) {
        const int match = matchOfKind(*kind, words);
        if (match == 0)
            continue;
        const QString category = *kind->category.english != 0 ? translated(kind->category) : tr("Other");
        if (std::exchange(heading, category) != category)
            addRow(nullptr, category);
        addRow(kind, translated(kind->name));
        if (match > best)
            list_->setCurrentRow(list_->count() - 1);
        best = std::max(best, match);
    }
    if (rows_.empty())
        addRow(nullptr, tr("Nothing matches. Try another word."));
    silence.unblock();
    emit choiceChanged();
}

void KindList::addRow(const KindDescriptor* kind, const QString& text) {
    rows_.push_back(kind);
    auto* item = new QListWidgetItem(text, list_);
    item->setSizeHint({kKindColumnWidth * (kind != nullptr ? 1 : columns_), kKindRowHeight});
    if (kind != nullptr) {
        item->setIcon(namedIcon(toQt(kind->icon)));
        item->setToolTip(QStringLiteral("<p>%1</p>").arg(translated(kind->help).toHtmlEscaped()));
        return;
    }
    QFont bold = font();
    bold.setBold(true);
    item->setFont(bold);
    item->setForeground(theme().mutedText);
    item->setTextAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    item->setFlags(Qt::NoItemFlags);
}

void KindList::stepChoice(int step) {
    for (int row = list_->currentRow() + step; row >= 0 && row < list_->count(); row += step) {
        if (rows_[static_cast<size_t>(row)] != nullptr) {
            list_->setCurrentRow(row);
            return;
        }
    }
}

} // namespace topple
