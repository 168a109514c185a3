#include "coach/factcheck/Checks.h"
#include "coach/factcheck/Phrases.h"

namespace debrief::check {

void checkTopics(const QString& sentence, const FactSheet& sheet, Faults& faults)
{
    static const Phrase nights(
        "sleep\\w*|slept|asleep|hrv|variability|rem|oura|ring|bed|bedtime|overnight|nights?|naps?|"
        "resting (?:heart rate|hr|pulse)",
        "睡眠|眠|寝|心拍変動|安静時|昨夜|昨晩|オーラ");
    static const Phrase scores(
        "readiness|(?:recovery|sleep|oura|wellness) score|body battery",
        "レディネス|(?:回復|睡眠|コンディション|リカバリー)・?スコア|準備度|ボディ・?バッテリー");
    static const Phrase weather("heat|warm(?:th|er)|hot|temperature|weather|dehydrat\\w+|stress",
                                "暑|気温|脱水|ストレス");
    static const Phrase causes(
        "explain\\w*|because|due to|caus\\w+|thanks to|result of|down to(?! (?:about )?\\d)|led to|"
        "reason|(?:is|was|lies) behind|no wonder|owing to|blame|accounts? for|(?:is|'s) "
        "why|drove|pushed|(?:slowed|made|held|cost|left) "
        "you|took (?:its|a) "
        "toll",
        "せい|原因|おかげ|影響|によ[るりっ]|ため(?!に)|理由");
    static const Phrase diagnoses(
        "overtrain\\w*|an(?:a)?emi\\w+|infection|virus|flu|covid|arrhythmia|syndrome|deficien\\w+|red-s",
        "オーバートレーニング|貧血|インフルエンザ|感染|不整脈|症候群");
    // The findings hold none of these, so each may be named only where the draft does.
    static const std::array unknown{
        Phrase("personal (?:best|record)|pb|pr|(?:best|fastest|longest) ever|splits?|(?:head|tail)?winds?|rain\\w*|"
               "humid\\w*|vo2\\w*|lactate",
               "自己ベスト|自己新|過去最[高速]|スプリット|向かい風|追い風|雨|湿度|乳酸"),
        Phrase("hill\\w*|uphill|on the flat", "坂|平地"), Phrase("cadence|stride", "ピッチ|ケイデンス|ストライド")};

    const auto forbid = [&](const Phrase& phrase, FaultKind kind) {
        if (phrase.isIn(sentence)) {
            faults.push_back({kind, phrase.firstIn(sentence)});
        }
    };
    forbid(scores, FaultKind::Score);
    forbid(diagnoses, FaultKind::Diagnosis);
    for (const Phrase& topic : unknown) {
        if (!topic.isIn(sheet.draft.toLower())) {
            forbid(topic, FaultKind::Invented);
        }
    }
    if (!sheet.hasNights) {
        forbid(nights, FaultKind::NoNights);
    }
    // Two things on one day are only alongside each other.
    if (sheet.reviewsWorkout() && (nights.isIn(sentence) || weather.isIn(sentence))) {
        forbid(causes, FaultKind::Cause);
    }
}

} // namespace debrief::check
