#pragma once

#include <QLabel>

namespace topple {

// Plain text that wraps, in a color that follows the theme.
class Note : public QLabel {
public:
    enum class Tone { Plain, Hint, Accent, Fault };

    explicit Note(Tone tone, const QString& text = {});

    void setTone(Tone tone);

    // Layouts ask these again and again, and shaping the text was most of what a selection cost.
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone tone_;
};

} // namespace topple
