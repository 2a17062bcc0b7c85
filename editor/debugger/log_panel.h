#pragma once

#include "editor/debugger/report_tree.h"
#include "engine/game.h"

#include <QTimer>
#include <deque>

namespace topple {

class Workspace;

// What the latest game has logged, and its warnings. A double-click leads to the event.
class LogPanel : public ReportTree {
    Q_OBJECT

public:
    explicit LogPanel(Workspace& workspace);

signals:
    // For the first text that a game logs.
    void wanted();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Entry {
        GameNotice notice;
        std::uint64_t frame = 0;
    };

    void add(const GameNotice& notice, std::uint64_t frame);
    void listNewEntries();
    void forget();

    std::deque<Entry> new_;
    std::deque<Place> places_; // One for each row.
    bool hasLogged_ = false;
    QTimer listing_;
};

} // namespace topple
