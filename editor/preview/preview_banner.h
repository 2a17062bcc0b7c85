#pragma once

#include "editor/core/theme.h"

#include <QWidget>
#include <functional>

class QLabel;
class QToolButton;

namespace topple {

// A colored strip above the game, with a message and perhaps a link. Hidden until it has something to say.
class PreviewBanner : public QWidget {
    Q_OBJECT

public:
    PreviewBanner(const char* name, const char* icon, QColor Theme::* tone);

    // Without `follow` there is no link.
    void announce(const QString& message, const QString& linkText = {}, std::function<void()> follow = {});

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    const char* icon_;
    QColor Theme::* tone_;
    QLabel* message_;
    QToolButton* link_;
    std::function<void()> follow_;
};

} // namespace topple
