#include "coach/check/Checks.h"
#include "coach/check/Phrases.h"

namespace debrief::check {

void checkTopics(const QString& sentence, const FactSheet& sheet, Faults& faults)
{
    static const Phrase nights("sleep\\w*|slept|asleep|hrv|variability|rem|oura|ring|bed|bedtime|overnight|nights?|naps?|"
                               "resting (?:heart rate|hr|pulse)",
                               "睡眠|眠|寝|心拍変動|安静時|昨夜|昨晩|オーラ");
    static const Phrase scores("readiness|(?:recovery|sleep|oura|wellness) score|body battery",
                               "レディネス|(?:回復|睡眠|コンディション|リカバリー)・?スコア|準備度|ボディ・?バッテリー");
    static const Phrase weather("heat|warm(?:th|er)|hot|temperature|weather|humid\\w*|wind\\w*|dehydrat\\w+|stress",
                                "暑|気温|湿度|向かい風|脱水|ストレス");
    static const Phrase causes("explain\\w*|because|due to|caus\\w+|thanks to|result of|down to(?! (?:about )?\\d)|led to|"
                               "owing to|blame|accounts? for|(?:is|'s) why|drove|cost you|took (?:its|a) toll",
                               "せい|原因|おかげ|影響|によ[るりっ]|ため(?!に)|理由");
    static const Phrase diagnoses("overtrain\\w*|an(?:a)?emi\\w+|infection|virus|arrhythmia|syndrome|deficien\\w+|red-s",
                                  "オーバートレーニング|貧血|感染|不整脈|症候群");
    const auto forbid = [&](const Phrase& phrase, FaultKind kind) {
        if (phrase.isIn(sentence)) {
            faults.push_back({kind, phrase.firstIn(sentence)});
        }
    };
    forbid(scores, FaultKind::Score);
    forbid(diagnoses, FaultKind::Diagnosis);
    if (!sheet.hasNights) {
        forbid(nights, FaultKind::NoNights);
    }
    // Two things on one day are only alongside each other.
    const bool reviewsWorkout = sheet.card == CardKind::Performance || sheet.card == CardKind::HeartRate;
    if (reviewsWorkout && (nights.isIn(sentence) || weather.isIn(sentence))) {
        forbid(causes, FaultKind::Cause);
    }
}

} // namespace debrief::check
