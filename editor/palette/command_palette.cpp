#include "editor/palette/command_palette.h"

#include "editor/core/icons.h"
#include "editor/core/labels.h"
#include "editor/core/theme.h"
#include "editor/palette/fuzzy_match.h"
#include "editor/tree/lazy_icon_row.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QVBoxLayout>

namespace topple {
namespace {

enum PaletteColumn { EntryColumn, DetailColumn, ShortcutColumn, PaletteColumnCount };

constexpr size_t kMostPaletteRows = 300;

// A match that needs the detail, as "theme dark" does, comes after those that do not.
std::optional<int> scoreOfEntry(const QString& query, const PaletteEntry& entry) {
    if (const std::optional<int> score = fuzzyScore(query, entry.text))
        return score;
    const std::optional<int> score = fuzzyScore(query, entry.text + u' ' + entry.detail);
    return score ? std::optional(*score * 2 / 3) : std::nullopt;
}

QTreeWidgetItem* newPaletteRow(const PaletteEntry& entry) {
    auto* row = new LazyIconRow([&entry] {
        const QIcon icon = entry.icon();
        return icon.isNull() ? namedIcon("dot", theme().mutedText) : icon;
    });
    row->setText(EntryColumn, entry.text);
    row->setText(DetailColumn, entry.detail);
    row->setText(ShortcutColumn, entry.shortcut);
    row->setForeground(DetailColumn, theme().mutedText);
    row->setTextAlignment(ShortcutColumn, Qt::AlignRight | Qt::AlignVCenter);
    return row;
}

} // namespace

CommandPalette::CommandPalette(std::vector<PaletteEntry> entries, QWidget& window)
    : QFrame(&window, Qt::Popup),
      entries_(std::move(entries)),
      search_(new QLineEdit),
      list_(new QTreeWidget),
      noMatch_(newMutedLabel(tr("Nothing matches. Try fewer letters, or another word."), Qt::AlignCenter)) {
    setObjectName("palette");
    setAttribute(Qt::WA_DeleteOnClose);
    setFrameShape(QFrame::Box);
    setForegroundRole(QPalette::Link);
    search_->setObjectName("palette.search");
    search_->setPlaceholderText(tr("Type a command, or the name of a layout, sheet, object, function or group"));
    search_->setAccessibleName(search_->placeholderText());
    search_->installEventFilter(this);
    list_->setObjectName("palette.list");
    list_->setColumnCount(PaletteColumnCount);
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->setFocusPolicy(Qt::NoFocus);
    list_->setFrameShape(QFrame::NoFrame);
    list_->viewport()->setBackgroundRole(QPalette::Window);
    const int line = fontMetrics().height();
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(EntryColumn, QHeaderView::Stretch);
    list_->header()->resizeSection(DetailColumn, 10 * line);
    list_->header()->resizeSection(ShortcutColumn, 8 * line);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 8, 8, 8);
    column->addWidget(search_);
    column->addWidget(list_, 1);
    column->addWidget(noMatch_, 1);
    connect(search_, &QLineEdit::textChanged, this, &CommandPalette::showMatches);
    connect(list_, &QTreeWidget::clicked, this, &CommandPalette::runCurrent);
    showMatches();

    resize(QSize(42 * line, 25 * line).boundedTo(window.size()));
    move(window.mapToGlobal(QPoint((window.width() - width()) / 2, 3 * line)));
    search_->setFocus();
}

bool CommandPalette::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress)
        return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        runCurrent();
        return true;
    }
    if (key != Qt::Key_Up && key != Qt::Key_Down && key != Qt::Key_PageUp && key != Qt::Key_PageDown)
        return false;
    QKeyEvent forwarded(QEvent::KeyPress, key, Qt::NoModifier);
    QCoreApplication::sendEvent(list_, &forwarded);
    return true;
}

void CommandPalette::showMatches() {
    std::vector<std::pair<int, const PaletteEntry*>> matches;
    for (const PaletteEntry& entry : entries_)
        if (const std::optional<int> score = scoreOfEntry(search_->text(), entry))
            matches.emplace_back(*score, &entry);
    std::stable_sort(matches.begin(), matches.end(), [](const auto& a, const auto& b) { return a.first > b.first; });
    matches.resize(std::min(matches.size(), kMostPaletteRows));

    list_->clear();
    shown_.clear();
    QList<QTreeWidgetItem*> rows;
    for (const auto& [score, entry] : matches) {
        shown_.push_back(entry);
        rows.push_back(newPaletteRow(*entry));
    }
    list_->addTopLevelItems(rows);
    list_->setCurrentItem(rows.value(0));
    list_->setHidden(rows.isEmpty());
    noMatch_->setHidden(!rows.isEmpty());
}

// Only once the palette is gone and the keyboard is back where it was, as for a command from a menu.
void CommandPalette::runCurrent() {
    const int row = list_->currentIndex().row();
    if (row < 0)
        return;
    QMetaObject::invokeMethod(parent(), shown_[static_cast<size_t>(row)]->run, Qt::QueuedConnection);
    close();
}

} // namespace topple
