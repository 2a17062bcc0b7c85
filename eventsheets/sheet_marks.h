#pragma once

#include "eventsheets/sheet.h"

// What the editor notes on an event, and the game ignores.
namespace topple {

bool isBookmarked(const Event& event);
void setBookmarked(Event& event, bool isOn);

// Of a comment: a name such as "green". Empty for the usual one.
const std::string& commentColorOf(const Event& comment);
void setCommentColor(Event& comment, const std::string& color);

} // namespace topple
