#pragma once

#include <QIcon>

namespace topple {

class Workspace;

inline constexpr const char* kLayoutIcon = "easel2";
inline constexpr const char* kSheetIcon = "card-list";
inline constexpr const char* kFamilyIcon = "diagram-3";

// A Bootstrap icon, such as "play-fill". Without a color it follows the theme's text.
QIcon namedIcon(const QString& name, const QColor& color = {});

// An object as it looks in the game, or the icon of a family, an array or System. A question mark for an unknown name.
QIcon objectIcon(Workspace& workspace, const std::string& objectName);

} // namespace topple
