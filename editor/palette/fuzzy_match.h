#pragma once

#include <QString>
#include <optional>

namespace topple {

// Higher for a closer match. Nothing unless each word of the query is in the text, perhaps with letters left out:
// "ad ev" and "adev" both find "Add event". Case and accents are ignored.
std::optional<int> fuzzyScore(const QString& query, const QString& text);

} // namespace topple
