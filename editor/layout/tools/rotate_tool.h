#pragma once

#include "editor/layout/handles.h"
#include "editor/layout/tools/placing_tool.h"

#include <QCoreApplication>

namespace topple {

// Turns one instance about its origin, or several about their middle.
class RotateTool final : public PlacingTool {
    Q_DECLARE_TR_FUNCTIONS(RotateTool)

public:
    RotateTool(LayoutScene& target, const Pointer& start) : PlacingTool(target, start), frame_(frameOf(instances)) {}

    void drag(const Pointer& pointer) override;
    QString hint() const override;
    bool scrollsAtEdges() const override { return false; }

private:
    Placement frame_;
    Degrees angle_ = 0;
};

} // namespace topple
