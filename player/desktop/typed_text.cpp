#include "player/desktop/typed_text.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>

namespace topple {
namespace {

constexpr qsizetype kLongestPaste = 100'000;

std::string withoutControlCharacters(QString text) {
    text.removeIf([](QChar character) { return character != u'\n' && character.category() == QChar::Other_Control; });
    return text.toStdString();
}

bool waitsForTypedText(const EventList& events) {
    const auto isThatTrigger = [](const Instruction& condition) { return sameName(condition.name, "on-text-typed"); };
    return std::any_of(events.begin(), events.end(), [&](const Shared<Event>& event) {
        return std::any_of(event->conditions.begin(), event->conditions.end(), isThatTrigger) ||
               waitsForTypedText(event->children);
    });
}

} // namespace

std::string textTypedBy(const QEvent& event) {
    if (event.type() == QEvent::InputMethod)
        return withoutControlCharacters(static_cast<const QInputMethodEvent&>(event).commitString());
    if (event.type() != QEvent::KeyPress)
        return {};
    const auto& press = static_cast<const QKeyEvent&>(event);
    if (press.matches(QKeySequence::Paste))
        return withoutControlCharacters(QGuiApplication::clipboard()->text().left(kLongestPaste));
    // Some systems report AltGr as Ctrl with Alt.
    const bool isCommand =
        press.modifiers().testFlag(Qt::ControlModifier) && !press.modifiers().testFlag(Qt::AltModifier);
    return isCommand ? std::string() : withoutControlCharacters(press.text().remove(u'\n'));
}

bool readsTypedText(const Project& project) {
    return std::any_of(project.objects.begin(), project.objects.end(),
                       [](const Shared<ObjectType>& object) { return sameName(object->kind, "TextInput"); }) ||
           std::any_of(project.sheets.begin(), project.sheets.end(),
                       [](const Shared<Sheet>& sheet) { return waitsForTypedText(sheet->events); });
}

} // namespace topple
