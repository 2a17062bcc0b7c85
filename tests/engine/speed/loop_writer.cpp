#include "tests/engine/speed/loop_writer.h"

#include "base/random.h"
#include "tests/support/sheet_text.h"

namespace topple {
namespace {

class LoopWriter {
public:
    explicit LoopWriter(std::uint64_t seed) : random_(seed) {}

    Project write() {
        own_ = oneOf({"Ant", "Ant", "Bugs", "Tank"});
        std::vector<std::string> events;
        for (const char* object : {"Bugs", "Tank", "Rock"})
            events.push_back(
                when({"System.on-start-of-layout", "System.repeat count=" + oneOf({"1", "12", "40", "40", "600"})},
                     {std::string("System.create x=random(600) y=random(600) object=") + object,
                      object + std::string(".set variable=v value=floor(random(9))"),
                      object + std::string(".set-angle angle=choose(0, random(360))")}));
        for (; functionCount_ < 4; ++functionCount_)
            events.push_back(function());
        for (int count = 0; count < 6; ++count)
            events.push_back(topLevelEvent());
        events.push_back(when({}, {"System.create object=Bugs x=random(600) y=300"}));
        if (chance(0.2))
            events.push_back(when({"Bugs.on-destroyed"}, {"System.set variable=A value=A / 2 + Bugs.X"}));
        return projectFrom(
            {.objects = R"({"name": "Ant", "kind": "Sprite", "shape": "triangle", "origin": [0, 1]},
                           {"name": "Bee", "kind": "Sprite", "shape": "circle", "size": [20, -20]},
                           {"name": "Tank", "kind": "Sprite", "variables": {"v": 0}},
                           {"name": "Gun", "kind": "Sprite", "size": [90, 4], "variables": {"v": 1}},
                           {"name": "Rock", "kind": "Sprite", "size": [10, 14], "variables": {"v": 2}})",
             .events = commaSeparated(events),
             .variables = R"("A": 1, "B": 2, "C": 0.1, "Flag": false, "Fixed": 3)",
             .settings = R"("families": [{"name": "Bugs", "members": ["Ant", "Bee"], "variables": {"v": 0}}],
                            "containers": [["Tank", "Gun"]])"});
    }

private:
    bool chance(double share) { return random_.fraction() < share; }
    std::string oneOf(const std::vector<std::string>& all) { return all[random_.index(all.size())]; }
    template <class Make>
    std::vector<std::string> upTo(size_t most, Make make) {
        std::vector<std::string> made(random_.index(most + 1));
        std::generate(made.begin(), made.end(), make);
        return made;
    }

    std::string object() {
        if (chance(0.06))
            return oneOf({"Ant", "Bee", "Bugs", "Rock", "Rock", "Gun"});
        return own_ == "Tank" && chance(0.3) ? "Gun" : own_;
    }

    std::string variable(double shareOfGlobals) {
        return locals_.empty() || chance(shareOfGlobals) ? oneOf({"A", "B", "C", "Flag"}) : oneOf(locals_);
    }

    // Of those so far. The even ones return a value.
    std::string someFunction(bool returns) {
        const size_t first = returns ? 0 : 1;
        return "Functions.F" + std::to_string(first + 2 * random_.index((functionCount_ + 1 - first) / 2));
    }

    std::string leaf() {
        if (hasInstances_ && chance(0.5))
            return object() + oneOf({".X", ".Y", ".v", ".v", ".Angle", ".Right", ".UID"});
        if (chance(0.04))
            return oneOf({"A", "B", "C", "random(3)", "Rock.v", "Rock.X", "Ant(2).X", "Rock.PickedCount", "(0 / 0)"});
        return !locals_.empty() && chance(0.5)
                   ? oneOf(locals_)
                   : oneOf({"1", "0.3", "7", "200", "dt", "Fixed", "loopindex", "loopindex", "loopindex(\"i\")"});
    }

    std::string number(int depth = 2) {
        if (depth == 0 || chance(0.25))
            return leaf();
        const std::string first = number(depth - 1);
        const std::string second = number(depth - 1);
        if (functionCount_ > 0 && chance(0.15))
            return someFunction(true) + "(" + first + ", " + second + ")";
        if (chance(0.1))
            return "(" + leaf() + " % 3 > 1 ? " + first + " : " + second + ")";
        if (chance(0.15))
            return oneOf({"min(", "max("}) + first + ", 9 * sin(" + second + "))";
        return "(" + first + oneOf({" + ", " - ", " * ", " % ", " < "}) + second + ")";
    }

