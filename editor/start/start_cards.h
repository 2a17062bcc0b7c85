#pragma once

#include "editor/start/examples.h"

#include <QAbstractButton>

namespace topple {

// A button that is a rounded card, and lights up under the pointer or with the keyboard.
class StartCard : public QAbstractButton {
    Q_OBJECT

public:
    explicit StartCard(const QString& title);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    virtual void paintContent(QPainter& painter) const = 0;
    void paintTitle(QPainter& painter, const QRect& line, const QColor& color) const;

private:
    QString title_;
};

class ExampleCard : public StartCard {
    Q_OBJECT

public:
    // With no lines for the description, it is only the tool tip.
    ExampleCard(const Example& example, int width, int descriptionLines);

protected:
    void paintContent(QPainter& painter) const override;

private:
    QString description_;
    QImage thumbnail_;
    const char* standIn_; // The icon that is shown when there is no thumbnail.
};

class RecentCard : public StartCard {
    Q_OBJECT

public:
    explicit RecentCard(const QString& path);

protected:
    void paintContent(QPainter& painter) const override;

private:
    bool isMissing_;
    QString whereabouts_;
};

} // namespace topple
