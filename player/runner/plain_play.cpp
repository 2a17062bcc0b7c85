#include "player/runner/plain_play.h"

#include "player/render/interpolation.h"

#include <utility>

namespace topple {
namespace {

// So that variable stepping plays a frame for every call, however fast the display is.
constexpr double kFastestDisplayFrame = 1.0 / 500;

} // namespace

PlainPlay::PlainPlay(Game game, double now)
    : game_(std::move(game)),
      pacer_(game_.project().stepping, kFastestDisplayFrame),
      previous_(game_.draw()),
      latest_(previous_) {
    pacer_.restart(now);
}

std::vector<HostRequest> PlainPlay::advanceTo(double now) {
    std::vector<HostRequest> requests;
    takeRequests(requests);
    while (const std::optional<double> seconds = isOver() ? std::nullopt : pacer_.takeFrame(now)) {
        game_.step(*seconds);
        takeRequests(requests);
        if (game_.halt() == nullptr)
            previous_ = std::exchange(latest_, game_.draw());
    }
    return requests;
}

DrawList PlainPlay::pictureAt(double now) const {
    const double fraction = pacer_.fractionAt(now);
    return fraction < 1 ? interpolated(previous_, latest_, fraction) : latest_;
}

void PlainPlay::takeRequests(std::vector<HostRequest>& requests) {
    for (HostRequest& request : game_.takeRequests()) {
        hasQuit_ = hasQuit_ || std::holds_alternative<QuitRequest>(request);
        requests.push_back(std::move(request));
    }
}

} // namespace topple
