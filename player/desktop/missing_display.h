#pragma once

#include <QApplication>
#include <memory>

namespace topple {

// Where Qt finds no display, it aborts with advice to reinstall the program. This prints `advice` after the program's
// name, and exits with status 2.
std::unique_ptr<QApplication> startApplication(char** argv, const char* program, const char* advice);

} // namespace topple
