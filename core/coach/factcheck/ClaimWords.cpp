#include "coach/factcheck/ClaimWords.h"

namespace debrief::check {

const std::vector<std::pair<Subject, Phrase>>& subjectWords()
{
    using enum Subject;
    static const std::vector<std::pair<Subject, Phrase>> rows{
        {Hrv, {"hrv|variability", "心拍変動"}},
        {RestingHeartRate, {"resting (?:heart rate|hr|pulse)", "安静時の?心拍数?"}},
        {HeartRate, {"heart[ -]rate|hr|pulse|bpm|beats?", "心拍数?|脈"}},
        {Output, {"pace|speed|power|output|watts|w|performance", "ペース|スピード|パワー|出力|速度"}},
        {Efficiency, {"efficiency|economy", "効率"}},
        {Form, {"tsb|form|freshness", "調子"}},
        {Temperature, {"temperature|degrees", "気温|°"}},
        {Other,
         {"load|volume|sleep|slept|fatigue|tiredness|intensity|effort|training|cadence|ratio|distance",
          "負荷|量|睡眠|疲[労れ]|強度|距離|ピッチ"}},
    };
    return rows;
}

const std::vector<DirectionWords>& directionWords()
{
    using enum Direction;
    // "Above your usual" compares; "above zone 2" does not.
    const QString level = R"((?! (?:the |your |that )?(?:[-+\d]|zone|threshold|limit|cap|ceiling|easy|target)))";
    const auto moved = [](const char* way) {
        return QStringLiteral(
                   "(?:went|crept|edged|ticked|inched|nudged|moved|trending|heading) %1|(?:is|was|been|are|came|bit|"
                   "slightly|well|also) %1(?! to)|(?<!warm |cool |held |step )%1 (?:from|by|on)")
            .arg(way);
    };
    static const std::vector<DirectionWords> rows{
        {Higher,
         {R"((?<!\d )beats? your|ahead of (?:your|the)|shav(?:ed|ing)|faster|quicker|speedier|sharper|)"
          "stronger(?! effort)|sped up|picked up the pace|fastest|quickest",
          "速[くいかめま]|ペースアップ"},
         Subject::Output},
        {Lower,
         {"step back|behind your|slower|slowed|weaker|slowest|off (?:the|your)(?: usual)? pace|sluggish",
          "遅[くいかめ]|遅れ(?!て[出来く現])|ペースダウン"},
         Subject::Output},
        {Higher, {"more (?:efficient|economical)(?:ly)?", "効率的にな"}, Subject::Efficiency},
        {Lower, {"less (?:efficient|economical)(?:ly)?", "非効率"}, Subject::Efficiency},
        {Higher, {"work(?:ed|ing)? harder", "負担が増"}, Subject::HeartRate},
        {Lower, {"work(?:ed|ing)? less", "負担が減"}, Subject::HeartRate},
        {Higher, {"fresher|bouncing back|on the mend", "疲[労れ]が抜けて"}, Subject::Form},
        {Higher, {"warmer|hotter", "暑[くか]"}, Subject::Temperature},
        {Lower, {"cooler|colder", "涼し|寒[くか]"}, Subject::Temperature},
        {Higher,
         {"(?<!or |and )(?:higher|over your|above" + level +
              ")|rose|risen|rising|elevated|raised|climb(?:ed|ing)|increas(?:ed?|ing)|jumped|" + moved("up"),
          "↗|上昇|上が[っり]|上回|上向|増[え加]|(?<!しては)高[くいかめ](?!日)"}},
        {Lower,
         {"(?<!or )(?:lower|under your|below" + level +
              ")|(?<!stayed |kept |and )low(?! for)|fell|fallen|falling|(?:dropp|dipp|slipp)(?:ed|ing)|" +
              "(?:declin|decreas)(?:ed?|ing)|slid|sliding|" + moved("down"),
          "↘|低下|下が[っり]|下回|下向|下降|落ち[てまた込]|減[っり少]|(?<!しては)低[くいかめ]"}},
        {.direction = Higher,
         .words = {"improv(?:ed|ing|ement|es)|better", "改善|向上|良くな|回復してい"},
         .isJudgement = true},
        {.direction = Lower,
         .words = {"worse|worsen(?:ed|ing)|deteriorat(?:ed|ing)", "悪化|悪くな"},
         .isJudgement = true},
        {Stable,
         {"stable|unchanged|in line with|on (?:a )?par|(?:right|bang|spot) on your|no different|same as|level with|"
          "(?:match(?:ed|es|ing)|close to|consistent with|steady against) your",
          "変わ(?:らず|りません|らない|りな)|横ばい|(?:いつも|普段)(?:通り|どおり|並み|と同じ)|安定して|同程度|"
          "ほぼ同じ"}},
    };
    return rows;
}

const std::vector<ClaimWords>& claimWords()
{
    using enum FaultKind;
    using enum ClaimScope;
    static const std::vector<ClaimWords> rows{
        {Invented, Named, {R"(sleep\w*|slept|asleep|bed|bedtime|naps?)", "[眠寝]"}},
        {Invented, Named, {R"(sleep\w*|slept|nights?|overnight|hrv|resting h\w+)", "[眠寝夜晩]|安静時"}},
        {Invented, Named, {"hrv|variability", "心拍変動"}},
        {Invented, Named, {"resting (?:heart rate|hr|pulse)", "安静時"}},
        {Invented, Named, {"readiness|scores?|body battery|oura|ring", "レディネス|スコア|準備度|バッテリー|オーラ"}},
        {Invented,
         Named,
         {R"(overtrain\w*|ana?emi\w+|infection|virus|flu|covid|arrhythmia|syndrome|deficien\w+|)"
          R"(red-s|dehydrat\w+|\w+itis|fracture)",
          "オーバートレーニング|貧血|インフルエンザ|感染|不整脈|症候群|脱水|骨折|[腱膜節]炎"}},
        {Invented, Named, {R"(injur\w+)", "故障|けが|怪我|ケガ"}},
        {Invented,
         Named,
         {"(?:personal|your|new|season's) (?:best|record)|pb|pr|(?:best|fastest|longest) ever",
          "ベスト|自己新|過去最[高速]"}},
        {Invented,
         Named,
         {R"(splits?|(?:head|tail)?winds?|windy|rain\w*|humid\w*|lactate|shoes?)",
          "スプリット|[いの]風|雨|湿度|乳酸|シューズ"}},
        {Invented, Named, {R"(\w*hill\w*|on the flat)", "坂|平地|上り"}},
        {Invented, Named, {"cadence|stride|gait", "ピッチ|ケイデンス|ストライド|フォームが"}},
        {Invented, Named, {"heat|hot (?:day|morning|one)|warmer|temperature|weather", "暑|気温"}},
        {Invented, NamedInReview, {"marathon", "マラソン"}},
        {Invented, NamedInReview, {R"(reached|peak\w*|maximum)", "まで上が|最大|最高心拍|ピーク"}},
        {Cause,
         NamedInReview,
         {R"(explain\w*|because|due to|caus\w+|thanks to|result of|down to(?! (?:about )?\d)|led to|reason|)"
          R"((?:is|was|lies) behind|no wonder|owing to|blame|accounts? for|why|)"
          R"(drove|pushed|(?:slowed|made|cost|left) you|toll)",
          "せい|原因|おかげ|影響|響[きい]|によ[るりっ]|ため(?!に)|ので|理由"}},

        {WrongVerdict,
         Stated,
         {R"(fitter|paying off|coming along|progress|adaptations?|adapting|breakthrough|step forward|detraining|)"
          R"(fitness (?:gains?|grows|starts to|is \w+ing)|into fitness|)"
          R"((?:\w+ing|lost|loss of) (?:aerobic )?(?:fitness|base|engine|endurance))",
          "適応|成長|成果|力に変わ|(?:体力|走力|持久力|有酸素能力|フィットネス)[がのもは]?(?:向上|つい|上が|伸び|低下|"
          "落ち|回復する)"}},
        {WrongVerdict,
         Stated,
         {R"((?:you are|you're|legs are|leaves you) (?:\w+ )?(?:fresh|rested)|fully recovered|)"
          R"((?<=\()fresh|fresh (?:band|range))",
          "(?<!ほぼ)フレッシュ|疲[労れ]は(?:すっかり|完全に)?抜け"}},
        {WrongVerdict,
         Stated,
         {"(?:slight|mild|light)(?:ly)? (?:fatigued?|tired)", "軽い疲労|軽度の疲労|やや疲労|疲労はごく軽"}},
        {WrongVerdict, Stated, {"moderate(?:ly)? (?:fatigued?|tired)", "中程度の疲労|中等度の疲労"}},
        {WrongVerdict,
         Stated,
         {"(?:high|heavy|heavi|deep|severe|extreme|very)(?:ly)? (?:fatigued?|tired)|exhausted|fatigue is high",
          "(?:強い|高い|重い|深い)疲労|高疲労|疲労が(?:強|高)"}},
        {WrongVerdict,
         Stated,
         {"too (?:hard|high|intense)|(?:high|hard) for an? (?:easy|recovery|long)|hard side",
          "[高強]すぎ|[とに]しては(?:心拍数?が|やや)?[高強]"}},
        {WrongVerdict,
         Stated,
         {R"((?:right|correct|proper|ideal|perfect) (?:zone|effort|intensity)|as it should be|just right|)"
          R"((?:properly|truly|genuinely) easy|where (?:it|an easy \w+) (?:should|belongs))",
          "適切|ふさわし|(?:狙|ねら)い(?:通り|どおり)|ちょうど[良よい]|しっかり楽"}},
        {WrongVerdict, Stated, {"too low|low for an?", "低すぎ|[とに]しては(?:心拍数?が)?低"}},
        {WrongVerdict, Stated, {"spiked?", "急増|スパイク"}},
        {WrongVerdict,
         Named,
         {"all clear|signals (?:are|look) (?:all )?(?:clear|green)|no (?:warning )?(?:flags|warnings|signs)",
          "(?:警告|フラグ|注意点|サイン)[はも](?:特に)?(?:出てい)?(?:あ?り?ません|な[いくし])"}},
        {WrongVerdict, Named, {"(?:high|medium|moderate|low) confidence|confidence is", "信頼度|確信度"}},

        {WrongAdvice, NamedOutsidePlan, {"tomorrow|next (?:day|time)", "明日|翌日|あした|次回"}},
        {WrongAdvice,
         Advised,
         {R"((?:hard|quality|intense) (?:run|ride|session|workout|effort)|(?:go|push|train|run) hard|push the pace|)"
          R"(all[ -]out|as (?:fast|hard) as|tempo|intervals?)",
          "追い込|高強度(?!の割合|が多|の比|への)|ハードな(?!日)|テンポ|インターバル"}},
        {WrongAdvice,
         Advised,
         {R"((?<![\w'] )(?:(?:and|so) )?(?:add|increase|push|ramp|step up|keep pushing|train through))"
          R"((?!.*\b(?:sleep|bed|rest|easy)))",
          "(?:練習|距離|強度)量?を(?:増やし|上げ)[まて]"}},
        {WrongAdvice,
         Planned,
         {"(?<!the )rest(?:ing)?(?! of| between| h)|day off|tomorrow off|(?:don't|do not|no) run(?:ning)?",
          "休養|休息|休み|休ん(?!だ)|オフ"}},
        {WrongAdvice,
         Planned,
         {"easy|recovery (?:run|ride|swim)|gentle|jog", "イージー|ジョグ|リカバリー|軽[めい]の?(?:ラン|運動)"}},
        {WrongAdvice, Planned, {"long (?:run|ride|swim)|go long", "ロング"}},
        {WrongAdvice, Planned, {"tempo|threshold", "テンポ|閾値走"}},
        {WrongAdvice, Planned, {"intervals?|repeats|speed ?work|sprints|strides", "インターバル|スピード練習"}},
        {WrongAdvice, Planned, {"run|jog|lace up|race day", "(?<!バ)ラン(?!ク)|ジョグ|走り|レース当日"}},
        {WrongAdvice, Planned, {"ride|bike|spin", "ライド|バイク|自転車"}},
        {WrongAdvice, Planned, {"swim", "スイム|泳"}},
        {WrongAdvice, Planned, {"short(?! night| sleep| of)", "短め"}},
        {WrongAdvice, Planned, {"standard", "標準"}},
        {WrongAdvice, Planned, {R"(long(?= \()|longer)", "長め"}},
    };
    return rows;
}

} // namespace debrief::check
