#pragma once

#include <QString>
#include <string>

namespace topple {

// What is printed on the key that files call by this name, in the editor's language.
QString keyLabel(const std::string& name);

} // namespace topple
