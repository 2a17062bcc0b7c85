#include "engine/events/causes.h"
#include "engine/events/declare.h"
#include "engine/playback/saved_game.h"
#include "engine/system/system_parts.h"

namespace topple {

void declareSystemSaving(KindBuilder& system) {
    Parameter<std::string> slot = parameter::text("slot", TR("System", "Slot"), "\"save\"");
    slot.descriptor.suggestions = Suggestions::Tags;

    system.category(TR("System", "Save and load"));
    system.action(
        {"save", TR("System", "Save game"), TR("System", "Save the game to slot {slot}"),
         TR("System",
            "When this frame ends, keeps the whole game as it stands, to be loaded later or in another run.")},
        Parameters(slot), [](Runtime& runtime, const std::string& name) {
            constexpr size_t kStepsToAsk = 100;
            runtime.spend(kStepsToAsk);
            runtime.requested.saveSlots[name] = runtime.requested.layout.has_value();
        });
    system.action(
        {"load", TR("System", "Load game"), TR("System", "Load the game from slot {slot}"),
         TR("System",
            "When this frame ends, goes back to the moment that was saved. What Storage holds stays as it is.")},
        Parameters(slot), [](Runtime& runtime, const std::string& name) { runtime.requested.loadSlot = name; });
    system.action({"delete-save", TR("System", "Delete saved game"), TR("System", "Delete the game in slot {slot}"),
                   TR("System", "Empties the slot.")},
                  Parameters(slot), [](Runtime& runtime, const std::string& name) {
                      runtime.host.store(keyOfSaveSlot(name), std::nullopt);
                  });
    system.condition({"has-save", TR("System", "Has saved game"), TR("System", "Slot {slot} holds a saved game"),
                      TR("System", "Use it to offer “Continue” only when there is something to continue.")},
                     Parameters(slot), [](Runtime& runtime, const std::string& name) {
                         return runtime.host.stored().contains(keyOfSaveSlot(name));
                     });
    system.trigger(cause::kSaved, {"on-saved", TR("System", "On game saved"), TR("System", "On game saved"),
                                   TR("System", "Runs just after the game was saved.")});
    system.trigger(cause::kLoaded,
                   {"on-loaded", TR("System", "On game loaded"), TR("System", "On game loaded"),
                    TR("System", "Runs just after a game was loaded. “On start of layout” and “On created” do not.")});
    system.trigger(cause::kNotLoaded,
                   {"on-load-failed", TR("System", "On load failed"), TR("System", "On load failed"),
                    TR("System", "Runs when the slot is empty or damaged. The game goes on as it was.")});
}

} // namespace topple
