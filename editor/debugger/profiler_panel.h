#pragma once

#include "model/check_project.h"

#include <QSplitter>

namespace topple {

class ProfileTree;
class Workspace;

// Where the time of a frame goes: its parts, and the slowest events. While it is in sight, sheets show theirs too.
class ProfilerPanel : public QSplitter {
    Q_OBJECT

public:
    explicit ProfilerPanel(Workspace& workspace);

private:
    void refresh();

    Workspace& workspace_;
    ProfileTree* parts_;
    ProfileTree* events_;
    std::vector<Place> places_; // Of the listed events.
};

} // namespace topple
