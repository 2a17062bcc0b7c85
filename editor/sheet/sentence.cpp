#include "editor/sheet/sentence.h"

#include "base/json.h"
#include "editor/core/qt_text.h"
#include "editor/instruction/key_label.h"
#include "eventsheets/check_instruction.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <array>

namespace topple {
namespace {

using Runs = QList<Sentence::Run>;
using Style = Sentence::Style;

// A value can be as long as a book, and the dialog is the place to read that.
QString shortened(const std::string& text, qsizetype longest = 400) {
    const QString whole = toQt(text);
    return whole.size() > longest ? whole.left(longest) + QStringLiteral("…") : whole;
}

Runs valueRun(const QString& text) {
    return {{text, Style::Value}};
}

QString plainValueText(const Data& value) {
    if (!value.isFlag())
        return shortened(jsonLine(value));
    return value.flag() ? QCoreApplication::translate("Sentence", "yes")
                        : QCoreApplication::translate("Sentence", "no");
}

// Without the advice in parentheses that it ends in for the form: "Element (0 is any)".
QString bareLabel(const ParameterDescriptor& parameter) {
    return translated(parameter.label).section(QStringLiteral(" ("), 0, 0);
}

Runs runsOfArgument(const ParameterDescriptor& parameter, const Data& value) {
    const std::string source = expressionSource(value);
    if (const QString meaning = meaningOfEmpty(parameter); !meaning.isEmpty() && value == parameter.fallback)
        return valueRun(meaning);
    if (source.empty())
        return {{QStringLiteral("(%1?)").arg(bareLabel(parameter)), Style::Notice}};
    if (isComputed(value))
        return valueRun(shortened(source));
    if (parameter.kind == ParameterKind::Flag && value.isFlag())
        return valueRun(plainValueText(value));
    if (parameter.kind == ParameterKind::Key)
        return valueRun(keyLabel(source));
    if (const Choice* choice = findChoice(parameter.choices, source))
        return valueRun(translated(choice->label));
    if (const auto color = parseColor(source); color && parameter.kind == ParameterKind::Color)
        return {{QStringLiteral("■\u00A0"), Style::Swatch, toQt(*color)}, {toQt(source), Style::Value}};
    return valueRun(shortened(source));
}

// Replaces each {name} in the pattern.
void appendFilled(Runs& runs, const QString& pattern, const QHash<QString, Runs>& values) {
    static const QRegularExpression placeholder(QStringLiteral("\\{([^{}]+)\\}"));
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(pattern)) {
        runs.append({pattern.mid(done, match.capturedStart() - done)});
        runs.append(values.value(match.captured(1), {{match.captured()}}));
        done = match.capturedEnd();
    }
    runs.append({pattern.mid(done)});
}

// The sentence of an inverted condition, with {!} for the "not". Empty where no rule is sure to give good English,
// and in other languages.
QString negatedPattern(Phrase sentence) {
    static const std::array<std::pair<QString, QString>, 6> openings{{{"Is ", "Is {!} "},
                                                                      {"Was ", "Was {!} "},
                                                                      {"Can ", "Can{!} "},
                                                                      {"Has ", "Does {!} have "},
                                                                      {"Contains ", "Does {!} contain "},
                                                                      {"Says ", "Does {!} say "}}};
    static const QRegularExpression verb(QStringLiteral("^(?!Any |An |Nothing ).*? (?:is|are) "));
    QString pattern = QString::fromUtf8(sentence.english);
    if (pattern != translated(sentence))
        return {};
    for (const auto& [plain, negated] : openings)
        if (pattern.startsWith(plain))
            return negated + pattern.mid(plain.size());
    const QRegularExpressionMatch match = verb.match(pattern);
    return match.hasMatch() ? pattern.insert(match.capturedEnd(), QStringLiteral("{!} ")) : QString();
}

Sentence::Run denialRun() {
    return {QCoreApplication::translate("Sentence", "Not true:") + u' ', Style::Negation};
}

void appendInstruction(Runs& runs, const Instruction& instruction, const InstructionDescriptor& descriptor) {
    const QString negated = instruction.isInverted ? negatedPattern(descriptor.sentence) : QString();
    if (instruction.isInverted && negated.isEmpty())
        runs.append(denialRun());
    const QString pattern = negated.isEmpty() ? translated(descriptor.sentence) : negated;
    QHash<QString, Runs> values;
    values[QStringLiteral("!")].append({QStringLiteral("not"), Style::Negation});
    for (const ParameterDescriptor& parameter : descriptor.parameters) {
        Runs& value = values[toQt(parameter.id)] = runsOfArgument(parameter, argumentOf(instruction, parameter));
        value.back().parameter = toQt(parameter.id);
    }
    appendFilled(runs, pattern, values);
    // A sentence may leave out a parameter that is seldom set, but a value that is set must never be hidden.
    for (const ParameterDescriptor& parameter : descriptor.parameters) {
        const QString id = toQt(parameter.id);
        const bool isSet = expressionSource(argumentOf(instruction, parameter)) != expressionSource(parameter.fallback);
        if (!isSet || pattern.contains(u'{' + id + u'}'))
            continue;
        if (parameter.isExtra)
            runs << Sentence::Run{QStringLiteral(" · %1 ").arg(bareLabel(parameter)), Style::Quiet}
                 << Sentence::Run{Sentence{values[id]}.text(), Style::Quiet, {}, id};
        else
            appendFilled(
                runs, QStringLiteral(" · {label}: {value}"),
                {{QStringLiteral("label"), {{translated(parameter.label)}}}, {QStringLiteral("value"), values[id]}});
    }
}

void appendUnknownInstruction(Runs& runs, const Instruction& instruction) {
    if (instruction.isInverted)
        runs.append(denialRun());
    std::string values;
    for (const Field& field : instruction.arguments) {
        if (!values.empty() || !instruction.name.empty())
            values += " · ";
        values += field.name + ": " + expressionSource(field.value);
    }
    runs.append({shortened(instruction.name)});
    runs.append({shortened(values), Style::Quiet});
}

QString variablePattern(const Event& event, bool isTopLevel) {
    if (event.variable.isConstant)
        return isTopLevel ? QCoreApplication::translate("Sentence", "Global constant {name} = {value}")
                          : QCoreApplication::translate("Sentence", "Local constant {name} = {value}");
    if (isTopLevel)
        return QCoreApplication::translate("Sentence", "Global variable {name} = {value}");
    return event.isStatic ? QCoreApplication::translate("Sentence", "Static variable {name} = {value}")
                          : QCoreApplication::translate("Sentence", "Local variable {name} = {value}");
}

void appendNamed(Runs& runs, const QString& pattern, const std::string& name) {
    appendFilled(runs, pattern, {{QStringLiteral("name"), valueRun(shortened(name))}});
}

void appendAside(Runs& runs, const std::string& description) {
    if (!description.empty())
        runs.append({QStringLiteral(" — ") + shortened(description), Style::Quiet});
}

void appendFact(Runs& runs, const QString& fact, Style style = Style::Plain) {
    runs.append({QStringLiteral(" · "), Style::Quiet});
    runs.append({fact, style});
}

void appendSignatureRuns(Runs& runs, const Event& function) {
    appendNamed(runs, QCoreApplication::translate("Sentence", "Function {name}"), function.name);
    for (const Variable& parameter : function.parameters) {
        runs.append({&parameter == &function.parameters.front() ? QStringLiteral(" (") : QStringLiteral(", ")});
        runs.append({shortened(parameter.name), Style::Name});
        runs.append({QStringLiteral("\u00A0=\u00A0") + plainValueText(parameter.value), Style::Quiet});
    }
    if (!function.parameters.empty())
        runs.append({QStringLiteral(")")});
    if (function.returns != Returns::Nothing)
        appendFact(runs, function.returns == Returns::Number
                             ? QCoreApplication::translate("Sentence", "returns a number")
                             : QCoreApplication::translate("Sentence", "returns a text"));
    if (function.copiesPicks)
        appendFact(runs, QCoreApplication::translate("Sentence", "copies picked"));
}

} // namespace

