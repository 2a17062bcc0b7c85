#pragma once

#include "editor/debugger/report_tree.h"

namespace topple {

class Workspace;

// The running game's objects and their instances, for choosing. Its first row chooses nothing, and so the variables.
class RunningObjects : public ReportTree {
    Q_OBJECT

public:
    explicit RunningObjects(Workspace& workspace);

private:
    void refresh();
    void showChoice(bool revealsIt);
    void takeSelection();

    Workspace& workspace_;
    bool isShowing_ = false;
    std::vector<std::uint64_t> revealed_;
};

} // namespace topple
