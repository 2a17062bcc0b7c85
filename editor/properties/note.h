#pragma once

#include <QLabel>

namespace topple {

// Plain text that wraps, in a color that follows the theme.
class Note : public QLabel {
public:
    enum class Tone { Hint, Fault };

    explicit Note(Tone tone, const QString& text = {});

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone tone_;
};

} // namespace topple
