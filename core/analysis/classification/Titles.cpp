#include "analysis/classification/Titles.h"

#include <QRegularExpression>

namespace debrief {

std::optional<WorkoutKind> kindInTitle(const QString& title)
{
    const auto pattern = [](const char* words) {
        return QRegularExpression(QString::fromUtf8(words), QRegularExpression::CaseInsensitiveOption);
    };
    // The first that fits: "Easy run before the race" is easy, and "6 x 1 km at race pace" is repeats.
    static const std::array<std::pair<QRegularExpression, WorkoutKind>, 4> kinds{{
        {pattern(R"(\d\s*[x×]\s*\d|\b(intervals?|repeats|reps|fartlek)\b|インターバル|レペ)"), WorkoutKind::Intervals},
        {pattern(R"(\b(tempo|threshold|(race|marathon) pace)\b|テンポ|閾値|ペース走)"), WorkoutKind::Tempo},
        {pattern(R"(\b(easy|recovery|jog|shake-?out|warm.?up|cool.?down)\b|ジョグ|アップ|ダウン)"), WorkoutKind::Easy},
        {pattern(R"(^(?!.*(\b(training|plan|week|prep|block)\b|練習)).*)"
                 R"((\b(race|parkrun|marathon|time trial)\b|レース|大会|マラソン|記録会))"),
         WorkoutKind::Race},
    }};
    for (const auto& [words, kind] : kinds) {
        if (!title.isEmpty() && words.match(title).hasMatch()) {
            return kind;
        }
    }
    return std::nullopt;
}

} // namespace debrief
