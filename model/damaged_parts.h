#pragma once

#include "model/project.h"

// An object, assembly, layout or sheet that cannot be read costs only itself: an empty one of its name stands in.
namespace topple {

template <class Visit>
void forEachPart(const Project& project, Visit visit) {
    const auto visitAll = [&](const auto& parts) {
        for (const auto& part : parts)
            visit(*part);
    };
    visitAll(project.objects);
    visitAll(project.assemblies);
    visitAll(project.layouts);
    visitAll(project.sheets);
}

template <class Part>
Part standInFor(decltype(Part::id) id, std::shared_ptr<const PartDamage> damage) {
    Part part{.id = id, .name = damage->name};
    part.file = {damage->isWithinProjectFile, damage->isWithinProjectFile ? "" : damage->error.file, std::move(damage)};
    if constexpr (std::is_same_v<Part, Layout>)
        part.layers.emplace_back(Layer{.id = {~id.bits}});
    return part;
}

// From whatever is left of its file.
std::string guessedNameOfPart(const std::string& path, std::string_view bytes);
std::vector<Error> damageIn(const Project& project);
// Fails if a stand-in has been edited: saving would have to lose either that or the damaged file.
Status requireStandInsUntouched(const Project& project);

} // namespace topple
