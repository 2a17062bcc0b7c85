#pragma once

#include "base/data.h"
#include "base/message.h"

#include <memory>

// What an object kind or a behavior offers. Forms, pickers, the checker and the sheet's rows all read these.
// Every id, and an expression's name, is saved in projects: changing one needs a migration.
namespace topple {

// Any is a number or a text, as only the running game can tell: what an array holds. It is converted where it is used.
enum class ValueType { Unknown, Number, Text, Any };
constexpr bool isCertain(ValueType type) {
    return type == ValueType::Number || type == ValueType::Text;
}

struct Located;

struct Choice {
    std::string id;
    Phrase label;
};

enum class ParameterKind {
    // Saved as an expression.
    Number,
    Angle,
    Flag, // Usually a plain true or false.
    Text, // A number is turned into text.
    NumberOrText,
    // Saved as a name, or computed: {"expression": "..."}.
    Choice,
    Comparison,
    Key,
    Color,
    Layer,
    Filter,
    Assembly,
    Group, // Of events.
    Sound, // The name of a sound among the assets: see model/assets.h.
    File,  // The path of a data file among the assets.
    Layout,
    // Saved as a name.
    Object,          // Or a family.
    Variable,        // Global or local.
    ChangedVariable, // Global or local, and not constant.
    InstanceVariable,
    ChangedInstanceVariable,
};

bool isExpressionKind(ParameterKind kind);
bool isComputableKind(ParameterKind kind);

// Names that an expression is likely to be, which a form can offer.
enum class Suggestions {
    None,
    Elements,
    ImagePoints,
    JointTags,
    Animations,
    Tags, // The texts that this kind's instructions are given, anywhere in the project, for a parameter of this id.
};

struct ParameterDescriptor {
    std::string id;
    Phrase label;
    ParameterKind kind = ParameterKind::Number;
    Data fallback;               // As it would be saved. Null when the user has to choose.
    std::vector<Choice> choices; // For Choice and Comparison.
    // A name or a tag may be left empty where the fallback is. This says what that stands for, such as "the world".
    Phrase whenEmpty;
    // Seldom needed, and not in the sentence: a row shows it after that, when it differs from the fallback.
    bool isExtra = false;
    Suggestions suggestions = Suggestions::None;
};

// The engine's code for a descriptor, which nothing else looks into.
struct Implementation {
    virtual ~Implementation() = default;
};

enum class InstructionRole {
    Action,
    Test,          // A condition that is true or false, or keeps the instances that pass.
    Pick,          // A condition that has no opposite, such as one that chooses a single instance.
    Trigger,       // Runs at the moment of its cause.
    PolledTrigger, // Looks like a trigger, but is tested at its place in the sheet.
    Loop,
    Else,
};

// What a physics action does with its numbers, so that a form can show the speed that it would give.
enum class PushKind { None, Impulse, Force };

struct InstructionDescriptor {
    std::string id;
    Phrase name;
    Phrase sentence; // With {id} for each parameter.
    Phrase help;
    Phrase category;
    InstructionRole role = InstructionRole::Action;
    PushKind push = PushKind::None;
    std::vector<ParameterDescriptor> parameters;
    std::shared_ptr<const Implementation> implementation;
    bool remembers = false;     // It has state that goes into saved games, so it needs an id that lasts.
    bool needsFunction = false; // It means nothing outside one.

    bool isCondition() const { return role != InstructionRole::Action; }
    bool canInvert() const { return role == InstructionRole::Test; }
    bool looksLikeTrigger() const { return role == InstructionRole::Trigger || role == InstructionRole::PolledTrigger; }
};

struct ExpressionParameter {
    Phrase label;
    ValueType type = ValueType::Number;
};

// Several may share a name: the first whose parameters fit the arguments is used.
struct ExpressionDescriptor {
    std::string name;
    Phrase help;
    Phrase category;
    ValueType result = ValueType::Number;
    std::vector<ExpressionParameter> parameters;
    bool repeatsLast = false; // The last parameter may be given any number of times, at least once.
    std::shared_ptr<const Implementation> implementation;
};

enum class PropertyKind {
    Number,
    Flag,
    Text,
    Choice,
    Color,
    Pair,
    Image,       // A path within the project; empty for none.
    Polygon,     // Points, as fractions of the object's rectangle; empty for none.
    Elements,    // The shapes of a physics body.
    Filter,      // The name of a collision filter; empty for none.
    Curve,       // Points that are drawn on the layout, as fractions of the instance's rectangle.
    ImagePoints, // Named places on the object.
    LongText,    // Of several lines.
    Font,        // A path within the project; empty for the standard font.
    File,        // The path of a data file within the project; empty for none.
    // These three have a `normalize` of their own.
    Animations,
    Tiles,
    TileShapes,
};

struct PropertyDescriptor {
    std::string id;
    Phrase label;
    Phrase help;
    PropertyKind kind = PropertyKind::Number;
    Data fallback;
    double minimum = -1e9;
    double maximum = 1e9;
    double step = 1; // How far one click of a spin box goes.
    std::vector<Choice> choices;
    bool perInstance = true; // Whether a placed instance may have a value of its own.
    Phrase whenZero;         // What 0 stands for, if not for itself.
    Suggestions suggestions = Suggestions::None;
    // Gives a value in its one proper form. Throws MalformedData.
    Data (*normalize)(const Located& value) = nullptr;
    // The paths of the images that a normalized value uses.
    std::vector<std::string> (*images)(const Data& value) = nullptr;
};

enum class KindRole {
    AlwaysThere, // System, Keyboard and the like.
    Object,
    Behavior,
    Joint,       // Placed in a layout between instances. It has only properties.
    MixedFamily, // What a family offers whose members are of different kinds.
};

struct KindDescriptor {
    std::string id;
    Phrase name;
    Phrase help;
    std::string icon; // The name of a Bootstrap icon.
    KindRole role = KindRole::Object;
    Phrase category;             // Its heading, where objects or behaviors are listed.
    bool isPlaced = true;        // False for an object that has no place in a layout, such as an array.
    bool isOnePerObject = false; // For a behavior.
    Vec2 suggestedSize{32, 32};  // For an object made in the editor. In files the default is always 32 by 32.
    std::vector<PropertyDescriptor> properties;
    std::vector<InstructionDescriptor> instructions;
    std::vector<ExpressionDescriptor> expressions;
    std::shared_ptr<const Implementation> implementation;

    // Null when there is none.
    const PropertyDescriptor* findProperty(std::string_view propertyId) const;
    const InstructionDescriptor* findInstruction(std::string_view instructionId, bool isCondition) const;
};

struct Catalogue {
    std::vector<KindDescriptor> kinds;

    // Null when there is none.
    const KindDescriptor* find(KindRole role, std::string_view id) const;
};

// Null when there is none.
const Choice* findChoice(const std::vector<Choice>& choices, std::string_view id);
// The ids, with commas between.
std::string listOfChoices(const std::vector<Choice>& choices);

} // namespace topple
