#pragma once

#include "model/project_files.h"

namespace topple {

// Copies of one project from several moments, in a folder of their own. A file that they share is kept once.
class ProjectArchive {
public:
    using Moment = std::int64_t; // Milliseconds since 1970.

    struct Copy {
        ProjectFiles files; // As filesOfProject gives them.
        Fields about;
    };

    explicit ProjectArchive(Path folder) : folder_(std::move(folder)) {}

    // Unless it is the same as the latest. The oldest go, so that no more than `mostKept` are left.
    Status add(Moment moment, const Copy& copy, size_t mostKept);
    // The latest first.
    std::vector<Moment> moments() const;
    Fields about(Moment moment) const;
    Result<Copy> read(Moment moment) const;

private:
    Path listOf(Moment moment) const { return folder_ / (std::to_string(moment) + ".json"); }
    void keepOnly(size_t count) const;

    Path folder_;
    std::map<std::string, std::pair<Shared<std::string>, std::string>> lastNames_; // By path: spares hashing again.
};

// The same for the same bytes under the same paths.
std::string fingerprintOf(const ProjectFiles& files);

} // namespace topple
