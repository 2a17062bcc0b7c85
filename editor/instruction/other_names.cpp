#include "editor/instruction/other_names.h"

#include "eventsheets/sheet.h"

#include <map>

namespace topple {

QStringList otherNamesOf(const KindDescriptor& kind, const InstructionDescriptor& instruction) {
    // By the ids of the kind and the instruction, or by the latter alone for all kinds.
    static const std::map<std::string, const char*> table{
        {"System.every-frame", "every tick,always,forever,update"},
        {"System.on-start-of-layout", "game starts,level starts,begin,beginning,startup"},
        {"System.on-end-of-layout", "level ends"},
        {"System.compare", "if"},
        {"System.is-true", "evaluate expression"},
        {"System.is-variable-true", "is boolean set"},
        {"System.else", "otherwise"},
        {"System.every", "interval,timer"},
        {"System.trigger-once", "trigger once while true,only once"},
        {"System.for-each-ordered", "for each ordered"},
        {"System.pick-where", "pick by evaluate"},
        {"System.pick-nth", "pick nth instance"},
        {"System.is-group-active", "is group active"},
        {"System.on-saved", "on save complete"},
        {"System.on-loaded", "on load complete"},
        {"System.create", "spawn,make,new instance"},
        {"System.wait", "delay,sleep"},
        {"System.set-time-scale", "pause game,slow motion"},
        {"System.go-to-layout", "change level,go to level,change scene,go to room"},
        {"System.go-to-next-layout", "next level,next scene"},
        {"System.restart-layout", "restart level,restart game,try again"},
        {"System.scroll-to-object", "camera follow"},
        {"System.scroll-to-position", "move camera"},
        {"System.set-view-zoom", "camera zoom"},
        {"System.quit", "exit,close game"},
        {"Storage.set-value", "set item,set value,save value,remember"},
        {"Storage.delete", "remove item,delete item,forget"},
        {"Storage.has-key", "check item exists"},
        {"Storage.clear", "clear storage"},
        {"Dictionary.set-value", "add key,set value"},
        {"Keyboard.on-key-pressed", "press key"},
        {"Keyboard.is-key-down", "hold key,key held"},
        {"Mouse.is-over-object", "cursor is over object,hover"},
        {"Mouse.on-wheel", "on mouse wheel,scroll wheel"},
        {"Mouse.is-button-down", "mouse button is down"},
        {"Audio.play", "sound effect,sfx"},
        {"Audio.play-music", "song"},
        {"Audio.set-rate", "set playback rate"},
        {"Audio.set-silent", "mute all"},
        {"Text.type-text", "typewriter text"},
        {"Text.set-text", "change text,write,show text,print"},
        {"Text.set-color", "set font color"},
        {"Sprite.set-animation", "play animation,change animation,costume"},
        {"set", "set value,change variable,set boolean,assign"},
        {"add", "add to,increase,increment"},
        {"subtract", "subtract from,decrease,decrement"},
        {"toggle", "toggle boolean"},
        {"compare-variable", "compare instance variable"},
        {"is-variable-true", "is boolean instance variable set"},
        {"destroy", "delete,remove,kill,die"},
        {"spawn", "shoot,fire,create"},
        {"on-collision", "hits,touches,collides,bumps,crashes"},
        {"is-overlapping", "touching"},
        {"set-visible", "hide,show,invisible"},
        {"set-opacity", "transparent,transparency,alpha"},
        {"set-position", "teleport,go to,move to"},
        {"set-scale", "resize,grow,shrink"},
        {"set-angle", "turn,direction"},
        {"set-angle-toward-position", "look at,point at,aim,face"},
        {"rotate", "rotate clockwise,turn,spin"},
        {"move-to-front", "move to top"},
        {"move-to-back", "move to bottom"},
        {"move-beside-object", "move to object"},
        {"set-elevation", "set z elevation"},
        {"set-tint", "set color,colour"},
        {"pick-by-uid", "pick by unique id"},
        {"set-velocity-x", "set vector x"},
        {"set-velocity-y", "set vector y"},
        {"set-default-controls", "set default controls"},
        {"is-on-floor", "on ground,grounded"},
        {"apply-impulse", "push,kick"},
    };
    QStringList names;
    // A function may be called anything.
    if (kind.id == kFunctionsObject)
        return names;
    for (const std::string& key : {kind.id + "." + instruction.id, instruction.id})
        if (const auto found = table.find(key); found != table.end())
            names << QString::fromLatin1(found->second).split(u',');
    return names;
}

} // namespace topple
