#include "views/palette/FuzzyMatch.h"

#include <algorithm>

namespace gcnscope {
namespace {

constexpr int wholeWordScore = 100;
constexpr int wordStartScore = 80;
constexpr int insideWordScore = 50;
constexpr int scatteredScore = 40;
constexpr int textStartBonus = 10;

bool isWordBoundary(QStringView text, qsizetype at)
{
    if (at == 0 || at == text.size())
        return true;
    const QChar before = text[at - 1];
    const QChar after = text[at];
    return !before.isLetterOrNumber() || !after.isLetterOrNumber() || (before.isLower() && !after.isLower());
}

int scoreInOnePiece(QStringView word, QStringView text)
{
    int best = 0;
    for (qsizetype at = 0; (at = text.indexOf(word, at, Qt::CaseInsensitive)) >= 0; ++at) {
        const int score = !isWordBoundary(text, at)                ? insideWordScore
                          : isWordBoundary(text, at + word.size()) ? wholeWordScore
                                                                   : wordStartScore;
        best = std::max(best, at == 0 ? score + textStartBonus : score);
    }
    return best;
}

/// The letters in their order from `start` on. A jump costs little if it lands on the start of a word.
int scoreInPieces(QStringView word, QStringView text, qsizetype start)
{
    int score = scatteredScore;
    qsizetype at = start;
    for (const QChar letter : word) {
        const qsizetype found = text.indexOf(letter, at, Qt::CaseInsensitive);
        if (found < 0)
            return 0;
        if (found > at)
            score -= isWordBoundary(text, found) ? 2 : 3 + int(found - at);
        at = found + 1;
    }
    return std::max(score, 0);
}

} // namespace

int fuzzyScore(QStringView word, QStringView text)
{
    if (const int score = scoreInOnePiece(word, text); score > 0 || word.isEmpty())
        return score;
    int best = 0;
    for (qsizetype at = 0; (at = text.indexOf(word.front(), at, Qt::CaseInsensitive)) >= 0; ++at) {
        if (isWordBoundary(text, at))
            best = std::max(best, scoreInPieces(word, text, at));
    }
    return best;
}

} // namespace gcnscope
