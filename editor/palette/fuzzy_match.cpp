#include "editor/palette/fuzzy_match.h"

#include <QStringList>

namespace topple {
namespace {

QString withoutAccents(const QString& text) {
    return text.normalized(QString::NormalizationForm_D).removeIf([](QChar letter) { return letter.isMark(); });
}

bool startsWordAt(const QString& text, qsizetype at) {
    return at == 0 || !text[at - 1].isLetterOrNumber() || (text[at].isUpper() && text[at - 1].isLower());
}

std::optional<int> scoreOfRun(const QString& word, const QString& text) {
    std::optional<int> score;
    for (qsizetype at = text.indexOf(word, 0, Qt::CaseInsensitive); at >= 0;
         at = text.indexOf(word, at + 1, Qt::CaseInsensitive)) {
        if (startsWordAt(text, at))
            return at == 0 ? 1000 : 900;
        score = 600;
    }
    return score;
}

// The first letter must start a word, or nearly everything would match.
std::optional<int> scoreOfScattered(const QString& word, const QString& text) {
    qsizetype at = text.indexOf(word.front(), 0, Qt::CaseInsensitive);
    while (at >= 0 && !startsWordAt(text, at))
        at = text.indexOf(word.front(), at + 1, Qt::CaseInsensitive);
    int score = 500;
    for (qsizetype letter = 1; letter < word.size() && at >= 0; ++letter) {
        const qsizetype before = std::exchange(at, text.indexOf(word[letter], at + 1, Qt::CaseInsensitive));
        if (at > before + 1)
            score -= startsWordAt(text, at) ? 20 : 60;
    }
    return at >= 0 ? std::optional(score) : std::nullopt;
}

} // namespace

std::optional<int> fuzzyScore(const QString& query, const QString& text) {
    const QString plain = withoutAccents(text);
    int total = 0;
    for (const QString& word : withoutAccents(query).split(u' ', Qt::SkipEmptyParts)) {
        std::optional<int> score = scoreOfRun(word, plain);
        if (!score)
            score = scoreOfScattered(word, plain);
        if (!score)
            return std::nullopt;
        // Of two that match alike, the shorter is the closer.
        total += *score - static_cast<int>(std::min<qsizetype>(plain.size(), 90));
    }
    return total;
}

} // namespace topple
