#include "engine/problems.h"

#include "engine/objects/curves/terrain_advice.h"
#include "engine/physics/advice/physics_advice.h"

namespace topple {

std::vector<Problem> findProblems(const Project& project, const Catalogue& catalogue, const ImageTest& isImage) {
    std::vector<Problem> problems = checkProject(project, catalogue, isImage);
    for (const auto advise : {floorAdvice, movementAdvice, eventAdvice, terrainAdvice})
        for (Problem& advice : advise(project, catalogue))
            problems.push_back(std::move(advice));
    return problems;
}

} // namespace topple