QString Sentence::text() const {
    QString whole;
    for (const Run& run : runs)
        whole += run.text;
    return whole;
}

QString meaningOfEmpty(const ParameterDescriptor& parameter) {
    if (isExpressionKind(parameter.kind))
        return *parameter.whenEmpty.english != '\0' ? translated(parameter.whenEmpty) : QString();
    if (parameter.fallback != Data(""))
        return {};
    const QString meaning = translated(parameter.whenEmpty);
    return meaning.isEmpty() ? QCoreApplication::translate("Sentence", "(default)") : meaning;
}

const InstructionDescriptor* namesakeOf(const Instruction& instruction, bool isCondition, const Catalogue& catalogue) {
    if (instruction.isCall())
        return nullptr;
    // System shares some ids with the objects, and it is never the one that is gone.
    const KindRole likeliest = instruction.behavior.empty() ? KindRole::Object : KindRole::Behavior;
    const InstructionDescriptor* found = nullptr;
    for (const KindDescriptor& kind : catalogue.kinds) {
        const InstructionDescriptor* namesake = kind.findInstruction(instruction.name, isCondition);
        if (namesake != nullptr && kind.role == likeliest)
            return namesake;
        if (found == nullptr)
            found = namesake;
    }
    return found;
}

Sentence sentenceOf(const Instruction& instruction, const InstructionDescriptor* descriptor) {
    Sentence sentence;
    if (!instruction.behavior.empty())
        sentence.runs.append({toQt(instruction.behavior) + QStringLiteral(" · "), Style::Quiet});
    if (descriptor != nullptr)
        appendInstruction(sentence.runs, instruction, *descriptor);
    else
        appendUnknownInstruction(sentence.runs, instruction);
    if (instruction.isCall())
        appendFilled(sentence.runs, QCoreApplication::translate("Sentence", "Call {function}"),
                     {{QStringLiteral("function"), std::exchange(sentence.runs, {})}});
    appendAside(sentence.runs, instruction.comment);
    return sentence;
}

