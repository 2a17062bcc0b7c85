#include "tests/support/played_game.h"

#include "engine/catalogue.h"

namespace topple {
namespace {

Game startWithoutErrors(const Project& project, const GameOptions& options) {
    for (const Problem& problem : checkProject(project, builtInCatalogue()))
        if (problem.breaksPlay)
            throw std::runtime_error(problem.where.english() + ": " + problem.cause.english());
    return valueOf(Game::start(project, builtInCatalogue(), options));
}

} // namespace

PlayedGame::PlayedGame(const Project& project, const GameOptions& options)
    : Game(startWithoutErrors(project, options)) {}

PlayedGame& PlayedGame::play(int frames) {
    for (int frame = 0; frame < frames; ++frame)
        step();
    return *this;
}

PlayedGame& PlayedGame::tap(std::string_view button) {
    input(ButtonChange{buttonNamed(button).value(), true});
    step();
    input(ButtonChange{buttonNamed(button).value(), false});
    return *this;
}

double PlayedGame::number(std::string_view expression) {
    const Data value = valueOf(evaluate(expression));
    if (!value.isNumber())
        throw std::runtime_error(std::string(expression) + " is text");
    return value.number();
}

std::string PlayedGame::text(std::string_view expression) {
    return valueOf(evaluate(expression)).text();
}

std::vector<std::string> PlayedGame::warnings() {
    std::vector<std::string> messages;
    for (const GameNotice& notice : takeWarnings())
        messages.push_back(notice.message.english());
    return messages;
}

std::string PlayedGame::haltMessage() const {
    return halt() != nullptr ? halt()->message.english() : "";
}

} // namespace topple
