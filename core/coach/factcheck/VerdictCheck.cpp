#include "coach/factcheck/Checks.h"
#include "coach/factcheck/Phrases.h"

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
               "(?<!ほぼ)フレッシュ(?:な状態)?で|疲[労れ]は(?:すっかり|完全に)?抜け"),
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
                                "[高強]すぎ|[とに]しては(?:心拍数?が)?高");
    static const Phrase right("(?:right|correct|proper|ideal|perfect) (?:zone|effort|intensity)|as it should be|"
                              "(?:properly|truly|genuinely) easy|where (?:it|an easy \\w+) (?:should|belongs)",
                              "適切|ふさわし|(?:狙|ねら)い(?:通り|どおり)|ちょうど[良よい]");
    static const Phrase tooLow("too low|low for an? \\w+", "低すぎ|[とに]しては(?:心拍数?が)?低");
    if (sheet.zoneVerdict != ZoneVerdict::BelowTarget) {
        forbid(tooLow, sentence, FaultKind::WrongDirection, faults);
    }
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
        std::pair(FlagKind::VolumeSpike,
                  Phrase("(?:volume|load) (?:has )?spiked?|spike in", "(?<!距離[のが])急増|スパイク")),
        std::pair(FlagKind::SleepDebt, Phrase("sleep debt", "睡眠負債")),
        std::pair(FlagKind::IntensityHeavy, Phrase("intensity[ -]heavy|too much intensity", "高強度(?:が多|への偏り)")),
        std::pair(FlagKind::VolumeDrop, Phrase("volume drop|drop in volume", "練習量の減少"))};
    static const Phrase allClear(
        "all clear|signals (?:are|look) (?:all )?(?:clear|green)|no (?:warning )?(?:flags|warnings)",
        "(?:警告|フラグ|注意点|サイン)[はも](?:特に)?(?:出てい)?(?:あ?り?ません|な[いくし])");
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

} // namespace

void checkVerdicts(const QString& sentence, const FactSheet& sheet, Faults& faults)
{
    checkBand(sentence, sheet, faults);
    checkZone(sentence, sheet, faults);
    checkFlags(sentence, sheet, faults);
    checkConfidence(sentence, sheet, faults);
}

} // namespace debrief::check