Sentence sentenceOf(const Event& event, bool isTopLevel) {
    Sentence sentence;
    if (event.kind == EventKind::Variable) {
        appendFilled(sentence.runs, variablePattern(event, isTopLevel),
                     {{QStringLiteral("name"), valueRun(shortened(event.variable.name))},
                      {QStringLiteral("value"), valueRun(plainValueText(event.variable.value))}});
        appendAside(sentence.runs, event.variable.description);
    } else if (event.kind == EventKind::Group) {
        sentence.runs = valueRun(shortened(event.name));
        if (!event.isActive)
            appendFact(sentence.runs, QCoreApplication::translate("Sentence", "inactive at the start"), Style::Notice);
        appendAside(sentence.runs, event.comment);
    } else if (event.kind == EventKind::Function) {
        appendSignatureRuns(sentence.runs, event);
        appendAside(sentence.runs, event.comment);
    } else if (event.kind == EventKind::Include) {
        appendNamed(sentence.runs, QCoreApplication::translate("Sentence", "Include {name}"), event.name);
        appendAside(sentence.runs, event.comment);
    } else if (event.kind == EventKind::Unsupported) {
        sentence.runs = {{QCoreApplication::translate(
                             "Sentence", "This version of Topple cannot run this event. It is kept as it is.")},
                         {u'\n' + shortened(jsonLine(event.unknown), 160), Style::Quiet}};
    } else {
        constexpr qsizetype kLongestComment = 20000;
        sentence.runs = {{shortened(event.comment, kLongestComment)}};
    }
    return sentence;
}

} // namespace topple
