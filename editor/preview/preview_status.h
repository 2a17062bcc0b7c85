#pragma once

#include <QWidget>
#include <optional>

namespace topple {

// The end of the preview's tool bar: where the keyboard is, and which frame is shown.
class PreviewStatus : public QWidget {
    Q_OBJECT

public:
    enum class Keyboard { NoGame, InGame, Elsewhere };

    PreviewStatus();

    void setKeyboard(Keyboard keyboard);
    // With nothing, no frame is shown.
    void setFrame(std::optional<std::uint64_t> frame, bool isPaused);

    QString keyboardText() const;
    const QString& frameText() const { return frameText_; }
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Keyboard keyboard_ = Keyboard::NoGame;
    QString frameText_;
    bool isPaused_ = false;
};

} // namespace topple
