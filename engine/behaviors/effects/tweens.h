#pragma once

#include "engine/events/runtime.h"

namespace topple::effects {

// The first six are in the order of the choices of "Tween a property".
enum class Tweened { X, Y, Width, Height, Angle, Opacity, Tint, Color, Value };

struct TweenTrack {
    Tweened what = Tweened::Value;
    double from = 0;
    double to = 0;

    static void members(auto& self, auto visit) {
        visit("what", self.what);
        visit("from", self.from);
        visit("to", self.to);
    }
    double at(double share) const;
};

struct Tween {
    std::string tag;
    double seconds = 0; // Of one way.
    size_t ease = 0;
    bool loops = false;
    bool pingPongs = false;
    bool destroys = false;
    std::vector<TweenTrack> tracks;
    double time = 0;
    bool isPaused = false;
    double ticket = -1;
    bool hasJustFinished = false; // In this frame.

    static void members(auto& self, auto visit) {
        visit("tag", self.tag);
        visit("seconds", self.seconds);
        visit("ease", self.ease);
        visit("loops", self.loops);
        visit("pingPongs", self.pingPongs);
        visit("destroys", self.destroys);
        visit("tracks", self.tracks);
        visit("time", self.time);
        visit("isPaused", self.isPaused);
        visit("ticket", self.ticket);
    }
    double wholeSeconds() const { return pingPongs ? 2 * seconds : seconds; }
    bool isAtEnd() const;
    // From 0 to 1, over there and back.
    double progress() const;
    // How much of the way it has come, eased.
    double share() const;
    double value() const { return tracks.empty() ? 0 : tracks.front().at(share()); }
    bool isOfBareValue() const { return !tracks.empty() && tracks.front().what == Tweened::Value; }
};

// Those of one instance.
struct Tweens {
    std::vector<Tween> running;  // The oldest first.
    std::vector<Tween> finished; // The latest of each tag, so that their values can still be read.

    static void members(auto& self, auto visit) {
        visit("running", self.running);
        visit("finished", self.finished);
    }

    // It takes over from any that change the same things. Those go on only to keep their time.
    void start(Tween tween);
    // The latest, running or finished. Null when there is none.
    const Tween* tagged(const std::string& tag) const;

    struct Ending {
        std::string tag;
        bool isLoop = false;
        bool destroys = false;
    };
    std::vector<Ending> advance(Instance self, double dt);

private:
    void keepFinished(const Tween& tween);
};

// Null for a bare value, and for the color of an object that has none.
double* tweenedNumber(Instance self, Tweened what);

} // namespace topple::effects
