#include "coach/factcheck/Checks.h"
#include "coach/factcheck/Phrases.h"

namespace debrief::check {
namespace {

struct SubjectWords {
    std::optional<Subject> subject; ///< Nothing for a thing whose direction is not computed.
    Phrase words;
};

const std::vector<SubjectWords>& subjectWords()
{
    static const std::vector<SubjectWords> rows{
        {Subject::Hrv, Phrase("hrv|variability", "心拍変動")},
        {Subject::RestingHeartRate, Phrase("resting (?:heart rate|hr|pulse)", "安静時の?心拍数?")},
        {Subject::HeartRate, Phrase("(?<!resting )(?:heart[ -]rate(?! variability)|hr|pulse)|bpm|beats?",
                                    "(?<!安静時|安静時の)心拍(?!変動)数?|脈")},
        {Subject::Output, Phrase("pace|speed|power|output|watts|w|performance", "ペース|スピード|パワー|出力|速度")},
        {Subject::Efficiency, Phrase("efficiency|economy", "効率")},
        {Subject::Form, Phrase("tsb|form|freshness", "フォーム|調子")},
        {Subject::Temperature, Phrase("temperature|degrees", "気温|°")},
        {std::nullopt, Phrase("load|volume|sleep|slept|fatigue|tiredness|intensity|effort|ctl|atl|fitness|workouts|"
                              "sessions|distance|strain|adherence|risk",
                              "負荷|量|睡眠|疲[労れ]|強度|体力|回数|距離|リスク")},
    };
    return rows;
}

struct DirectionWords {
    Direction direction;
    std::optional<Subject> subject; ///< Where the words name it themselves.
    bool needsComparison;           ///< They also describe one workout by itself, as "steady" does.
    Phrase words;
};

const std::vector<DirectionWords>& directionWords()
{
    using enum Direction;
    const QString level =
        R"((?! (?:the |your |that )?(?:[-+\d]|zone|z\d|zero|threshold|limit|cap|ceiling|easy|target)))";
    const auto particle = [](const char* word) {
        return QStringLiteral(
                   R"((?:went|crept|edged|ticked|inched|nudged|moved|trending|trended|heading) %1|)"
                   R"((?:is|was|are|came|bit|slightly|)"
                   R"(well|also) %1(?! to\b)|(?<!warm |cool |held |holds |step |add |adding )%1 (?:from|by|on))")
            .arg(word);
    };
    static const std::vector<DirectionWords> rows{
        {Higher, Subject::Output, false,
         Phrase(R"((?<!\d )beats? your|ahead of (?:your|the)|shav(?:ed|ing)|(?<!one |week's )step (?:up|forward)|)"
                "faster|quicker|speedier|sharper|stronger(?! effort)|sped up|picked up the pace|fastest|quickest",
                "速[くいかめま]|ペースアップ")},
        {Lower, Subject::Output, false,
         Phrase("step back|behind your|slower|slowed|weaker|slowest|off the pace|sluggish",
                "遅[くいかめ]|遅れ(?!て[出来く現])|ペースダウン")},
        {Higher, Subject::Efficiency, false, Phrase("more (?:efficient|economical)(?:ly)?", "効率的にな")},
        {Lower, Subject::Efficiency, false, Phrase("less (?:efficient|economical)(?:ly)?", "非効率")},
        {Higher, Subject::Fitness, false,
         Phrase(
             "fitter|paying off|coming along|(?:real|clear|good|making|shows) "
             "progress|adaptations?|adapting|breakthrough|fitness (?:gains?|is "
             "(?:improving|rising|growing|climbing))|"
             "(?:improv|grow|gain|ris)\\w+ (?:aerobic )?(?:fitness|base|engine|endurance)|"
             "(?:sign|signs|evidence|proof) of (?:\\w+ )?(?:progress|improvement)",
             "適応|成長|成果が[出表現]|(?:体力|走力|持久力|有酸素能力|フィットネス)[がのも]?(?:向上|つい|上が|伸び)")},
        {Lower, Subject::Fitness, false,
         Phrase("detraining|(?:losing|lost|loss of|declining|fading) fitness|fitness is (?:slipping|fading|declining)",
                "(?:体力|走力|持久力)[がのも]?(?:低下|落ち)")},
        {Higher, Subject::Form, false, Phrase("fresher|bouncing back|on the mend", "疲[労れ]が抜けて")},
        {Higher, Subject::Temperature, false, Phrase("warmer|hotter", "暑[くか]")},
        {Lower, Subject::Temperature, false, Phrase("cooler|colder", "涼し|寒[くか]")},
        {Higher, std::nullopt, false,
         Phrase("(?<!or )higher|(?<!or |and )above" + level +
                    "|rose|risen|rising|elevated|raised|climb(?:ed|ing)|"
                    "increas(?:ed?|ing)|jumped|" +
                    particle("up"),
                "↗|上昇|上が[っり]|上回|上向|増[え加]")},
        {Lower, std::nullopt, false,
         Phrase("(?<!or )lower|(?<!or )below" + level +
                    "|fell|fallen|falling|dropp(?:ed|ing)|dipp(?:ed|ing)|"
                    "declin(?:ed?|ing)|decreas(?:ed?|ing)|slipp(?:ed|ing)|slid|sliding|" +
                    particle("down"),
                "↘|低下|下が[っり]|下回|下向|下降|落ち[てまた込]|減[っり少]")},
        {Higher, std::nullopt, true, Phrase("more than", "高[くいかめ]")},
        {Lower, std::nullopt, true, Phrase("less than", "低[くいかめ]")},
        {Stable, std::nullopt, false,
         Phrase(
             "stable|unchanged|in line with|on (?:a )?par|(?:right|bang|spot) on your|no different|same as|level with",
             "変わ(?:らず|りません|らない|りな)|横ばい|(?:いつも|普段)(?:通り|どおり|並み|と同じ)")},
        {Stable, std::nullopt, true, Phrase("steady|consistent|match(?:ed|es|ing)|close to", "安定|同程度|ほぼ同じ")},
    };
    return rows;
}

/// "Better" is up for everything but a pulse.
const std::array<std::pair<Direction, Phrase>, 2>& judgementWords()
{
    static const std::array rows{
        std::pair(Direction::Higher, Phrase("improv(?:ed|ing|ement|es)|better|recovering", "改善|向上|良くな")),
        std::pair(Direction::Lower, Phrase("worse|worsen(?:ed|ing)|deteriorat(?:ed|ing)", "悪化|悪くな"))};
    return rows;
}

std::optional<Subject> subjectOfCard(CardKind card)
{
    constexpr std::array subjects{Subject::Output, Subject::HeartRate, Subject::Form};
    const auto index = static_cast<std::size_t>(card);
    return index < subjects.size() ? std::optional(subjects.at(index)) : std::nullopt;
}

/// The thing that is named right after the words ("lower heart rate"), else last before them, else the card's own.
std::optional<Subject> subjectAt(const QString& sentence, qsizetype start, qsizetype end, CardKind card)
{
    static const Phrase filler(R"((?: (?:a|an|in|average|your|aerobic|running))* )");
    const auto gap = filler.at(sentence, end);
    std::optional<Subject> found = subjectOfCard(card);
    qsizetype nearest = -1;
    for (const SubjectWords& row : subjectWords()) {
        for (const QRegularExpressionMatch& match : row.words.globalMatch(sentence)) {
            if (gap.hasMatch() && match.capturedStart() == gap.capturedEnd()) {
                return row.subject;
            }
            if (match.capturedEnd() <= start && match.capturedEnd() > nearest) {
                nearest = match.capturedEnd();
                found = row.subject;
            }
        }
    }
    return found;
}

struct Claim {
    Subject subject;
    Direction direction;
    QString words;
};

std::optional<FaultKind> faultOf(const Claim& claim, const QString& whole, const FactSheet& sheet)
{
    static const Phrase calledNoise(
        "stable|steady|noise|normal (?:\\w+ )?(?:variation|range|spread|scatter)|unchanged|"
        "too small|in line|the same|nothing (?:\\w+ ){0,2}read|no real|not (?:a )?meaningful",
        "安定|誤差|範囲内|横ばい|変わ[らり]|ほぼ同じ|(?:いつも|普段)(?:通り|どおり)");
    const auto movement = sheet.movements.find(claim.subject);
    if (movement == sheet.movements.end()) {
        return FaultKind::WrongDirection;
    }
    const auto [direction, difference] = movement->second;
    if (direction == claim.direction) {
        return std::nullopt;
    }
    if (direction != Direction::Stable) {
        return FaultKind::WrongDirection;
    }
    const bool leansThatWay = claim.direction == Direction::Higher ? difference > 0 : difference < 0;
    return leansThatWay && calledNoise.isIn(whole) ? std::nullopt : std::optional(FaultKind::MeaningInNoise);
}

std::vector<Claim> claimsIn(const QString& sentence, qsizetype offset, const QString& clause, CardKind card)
{
    std::vector<Claim> claims;
    const auto collect = [&](const Phrase& words, std::optional<Subject> named, auto directionFor) {
        for (const QRegularExpressionMatch& match : words.globalMatch(clause)) {
            const auto subject =
                named ? named : subjectAt(sentence, offset + match.capturedStart(), offset + match.capturedEnd(), card);
            if (subject && !isDenied(clause, match.capturedStart(), match.capturedEnd())) {
                claims.push_back({*subject, directionFor(*subject), clause.trimmed()});
            }
        }
    };
    const bool compares = usualWords().isIn(clause) || clause.contains("より");
    for (const DirectionWords& row : directionWords()) {
        if (compares || !row.needsComparison) {
            collect(row.words, row.subject, [&](Subject) { return row.direction; });
        }
    }
    for (const auto& row : judgementWords()) {
        collect(row.second, std::nullopt, [&](Subject subject) {
            const bool isPulse = subject == Subject::HeartRate || subject == Subject::RestingHeartRate;
            return isPulse == (row.first == Direction::Higher) ? Direction::Lower : Direction::Higher;
        });
    }
    return claims;
}

} // namespace

void checkDirections(const QString& sentence, const QString& whole, const FactSheet& sheet, Faults& faults)
{
    // A change within the workout is not one against the usual.
    static const Phrase withinWorkout("half|drift\\w*|late|throughout|start to finish|towards? the end",
                                      "後半|前半|終盤|ドリフト|最後まで");
    qsizetype offset = 0;
    for (const QString& clause : clausesOf(sentence)) {
        const bool isSkipped = isHypothetical(clause) || (withinWorkout.isIn(sentence) && !usualWords().isIn(clause));
        for (const Claim& claim : isSkipped ? std::vector<Claim>() : claimsIn(sentence, offset, clause, *sheet.card)) {
            if (const auto kind = faultOf(claim, whole, sheet)) {
                faults.push_back({*kind, claim.words});
            }
        }
        offset += clause.size();
    }
}

} // namespace debrief::check
