#pragma once

#include <QTreeWidgetItem>
#include <functional>
#include <optional>

namespace topple {

// A row whose icon is made when it first comes into sight. Its view needs uniform row heights, or it asks for all.
class LazyIconRow : public QTreeWidgetItem {
public:
    explicit LazyIconRow(std::function<QIcon()> makeIcon) : makeIcon_(std::move(makeIcon)) {}

    bool hasIcon() const { return icon_.has_value(); }

    void forgetIcon() {
        if (std::exchange(icon_, std::nullopt))
            emitDataChanged();
    }

    QVariant data(int column, int role) const override {
        if (column != 0 || role != Qt::DecorationRole)
            return QTreeWidgetItem::data(column, role);
        if (!icon_)
            icon_ = makeIcon_();
        return *icon_;
    }

private:
    std::function<QIcon()> makeIcon_;
    mutable std::optional<QIcon> icon_;
};

} // namespace topple
