#pragma once

#include "engine/draw_list.h"
#include "player/desktop/image_store.h"

#include <QWidget>

namespace topple {

// Says what the lines of the physics overlay mean. Its samples are drawn by the overlay's own code.
class OverlayLegend : public QWidget {
    Q_OBJECT

public:
    OverlayLegend();

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Entry {
        QString name;
        DrawLayer sample;
    };

    // One for each entry, in as many rows as the width needs.
    std::vector<QRect> cells() const;

    std::vector<Entry> entries_;
    ImageStore noImages_;
};

} // namespace topple
