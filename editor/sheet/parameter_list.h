#pragma once

#include "eventsheets/references.h"

#include <QWidget>

class QScrollArea;
class QVBoxLayout;

namespace topple {

// A function's parameters, which can be added, changed, reordered and removed.
class ParameterList : public QWidget {
    Q_OBJECT

public:
    explicit ParameterList(const std::vector<Variable>& initial);

    std::vector<Variable> parameters() const;
    ParameterOrigins origins() const;
    bool areDefaultsValid() const;

signals:
    void changed();

private:
    class Line;

    Line& addLine(const Variable& parameter, std::optional<size_t> origin);
    void moveLine(Line* line, int by);
    void removeLine(Line* line);
    void arrangeLines();

    QList<Line*> lines_;
    QScrollArea* area_;
    QVBoxLayout* column_;
    QWidget* headings_;
    QWidget* advice_;
    QWidget* add_;
};

} // namespace topple
