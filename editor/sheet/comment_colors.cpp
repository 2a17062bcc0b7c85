#include "editor/sheet/comment_colors.h"

#include "editor/core/theme.h"

#include <QCoreApplication>

namespace topple {

std::vector<CommentColor> commentColors() {
    return {{"", QCoreApplication::translate("CommentColors", "Yellow")},
            {"green", QCoreApplication::translate("CommentColors", "Green")},
            {"blue", QCoreApplication::translate("CommentColors", "Blue")},
            {"purple", QCoreApplication::translate("CommentColors", "Purple")},
            {"red", QCoreApplication::translate("CommentColors", "Red")},
            {"gray", QCoreApplication::translate("CommentColors", "Gray")}};
}

QColor commentInk(const std::string& name) {
    if (name == "green")
        return theme().success;
    if (name == "blue")
        return theme().accent;
    if (name == "purple")
        return theme().nameSyntax;
    if (name == "red")
        return theme().error;
    return name == "gray" ? theme().mutedText : theme().warning;
}

QColor commentFill(const std::string& name) {
    const QColor ink = commentInk(name);
    return ink == theme().warning ? theme().comment : mixed(theme().raised, ink, 0.26);
}

} // namespace topple
