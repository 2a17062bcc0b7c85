#pragma once

#include <QColor>
#include <QString>
#include <string>
#include <vector>

// A comment's color is saved as a name, so that it suits both themes. A name that is not known gives the usual color.
namespace topple {

struct CommentColor {
    std::string name;
    QString label;
};

// The usual one first.
std::vector<CommentColor> commentColors();
// For its mark.
QColor commentInk(const std::string& name);
// Behind its text.
QColor commentFill(const std::string& name);

} // namespace topple
