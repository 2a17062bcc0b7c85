#include "engine/catalogue.h"
#include "engine/game.h"
#include "model/project_store.h"
#include "tests/bench/engine/parts.h"
#include "tests/engine/allocations.h"
#include "tests/support/projects.h"
#include "tests/support/sheet_text.h"

#include <cstdio>

namespace topple {
namespace {

std::ptrdiff_t bytesWithSprites(int count) {
    const std::ptrdiff_t before = allocationsSoFar().heldBytes;
    Game game = valueOf(Game::start(
        projectFrom({.objects = R"({"name": "Dot", "kind": "Sprite"})",
                     .events = when({"System.on-start-of-layout", "System.repeat count=" + std::to_string(count)},
                                    {"System.create object=Dot x=loopindex y=0"})}),
        builtInCatalogue()));
    game.step();
    game.draw();
    return allocationsSoFar().heldBytes - before;
}

} // namespace

void measureMemory(const Path& workloads) {
    builtInCatalogue();
    const std::ptrdiff_t none = bytesWithSprites(0);
    std::vector<std::ptrdiff_t> sizes;
    for (int count = 10'000; count < 100'000; count += count / 20)
        sizes.push_back((bytesWithSprites(count) - none) / count);
    std::printf("a plain sprite, with the room kept for more: %td to %td bytes\n",
                *std::min_element(sizes.begin(), sizes.end()), *std::max_element(sizes.begin(), sizes.end()));

    constexpr int kFramesInMinute = 3600;
    Game churn = valueOf(
        Game::start(valueOf(ProjectStore(workloads / "churn.json", builtInCatalogue()).load()), builtInCatalogue()));
    const auto playMinutes = [&](int minutes) {
        for (int frame = 0; frame < minutes * kFramesInMinute; ++frame)
            churn.step();
        return allocationsSoFar();
    };
    const Allocations early = playMinutes(1);
    const Allocations late = playMinutes(59);
    if (churn.halt() != nullptr)
        throw std::runtime_error(churn.halt()->message.english());
    std::printf("churn, from its second minute to the end of an hour: %zu allocations, %td bytes more\n",
                late.count - early.count, late.heldBytes - early.heldBytes);
}

} // namespace topple
