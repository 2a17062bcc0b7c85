#pragma once

#include "engine/events/declare.h"

// What Text and Sprite Font share: the words, how they are arranged, and typing them out.
namespace topple {

struct WordingFields {
    TextField text;
    NumberField horizontal;
    NumberField vertical;
    NumberField wrap;
    NumberField lineSpacing;
    NumberField typingDuration; // 0 while it is not being typed.
    NumberField typingTime;
    NumberField typingTicket;

    // With no font or size.
    TextBlock blockOf(Instance self) const;
};

// The property "text" comes first in a form, and the rest after the kind's own.
TextField declareWords(KindBuilder& kind);
WordingFields declareWording(KindBuilder& kind, TextField text);

// TextWidth and TextHeight.
void declareTextSize(KindBuilder& kind, const std::function<Vec2(Runtime& runtime, Instance self)>& measure);
// In one of the machine's or the project's fonts, wrapped to the instance's width.
Vec2 measuredText(Runtime& runtime, Instance self, const TextBlock& block);

// Makes the item show it.
void drawAsText(TextBlock block, DrawItem& item, DrawList& list);

} // namespace topple
