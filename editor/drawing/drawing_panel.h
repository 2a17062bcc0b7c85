#pragma once

#include "editor/core/commands.h"
#include "editor/drawing/pixel_canvas.h"

class QBoxLayout;
class QLabel;
class QSlider;
class QToolBar;

namespace topple {

class ColorButton;
class Note;
class Swatches;

// The tools and colors for a canvas, and a bar with the commands for its whole picture.
class DrawingPanel final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(DrawingPanel)

public:
    // The keys work anywhere in `dialog`.
    DrawingPanel(PixelCanvas& canvas, QWidget& dialog);

    // For the dialog to place above the canvas.
    QWidget* bar() const;
    // Shows or hides both. While they are hidden, the keys do nothing.
    void setActive(bool isActive);

private:
    struct Slider {
        QSlider* slider = nullptr;
        QLabel* value = nullptr;
    };

    QAction* add(const Command& command, std::function<void()> run);
    QAction* addSwitch(const Command& command, bool& (*flag)(DrawingOptions&));
    void addTools();
    void addBrushOptions();
    void addColors();
    void addPictureCommands();
    Slider addSlider(const char* name, const QString& label, int most, const std::function<void(int)>& set);
    void refresh();

    PixelCanvas& canvas_;
    QWidget& dialog_;
    QBoxLayout* column_;
    QToolBar* bar_;
    QList<QAction*> commands_;
    std::map<PixelTool, QAction*> tools_;
    std::vector<std::pair<QAction*, bool& (*)(DrawingOptions&)>> switches_;
    QAction* resize_ = nullptr;
    QAction* onionSkin_ = nullptr;
    Slider size_;
    Slider opacity_;
    ColorButton* color_ = nullptr;
    Swatches* palette_ = nullptr;
    Swatches* recent_ = nullptr;
    Note* caution_;
};

} // namespace topple