    std::string condition() {
        const std::string test = number() + oneOf({" % 2 < 1", " > 4", " < 300"});
        if (!hasInstances_ || chance(0.3))
            return oneOf({"System.is-true value=" + test, "System.is-between low=2 high=250 value=" + number()});
        const std::string owner = object();
        return oneOf({"System.pick-where object=" + owner + " test=" + test,
                      owner + ".compare-x op=> value=" + number(), owner + ".compare-variable variable=v op=< value=5",
                      owner + ".is-overlapping object=Rock", owner + ".is-within-angle within=100 angle=" + leaf()});
    }

    std::string action() {
        const std::string value = number();
        if (isInFunction_ && functionCount_ % 2 == 0 && chance(0.6))
            return oneOf({"System.return value=", "System.set-return-value value="}) + value;
        if (functionCount_ > 1 && chance(0.2))
            return someFunction(false) + " p=" + (hasInstances_ ? own_ + ".UID" : value) + " q=" + value;
        if (!hasInstances_ || chance(0.35))
            return "System." + oneOf({"set", "add", "add", "subtract"}) + " value=" + value +
                   " variable=" + variable(isInFunction_ ? 0.1 : 0.5);
        if (chance(0.04))
            return object() + ".destroy";
        return object() +
               oneOf({".set variable=v value=", ".add variable=v value=", ".set-x x=", ".rotate angle=",
                      ".move-forward distance=", ".set-position x=Self.Y y="}) +
               value;
    }

    std::vector<std::string> subEvents(int depth) {
        std::vector<std::string> events;
        const size_t outer = locals_.size();
        if (depth > 0 && chance(0.4)) {
            locals_.push_back("L" + std::to_string(++localCount_));
            events.push_back(R"({"value": 1, "variable": ")" + locals_.back() +
                             (chance(0.1) ? R"(", "static": true})" : "\"}"));
        }
        for (size_t index = 0, count = depth > 0 ? random_.index(4) : 0; index < count; ++index)
            events.push_back(
                event(index > 0 && chance(0.4) ? std::vector<std::string>{"System.else"} : std::vector<std::string>{},
                      depth - 1));
        locals_.resize(outer);
        return events;
    }

    std::string event(std::vector<std::string> conditions, int depth) {
        const size_t firstTest = conditions.size();
        for (std::string& each : upTo(1, [&] { return condition(); }))
            conditions.push_back(std::move(each));
        const std::vector<std::string> actions = upTo(2, [&] { return action(); });
        std::string json = when(conditions, actions, subEvents(depth));
        if (conditions.size() > firstTest && chance(0.25))
            json.insert(json.rfind('{', json.find(R"(], "then")")) + 1, R"("not": true, )");
        return json;
    }

    std::string function() {
        const bool copiesPicks = chance(0.3);
        const bool picksByUid = chance(0.3);
        hasInstances_ = copiesPicks || picksByUid;
        isInFunction_ = true;
        locals_ = {"p", "q"};
        const std::string body =
            event(picksByUid ? std::vector{own_ + ".pick-by-uid uid=p"} : std::vector<std::string>{}, 1);
        isInFunction_ = false;
        locals_.clear();
        return std::string(functionCount_ % 2 == 0 ? R"({"returns": "number", )" : "{") +
               R"("parameters": [{"name": "p", "value": 0}, {"name": "q", "value": 0}], "function": "F)" +
               std::to_string(functionCount_) + (copiesPicks ? R"(", "copyPicked": true, )" : "\", ") + body.substr(1);
    }

    std::string topLevelEvent() {
        hasInstances_ = chance(0.75);
        if (!hasInstances_)
            return event({oneOf({"System.repeat count=300.5", "System.for name=\"i\" from=9.5 to=-20",
                                 "System.for name=\"j\" from=1 to=30"})},
                         2);
        if (chance(0.3))
            return event({}, 1);
        std::vector<std::string> conditions = upTo(1, [&] { return condition(); });
        conditions.push_back("System.for-each object=" + own_);
        if (chance(0.25)) {
            const std::string other = oneOf({"Rock", "Rock", "Bugs", "Gun"});
            conditions.push_back(chance(0.5) ? own_ + ".is-overlapping object=" + other
                                             : other + ".is-overlapping object=" + own_);
            return when(conditions, {other + ".add variable=v value=loopindex", action()});
        }
        return event(std::move(conditions), 2);
    }

    Random random_;
    std::string own_; // What most events are about.
    std::vector<std::string> locals_;
    size_t localCount_ = 0;
    size_t functionCount_ = 0;
    bool hasInstances_ = false;
    bool isInFunction_ = false;
};

} // namespace

Project writeLoops(std::uint64_t seed) {
    return LoopWriter(seed).write();
}

} // namespace topple
