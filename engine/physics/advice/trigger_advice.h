#pragma once

#include "engine/physics/advice/body_survey.h"

namespace topple {

// For a Physics trigger that is about another object. Nothing if it can fire, or is no such trigger.
std::optional<Message> whyItCannotFire(const CheckedInstruction& trigger, const BodySurvey& survey);

} // namespace topple
