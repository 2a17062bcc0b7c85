#pragma once

#include <QLabel>

namespace topple {

// Plain text that wraps, in a color that follows the theme.
class Note : public QLabel {
public:
    enum class Tone { Plain, Hint, Accent, Fault };

    explicit Note(Tone tone, const QString& text = {});

    void setTone(Tone tone);

    // As it is painted. A word that is wider than the note makes the letters a little smaller, and only then is cut.
    struct Lettering {
        QString text;
        QFont font;
    };
    Lettering lettering() const;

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
