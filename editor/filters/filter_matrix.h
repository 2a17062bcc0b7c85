#pragma once

#include "editor/filters/filter_pair.h"

#include <QTableWidget>

namespace topple {

// Every filter against every other. Its cells share out the room that there is, and scroll once they are small.
class FilterMatrix : public QTableWidget {
    Q_OBJECT

public:
    FilterMatrix();

    // The names of the one at `edited` stand out.
    void showFilters(std::vector<NamedFilter> filters, int edited);
    const NamedFilter& filterAt(int index) const { return filters_.at(static_cast<size_t>(index)); }
    // The cell under the pointer, or else the current one.
    QModelIndex pairOfInterest() const;

signals:
    void interestChanged();
    void filterChosen(int index);

protected:
    void resizeEvent(QResizeEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void fitCells();
    void hover(const QModelIndex& cell);

    std::vector<NamedFilter> filters_;
    int edited_ = -1;
    QPersistentModelIndex hovered_;
};

} // namespace topple
