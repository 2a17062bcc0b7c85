#pragma once

#include "editor/core/theme.h"

// The user's choices that outlast a session.
namespace topple {

ThemeKind preferredTheme();
void setPreferredTheme(ThemeKind kind);

// A code such as "es". Empty for the system's language.
QString preferredLanguage();
void setPreferredLanguage(const QString& code);

// In percent of the usual size.
int preferredTextSize();
void setPreferredTextSize(int percent);

bool reopensLastProject();
void setReopensLastProject(bool reopens);

// The one that was chosen, or where a project was last put, or else a folder under Documents. It may not exist yet.
QString preferredProjectsFolder();
void setPreferredProjectsFolder(const QString& folder);

} // namespace topple
