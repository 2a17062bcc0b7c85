#pragma once

#include "model/check_reporter.h"

namespace topple {

// Two sounds that events could not tell apart.
void checkSoundNames(const Reporter& ofProject, const Project& project);

// The fonts and data files that these properties name.
void checkNamedFiles(const Reporter& report, const Fields& properties, const KindDescriptor& kind,
                     const ProjectFiles& files);

} // namespace topple
