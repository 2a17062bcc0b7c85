#pragma once

#include "base/message.h"

#include <string_view>
#include <type_traits>

// The web build includes this before all else. A player never sees a help text or a sheet's sentence, so those are left
// out of the download. A message that a running game gives must have the context "Engine", or a {0}.
namespace topple {

constexpr bool isSeenInPlay(std::string_view context, std::string_view text) {
    return context == "Engine" || context == "Checker" || context == "Files" || context == "Expressions" ||
           context == "Export" || text.find("{0}") != std::string_view::npos ||
           (text.back() != '.' && text.find('{') == std::string_view::npos);
}

} // namespace topple

#undef TR
#define TR(context, text)                                                                                              \
    ::topple::Phrase("", std::bool_constant<::topple::isSeenInPlay(context, text)>::value ? text : "")
