#pragma once

#include "base/field_reader.h"

// Files of an older format are brought up to date as JSON, one version at a time, before anything reads them.
namespace topple {

// From one format to the next. Whatever is null needs no change. Each may throw MalformedData.
struct Migration {
    using Upgrade = void (*)(Fields& document);

    Upgrade project = nullptr; // Its parts stand in it, each with its path under kPartPathKey if it has a file.
    Upgrade gameTest = nullptr;
    Upgrade savedGame = nullptr;
};
inline constexpr const char* kPartPathKey = "$file";

// In order. The last leads to kFormatVersion.
using Migrations = std::vector<Migration>;
const Migrations& releasedMigrations();

// These throw MalformedData if the format is not one that can be read.
int formatOf(const Located& document, const Migrations& migrations = releasedMigrations());
Data upgraded(const Located& document, Migration::Upgrade Migration::* kind,
              const Migrations& migrations = releasedMigrations());

} // namespace topple
