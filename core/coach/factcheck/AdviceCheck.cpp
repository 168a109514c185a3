#include "coach/factcheck/Checks.h"
#include "coach/factcheck/Phrases.h"

namespace debrief::check {
namespace {

struct PlanWords {
    Phrase words;
    bool (*fits)(const Advice&);
};

template <WorkoutKind Kind>
bool isOfKind(const Advice& advice)
{
    return advice.type && advice.type->kind == Kind;
}

template <Sport OfSport>
bool isOfSport(const Advice& advice)
{
    return advice.type && advice.type->sport == OfSport;
}

const std::vector<PlanWords>& planWords()
{
    static const std::vector<PlanWords> rows{
        {Phrase("(?:don't|do not|no) (?:run|train)(?:ning|ing)? (?:at all|tomorrow)|"
                "(?<!the )rest(?! of| between)|day off|(?:take|have) (?:tomorrow|the day) off",
                "休養|休息|休み|休ん(?!だ)|オフ"),
         [](const Advice& advice) { return !advice.type; }},
        {Phrase(
             "(?:easy|recovery|gentle|light) (?:[\\d\\w-]+ ){0,2}?(?:run|ride|swim|jog|spin|session|workout|minutes)|"
             "(?:keep|take) it (?:short and )?easy",
             "イージー|ジョグ|リカバリー(?:ラン|走)|軽[めい]の?(?:ラン|運動)"),
         [](const Advice& advice) { return advice.type && !isHard(advice.type->kind); }},
        {Phrase("long (?:run|ride|swim)|go long", "ロング(?:ラン|走|ライド)"), isOfKind<WorkoutKind::Long>},
        {Phrase("tempo|threshold (?:run|ride|session|work)", "テンポ|閾値走"), isOfKind<WorkoutKind::Tempo>},
        {Phrase("intervals?|repeats|speed ?work|sprints|strides", "インターバル|スピード練習"),
         isOfKind<WorkoutKind::Intervals>},
        {Phrase("(?:hard|quality|intense) (?:run|ride|session|workout|effort)|(?:go|push|train|run) hard|push the "
                "pace|all[ -]out|as (?:fast|hard) as",
                "追い込|高強度(?!の割合|が多|の比|への)|ハードな"),
         [](const Advice& advice) { return advice.type && isHard(advice.type->kind); }},
        {Phrase("(?:get|head|go) out|lace up|train again", "練習しま|動きま"),
         [](const Advice& advice) { return advice.type.has_value(); }},
        {Phrase("run|jog", "ランニング|ジョグ|走り"), isOfSport<Sport::Running>},
        {Phrase("ride|bike|spin", "ライド|バイク|自転車"), isOfSport<Sport::Cycling>},
        {Phrase("swim", "スイム|水泳|泳"), isOfSport<Sport::Swimming>},
        {Phrase(R"(^short\b|\b(?:it|a|is) short\b(?! night)|短め)"),
         [](const Advice& advice) { return advice.label == DurationLabel::Short; }},
        {Phrase("standard", "標準"), [](const Advice& advice) { return advice.label == DurationLabel::Standard; }},
        {Phrase(R"(^long\b(?! run| ride)|\b(?:a bit|a little|go) longer\b|長め)"),
         [](const Advice& advice) { return advice.label == DurationLabel::Long; }},
    };
    return rows;
}

} // namespace

void checkAdvice(const QString& sentence, const FactSheet& sheet, Faults& faults)
{
    static const Phrase setAside(
        "skip\\w*|sav(?:e|ing)|leav(?:e|ing)|avoid\\w*|postpon\\w+|swap\\w*|replac\\w+|hold off|"
        "wait|later|next week|was planned|unwell|if|jump|gap",
        "控え|避け|見送|やめ|代わり|替え|後日|来週|なら|場合|急増");
    if (sheet.card != CardKind::Tomorrow && !speaksOfTomorrow(sentence)) {
        return;
    }
    bool isAboutPlan = sheet.card == CardKind::Tomorrow;
    for (const QString& clause : clausesOf(sentence)) {
        isAboutPlan = isAboutPlan || speaksOfTomorrow(clause);
        if (!isAboutPlan || setAside.isIn(clause) || (speaksOfToday(clause) && !speaksOfTomorrow(clause))) {
            continue;
        }
        for (const PlanWords& row : planWords()) {
            const auto match = row.words.match(clause);
            if (match.hasMatch() && !isDenied(clause, match.capturedStart(), match.capturedEnd()) &&
                !(sheet.advice && row.fits(*sheet.advice))) {
                faults.push_back({FaultKind::WrongAdvice, match.captured()});
            }
        }
    }
}

} // namespace debrief::check
