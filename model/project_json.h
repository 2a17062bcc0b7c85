#pragma once

#include "base/files.h"
#include "eventsheets/descriptors.h"
#include "eventsheets/sheet_json.h"
#include "model/migrations.h"
#include "model/project.h"

#include <functional>

namespace topple {

// A part that is kept in a file of its own.
struct PartSource {
    std::string path; // As the file is really called.
    Result<std::string> bytes;
};
using PartLoader = std::function<PartSource(const std::string& path)>;

// What becomes of a project with a part that cannot be read. See model/damaged_parts.h.
enum class OnDamage { Refuse, StandIn };

// Leaves `files` empty. An error in a part's own file names that file, relative to the project. With no loader, every
// part must be embedded.
Result<Project> readProject(const Located& json, const PartLoader& loadPart = {}, OnDamage onDamage = OnDamage::Refuse,
                            const Migrations& migrations = releasedMigrations());

// These throw MalformedData: call them through tryReading.
PlacedInstance readInstance(const Located& json, const IdScope& ids);
PlacedJoint readJoint(const Located& json, const IdScope& ids);

Data instanceData(const PlacedInstance& instance);
Data jointData(const PlacedJoint& joint);

struct SavedText {
    std::string path; // Within the project. Empty for the project file itself, which comes last.
    std::string text;
};

// Whether a new part must keep away from this path.
using PathTest = std::function<bool(const std::string& path)>;

// The project file and the files of its parts, as they are saved.
std::vector<SavedText> projectTexts(const Project& project, const Catalogue& catalogue, const PathTest& isTaken);

} // namespace topple
