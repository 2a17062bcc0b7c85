#pragma once

#include "importer/construct_import.h"

class QWidget;

namespace topple {

// Off the editor's thread, with progress and Cancel. Nothing if it was canceled.
std::optional<Result<ImportedProject>> importWithProgress(QWidget& window, const Path& source,
                                                          const Catalogue& catalogue);
// Returns at once.
void showImportReport(QWidget& window, const ImportReport& report);

} // namespace topple
