#include "editor/instances/instance_rows.h"

#include "editor/core/icons.h"
#include "editor/core/labels.h"
#include "editor/core/theme.h"
#include "editor/layout/layer_list.h"
#include "editor/layout/layout_marks.h"

#include <QFont>
#include <ranges>
#include <unordered_map>

namespace topple {

void InstanceRows::refresh(const QString& search) {
    const Project& project = workspace_.project();
    if (picturedObjects_ != project.objects || !picturedFiles_.sharesWith(project.files)) {
        icons_.clear();
        picturedObjects_ = project.objects;
        picturedFiles_ = project.files;
    }
    const Layout* current = findById(project.layouts, workspace_.selection().currentLayout());
    Layout layout = current != nullptr ? Layout{.id = current->id, .layers = current->layers} : Layout();
    const auto areShared = [](const Shared<Layer>& a, const Shared<Layer>& b) { return a.sharesWith(b); };
    if (std::exchange(search_, search) == search && std::ranges::equal(layout.layers, layout_.layers, areShared))
        return;
    std::vector<Row> rows = rowsFor(layout, search);
    const bool areSame = std::ranges::equal(rows, rows_, {}, &Row::id, &Row::id);
    if (!areSame)
        beginResetModel();
    layout_ = std::move(layout);
    rows_ = std::move(rows);
    if (!areSame)
        endResetModel();
    else if (!rows_.empty())
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
}

std::vector<InstanceRows::Row> InstanceRows::rowsFor(const Layout& layout, const QString& search) const {
    std::unordered_map<std::string, bool> matches;
    const auto isFound = [&](const std::string& object) {
        const auto [known, isNew] = matches.try_emplace(object);
        if (isNew)
            known->second = toQt(object).contains(search, Qt::CaseInsensitive);
        return known->second;
    };
    std::vector<Row> rows;
    rows.reserve(rows_.size());
    for (const Shared<Layer>& layer : layout.layers) {
        for (const PlacedInstance& instance : layer->instances)
            if (search.isEmpty() || isFound(instance.object))
                rows.push_back({&*layer, &instance, instance.id});
        if (!rows.empty() && rows.back().layer == &*layer)
            rows.push_back({&*layer});
    }
    std::ranges::reverse(rows);
    return rows;
}

QItemSelection InstanceRows::rowsOf(const InstanceIds& ids) const {
    QItemSelection selection;
    const IsAmong isAmong(ids);
    const int count = ids.empty() ? 0 : rowCount();
    for (int row = 0; row < count; ++row) {
        const int first = row;
        while (row < count && isAmong(rowAt(row)))
            ++row;
        if (row > first)
            selection.append({index(first, 0), index(row - 1, ColumnCount - 1)});
    }
    return selection;
}

InstanceIds InstanceRows::idsIn(const QItemSelection& selection) const {
    std::set<InstanceId> ids;
    for (const QItemSelectionRange& range : selection)
        for (int row = range.top(); row <= range.bottom(); ++row)
            ids.insert(rowAt(row).id);
    ids.erase(InstanceId());
    return {ids.begin(), ids.end()};
}

int InstanceRows::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int InstanceRows::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant InstanceRows::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Row& row = rowAt(index.row());
    if (role == Qt::BackgroundRole && row.instance == nullptr)
        return theme().surface;
    if (index.column() == NameColumn)
        return nameData(row, role);
    if (row.instance == nullptr)
        return {};
    if (index.column() == LockColumn)
        return lockData(row, role);
    if (role == Qt::DisplayRole)
        return QStringLiteral("%1, %2")
            .arg(row.instance->position.x, 0, 'f', 0)
            .arg(row.instance->position.y, 0, 'f', 0);
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
    return role == Qt::ForegroundRole ? QVariant(theme().mutedText) : QVariant();
}

QVariant InstanceRows::nameData(const Row& row, int role) const {
    const std::string& name = row.instance != nullptr ? row.instance->object : row.layer->name;
    if (role == Qt::DisplayRole || role == Qt::ToolTipRole)
        return role == Qt::ToolTipRole ? plainTip(toQt(name)) : toQt(name);
    if (role == Qt::DecorationRole && row.instance != nullptr) {
        const auto [icon, isNew] = icons_.try_emplace(row.instance->object);
        if (isNew)
            icon->second = objectIcon(workspace_, row.instance->object);
        return icon->second;
    }
    if (role == Qt::FontRole && row.instance == nullptr) {
        QFont bold;
        bold.setBold(true);
        return bold;
    }
    return role == Qt::ForegroundRole && isHiddenInEditor(*row.layer) ? QVariant(theme().mutedText) : QVariant();
}

QVariant InstanceRows::lockData(const Row& row, int role) const {
    const bool hasOwnLock = isLocked(*row.instance);
    const bool isLockedByLayer = !hasOwnLock && isLocked(*row.layer);
    if (role == Qt::DecorationRole)
        return isLockedByLayer ? namedIcon(QStringLiteral("lock"), theme().mutedText) : lockIcon(hasOwnLock);
    if (role != Qt::ToolTipRole && role != Qt::AccessibleTextRole)
        return {};
    if (isLockedByLayer)
        return tr("Its layer is locked");
    return hasOwnLock ? tr("Unlock this instance") : tr("Lock this instance, so that clicks pass through it");
}

} // namespace topple
