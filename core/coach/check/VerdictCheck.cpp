#include "coach/check/Checks.h"
#include "coach/check/Phrases.h"

namespace debrief::check {
namespace {

/// Adds a fault for each clause that states the phrase as a fact.
void forbid(const Phrase& phrase, const QString& sentence, FaultKind kind, Faults& faults)
{
    for (const QString& clause : clausesOf(sentence)) {
        const auto match = phrase.match(clause);
        if (match.hasMatch() && !isHypothetical(clause.left(match.capturedStart())) &&
            !isDenied(clause, match.capturedStart(), match.capturedEnd())) {
            faults.push_back({kind, match.captured()});
        }
    }
}

void checkBand(const QString& sentence, const FactSheet& sheet, Faults& faults)
{
    static const std::array bands{
        Phrase("(?:you are|you're|legs are|leaves you) (?:\\w+ )?(?:fresh|rested)|fully recovered|fresh (?:band|range)",
               "フレッシュ(?:な状態)?で|疲[労れ]は(?:すっかり|完全に)?抜け"),
        Phrase("(?:slight|mild|light)(?:ly)? (?:fatigued?|tired)", "軽い疲労|軽度の疲労|やや疲労"),
        Phrase("moderate(?:ly)? (?:fatigued?|tired)", "中程度の疲労|中等度の疲労"),
        Phrase("(?:high|heavy|heavi|deep|severe|extreme|very)(?:ly)? (?:fatigued?|tired)|exhausted|fatigue is high",
               "(?:強い|高い|重い|深い)疲労|高疲労|疲労が(?:強|高)")};
    for (const FormBand band : allOf<FormBand>()) {
        if (band != sheet.band) {
            forbid(bands.at(static_cast<std::size_t>(band)), sentence, FaultKind::WrongDirection, faults);
        }
    }
}

void checkZone(const QString& sentence, const FactSheet& sheet, Faults& faults)
{
    static const Phrase tooHard("too (?:hard|high|intense)|(?:high|hard) for an? (?:easy|recovery|long)",
                                "[高強]すぎ|としては(?:心拍数?が)?高");
    static const Phrase right("(?:right|correct|proper|ideal|perfect) (?:zone|effort|intensity)|as it should be|"
                              "(?:properly|truly|genuinely) easy|where (?:it|an easy \\w+) (?:should|belongs)",
                              "適切|狙い(?:通り|どおり)|ちょうど[良よい]");
    if (sheet.zoneVerdict == ZoneVerdict::Right || sheet.zoneVerdict == ZoneVerdict::BelowTarget) {
        forbid(tooHard, sentence, FaultKind::WrongDirection, faults);
    }
    if (sheet.zoneVerdict == ZoneVerdict::TooHard || sheet.zoneVerdict == ZoneVerdict::BelowTarget) {
        forbid(right, sentence, FaultKind::WrongDirection, faults);
    }
}

void checkFlags(const QString& sentence, const FactSheet& sheet, Faults& faults)
{
    static const std::array flags{
        std::pair(FlagKind::VolumeSpike, Phrase("(?:volume|load) (?:has )?spiked?|spike in", "急増|スパイク")),
        std::pair(FlagKind::SleepDebt, Phrase("sleep debt", "睡眠負債")),
        std::pair(FlagKind::IntensityHeavy, Phrase("intensity[ -]heavy|too much intensity", "高強度が多")),
        std::pair(FlagKind::VolumeDrop, Phrase("volume drop|drop in volume", "練習量の減少"))};
    static const Phrase allClear(
        "all clear|signals (?:are|look) (?:all )?(?:clear|green)|no (?:warning )?(?:flags|warnings)",
        "(?:警告|フラグ|注意点)[はも](?:特に)?(?:あり|な|出てい)");
    for (const auto& [flag, words] : flags) {
        if (!sheet.advice || !sheet.advice->flags.contains(flag)) {
            forbid(words, sentence, FaultKind::WrongAdvice, faults);
        }
    }
    static const Phrase doMore(
        R"(^ ?(?:and |so )?(?:add|increase|push|ramp|step up|keep pushing|train through)\b(?!.*\b(?:sleep|bed|rest|easy)))"
        R"(|(?:練習|距離|強度)量?を(?:増やし|上げ)ま)");
    if (sheet.advice && sheet.advice->callsForEasingOff) {
        forbid(doMore, sentence, FaultKind::WrongAdvice, faults);
    }
    if ((!sheet.advice || !sheet.advice->flags.empty()) && allClear.isIn(sentence) && !isHypothetical(sentence)) {
        faults.push_back({FaultKind::WrongAdvice, allClear.firstIn(sentence)});
    }
}

void checkConfidence(const QString& sentence, const FactSheet& sheet, Faults& faults)
{
    const auto level = [](const char* english, const char* japanese) {
        return Phrase(QStringLiteral("(?:%1) confidence|confidence is (?:%1)").arg(english),
                      QStringLiteral("(?:信頼|確信)度[はが:]?%1").arg(japanese));
    };
    static const std::array levels{level("high", "高"), level("medium|moderate", "中"), level("low", "低")};
    for (const Confidence confidence : allOf<Confidence>()) {
        if (!sheet.advice || sheet.advice->confidence != confidence) {
            forbid(levels.at(static_cast<std::size_t>(confidence)), sentence, FaultKind::WrongAdvice, faults);
        }
    }
}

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
                "休養|休息|休み|休ん|オフ"),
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
                "追い込|高強度(?!の割合|が多|の比)|ハードな"),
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

void checkVerdicts(const QString& sentence, const FactSheet& sheet, Faults& faults)
{
    checkBand(sentence, sheet, faults);
    checkZone(sentence, sheet, faults);
    checkFlags(sentence, sheet, faults);
    checkConfidence(sentence, sheet, faults);
}

void checkAdvice(const QString& sentence, const FactSheet& sheet, Faults& faults)
{
    static const Phrase setAside(
        "skip\\w*|sav(?:e|ing)|leav(?:e|ing)|avoid\\w*|postpon\\w+|swap\\w*|replac\\w+|hold off|"
        "wait|later|next week|was planned|unwell|if|jump|gap",
        "控え|避け|見送|やめ|代わり|替え|後日|来週|なら|場合");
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
