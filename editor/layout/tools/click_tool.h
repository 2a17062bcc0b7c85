#pragma once

#include "editor/layout/tools/canvas_tool.h"

#include <functional>

namespace topple {

// Does one thing when the button comes up, whether or not the mouse has moved.
class ClickTool final : public CanvasTool {
public:
    explicit ClickTool(std::function<void()> run) : run_(std::move(run)) {}

    void drag(const Pointer& /*pointer*/) override {}
    void click() override { run_(); }
    void finish() override { run_(); }
    void cancel() override {}

private:
    std::function<void()> run_;
};

} // namespace topple
