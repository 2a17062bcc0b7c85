#include "base/text.h"
#include "engine/catalogue.h"
#include "model/properties.h"

#include <gmock/gmock.h>

namespace topple {
namespace {

void expectSoundParameters(const InstructionDescriptor& instruction) {
    const std::set<std::string> reserved{"is", "do", "not", "disabled", "call", "args", "comment", "id"};
    std::string sentence = instruction.sentence.english;
    for (const ParameterDescriptor& parameter : instruction.parameters) {
        EXPECT_FALSE(reserved.contains(parameter.id)) << instruction.id;
        const size_t at = sentence.find("{" + parameter.id + "}");
        if (at != std::string::npos) {
            sentence.erase(at, 1);
        } else if (!parameter.isExtra) {
            EXPECT_EQ(parameter.fallback, Data("")) << instruction.id << " hides " << parameter.id;
        }
        // A row shows an extra one after the sentence, unless it has its default.
        EXPECT_FALSE(parameter.isExtra && (at != std::string::npos || parameter.fallback.isNull()))
            << instruction.id << ", " << parameter.id;
    }
    EXPECT_THAT(sentence, testing::Not(testing::HasSubstr("{"))) << instruction.id;
}

TEST(Catalogue, EveryInstructionHasItsOwnIdAndASentenceWithItsParameters) {
    for (const KindDescriptor& kind : builtInCatalogue().kinds) {
        std::set<std::string> ids;
        for (const InstructionDescriptor& instruction : kind.instructions) {
            EXPECT_TRUE(ids.insert(instruction.id).second) << kind.id << "." << instruction.id;
            EXPECT_STRNE(instruction.help.english, "") << instruction.id;
            expectSoundParameters(instruction);
        }
    }
}

// "set-max-speed" for "maxSpeed".
bool isSetterOf(std::string actionId, const PropertyDescriptor& property) {
    std::erase(actionId, '-');
    return sameName(actionId, "set" + property.id);
}

TEST(Catalogue, AnActionThatSetsANumberFlagOrChoiceOfItsKindCallsItValue) {
    // These are named as in the actions beside them, such as "set-x" and "is-type".
    const std::set<std::string> others{"opacity", "visible", "elevation", "frame", "type"};
    const std::set plain{PropertyKind::Number, PropertyKind::Flag, PropertyKind::Choice};
    for (const KindDescriptor& kind : builtInCatalogue().kinds) {
        for (const PropertyDescriptor& property : kind.properties) {
            for (const InstructionDescriptor& action : kind.instructions) {
                if (isSetterOf(action.id, property) && action.parameters.size() == 1 && plain.contains(property.kind) &&
                    !others.contains(property.id)) {
                    EXPECT_EQ(action.parameters[0].id, "value") << kind.id << "." << action.id;
                }
            }
        }
    }
}

TEST(Catalogue, EveryPropertyHasAValidDefaultAndAKeyThatIsFree) {
    for (const KindDescriptor& kind : builtInCatalogue().kinds) {
        std::set<std::string> keys{"kind", "name", "size", "variables", "behaviors", "object", "x", "y", "angle", "id"};
        for (const PropertyDescriptor& property : kind.properties) {
            EXPECT_TRUE(keys.insert(property.id).second) << kind.id << "." << property.id;
            EXPECT_EQ(normalizedProperty(property, property.fallback).value_or(Data()), property.fallback)
                << property.id;
        }
    }
}

} // namespace
} // namespace topple
