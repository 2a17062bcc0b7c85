#include "eventsheets/sheet_marks.h"

namespace topple {
namespace {

constexpr const char* kBookmarkKey = "$bookmark";
constexpr const char* kCommentColorKey = "$color";

} // namespace

bool isBookmarked(const Event& event) {
    return event.unknown[kBookmarkKey].flag();
}

void setBookmarked(Event& event, bool isOn) {
    if (isOn)
        event.unknown.set(kBookmarkKey, true);
    else
        event.unknown.erase(kBookmarkKey);
}

const std::string& commentColorOf(const Event& comment) {
    return comment.unknown[kCommentColorKey].text();
}

void setCommentColor(Event& comment, const std::string& color) {
    if (color.empty())
        comment.unknown.erase(kCommentColorKey);
    else
        comment.unknown.set(kCommentColorKey, color);
}

} // namespace topple
