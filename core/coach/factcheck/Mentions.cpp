#include "coach/factcheck/Mentions.h"

#include "coach/factcheck/Phrases.h"
#include "domain/Lengths.h"

namespace debrief::check {
namespace {

constexpr Unit fahrenheit{Quantity::Temperature, 5.0 / 9, -160.0 / 9};
constexpr Unit fahrenheitChange{Quantity::Temperature, 5.0 / 9};

struct UnitWords {
    Phrase words;
    std::vector<Unit> units;
};

UnitWords unitWords(const QString& english, const QString& japanese, std::vector<Unit> units)
{
    return {Phrase(QStringLiteral("[ -]?(?:(?:%1)(?![a-z])|%2)").arg(english, japanese)), std::move(units)};
}

/// The first that fits is taken.
const std::vector<UnitWords>& unitTable()
{
    using enum Quantity;
    const QString between = "(?:(?!of |in |for |over |and |to |a |the |on |from |last |this )[a-z]+ ){0,2}";
    static const std::vector<UnitWords> table{
        unitWords("km/h|kph|(?:km|kilomet(?:re|er)s) (?:an|per) hour", "キロ毎時", {{Speed, 1 / 3.6}}),
        unitWords("mph|miles (?:an|per) hour", "マイル毎時", {{Speed, metresPerMile / 3600}}),
        unitWords("m/s", "メートル毎秒", {{Speed}}),
        unitWords("ms|milliseconds?", "ミリ秒", {{Milliseconds}}),
        unitWords("bpm|(?:heart ?)?beats?(?: (?:a|per) minute|/min)?", "拍(?:/分)?|回/分", {{HeartRate}}),
        unitWords("h|hrs?|hours?", "時間", {{Duration, 3600}}),
        unitWords("(?:easy )?(?:mins?|minutes?)|'(?!')", "分間?", {{Duration, 60}}),
        unitWords("s|secs?|seconds?|\"|''", "秒", {{Duration}}),
        unitWords("km|k|kms|kilomet(?:re|er)s?", "キロ(?:メートル)?", {{Distance, 1000}}),
        unitWords("mi|miles?|miler", "マイル", {{Distance, metresPerMile}}),
        unitWords("met(?:re|er)s?", "メートル", {{Distance}}),
        unitWords("m", "メーター", {{Distance}, {Duration, 60}}),
        unitWords("yds?|yards?", "ヤード", {{Distance, metresPerYard}}),
        unitWords("ft|feet", "フィート", {{Distance, metresPerFoot}}),
        unitWords("w|watts?", "ワット", {{Power}}),
        unitWords("percent|per cent", "%|パーセント", {{Percent}}),
        unitWords("tenths", "割", {{Percent, 10}}),
        unitWords("° ?f|degrees f(?:ahrenheit)?", "度f", {fahrenheit, fahrenheitChange}),
        unitWords("° ?c|degrees c(?:elsius)?", "度c", {{Temperature}}),
        unitWords("degrees?", "°|度", {{Temperature}, fahrenheit, fahrenheitChange}),
        unitWords("tss|ctl|atl", "の負荷", {{Load}}),
        unitWords("fold", "倍", {{Other}}),
        unitWords(between + "(?:days?|nights?)", "日間?|晩|夜", {{Days}}),
        unitWords(between + "weeks?", "週間?", {{Days, 7}}),
        unitWords("months?", "[かヶカ]月", {{Days, 30}}),
        unitWords(between + "(?:runs?|rides?|swims?|workouts?|sessions?|outings?|efforts?|reps?|repeats?|intervals|"
                            "times?|laps?|flags?|recordings?)|x",
                  "回|本|件|つ|×", {{Count}}),
    };
    return table;
}

/// What turns a time into a pace, with the metres that it is for.
const std::vector<std::pair<Phrase, double>>& paceTable()
{
    const auto per = [](const char* distance) {
        return Phrase(QStringLiteral("(?: ?min)?(?: ?/ ?| per | a | each )(?:%1)(?![a-z])").arg(distance));
    };
    static const std::vector<std::pair<Phrase, double>> table{
        {per("km|k|kilomet(?:re|er)|キロ"), 1000},         {per("mi|mile|マイル"), metresPerMile},
        {per("100 ?(?:yds?|yards)"), 100 * metresPerYard}, {per("100(?: ?(?:m|met(?:re|er)s))?"), 100},
        {per("500(?: ?(?:m|met(?:re|er)s))?"), 500},
    };
    return table;
}

std::optional<Mention> dateAt(const QString& text, qsizetype at)
{
    static const QStringList months = QStringLiteral("jan feb mar apr may jun jul aug sep oct nov dec").split(' ');
    static const QString month = "(?<name>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|"
                                 "sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)";
    static const std::array forms{
        Phrase(R"(\d{4}[-/](?<month>\d\d?)[-/](?<day>\d\d?))"),
        Phrase(R"((?:\d{4}年)?(?<month>\d\d?)月(?<day>\d\d?)日)"),
        Phrase(R"((?<day>\d\d?)(?:st|nd|rd|th)?(?: of)? )" + month + R"(\b(?! be| have| feel)(?:,? 20\d\d\b)?)"),
        Phrase(month + R"(\.? (?<day>\d\d?)(?:st|nd|rd|th)?\b(?![:.]\d)(?:,? 20\d\d\b)?)"),
    };
    for (const Phrase& form : forms) {
        if (const auto date = form.at(text, at); date.hasMatch()) {
            const auto number = date.hasCaptured("name") ? months.indexOf(date.captured("name").left(3)) + 1
                                                         : date.captured("month").toInt();
            return Mention{.value = static_cast<double>(number * 100 + date.captured("day").toInt()),
                           .units = {{Quantity::Date}},
                           .start = at,
                           .end = date.capturedEnd()};
        }
    }
    return std::nullopt;
}

std::optional<Mention> numberAt(const QString& text, qsizetype at)
{
    static const Phrase clock(R"((\d+):(\d\d)(?::(\d\d))?(?: ?(?:minutes|mins?)\b)?)");
    static const Phrase plain(
        R"(([-+]?)(\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:(?:\.|,(?=\d ?[a-z%]))(\d+))?(?:st|nd|rd|th)?)");
    if (const auto time = clock.at(text, at); time.hasMatch()) {
        Mention mention{.isClock = true, .units = {{Quantity::Duration}}, .start = at, .end = time.capturedEnd()};
        for (int part = 1; part <= time.lastCapturedIndex(); ++part) {
            mention.value = mention.value * 60 + time.captured(part).toDouble();
        }
        if (!time.hasCaptured(3)) {
            mention.units.push_back({Quantity::Duration, 60}); // Hours and minutes.
        }
        return mention;
    }
    const auto number = plain.at(text, at);
    if (!number.hasMatch()) {
        return std::nullopt;
    }
    const QString digits = number.captured(1) + number.captured(2).remove(',') + '.' + number.captured(3) + '0';
    return Mention{.value = digits.toDouble(),
                   .step = std::pow(10, -number.capturedLength(3)),
                   .isSigned = number.capturedLength(1) > 0,
                   .start = at,
                   .end = number.capturedEnd()};
}

void readUnit(const QString& text, Mention& mention)
{
    for (const UnitWords& row : unitTable()) {
        if (const auto unit = row.words.at(text, mention.end); unit.hasMatch()) {
            mention.units = row.units;
            mention.end = unit.capturedEnd();
            return;
        }
    }
}

/// Joins the minutes of "1 h 20 min" or "6h10" to the hours, and seconds to minutes.
void readSmallerParts(const QString& text, Mention& mention)
{
    static const Phrase minutes(
        R"((?:,? and | )?(\d\d?)(?:[ -]?(?:(?:m|mins?|minutes?)(?![a-z])|分)|(?=[,.;)] |\.?$| of )))");
    static const Phrase seconds(
        R"re((?:,? and | )?(\d\d?)(?:[ -]?(?:(?:s|secs?|seconds?)(?![a-z])|秒|"|'')|(?= ?/| per )))re");
    for (const auto& [scale, smaller] : {std::pair(3600.0, &minutes), std::pair(60.0, &seconds)}) {
        const auto part = smaller->at(text, mention.end);
        if (mention.units.back().scale == scale && part.hasMatch()) {
            mention.value = mention.value * 60 + part.captured(1).toDouble();
            mention.units = {{Quantity::Duration, scale / 60}};
            mention.end = part.capturedEnd();
        }
    }
}

void readPace(const QString& text, Mention& mention)
{
    for (const auto& [words, metres] : paceTable()) {
        if (const auto per = words.at(text, mention.end); per.hasMatch()) {
            mention.units = {{Quantity::Pace, mention.units.front().scale * 1000 / metres}};
            mention.end = per.capturedEnd();
            return;
        }
    }
}

Hedge hedgeOf(const QString& before, const QString& after)
{
    struct Row {
        Hedge hedge;
        Phrase before;
        Phrase after;
    };
    static const std::array rows{
        Row{Hedge::Within, Phrase(R"(\bwithin (?:just |about )?$)"), Phrase("^以内")},
        Row{Hedge::Over, Phrase(R"(\b(?:over|more than|above|upwards of) (?:about )?$)"),
            Phrase("^(?:以上|超|強|余り|あまり)")},
        Row{Hedge::Under, Phrase(R"(\b(?:under|nearly|almost|less than|shy of|short of|below) (?:about )?$)"),
            Phrase("^(?:弱|近く|未満|足らず)")},
        Row{Hedge::About,
            Phrase(R"((?:\b(?:about|around|roughly|approximately|some|near|close to) |(?<!\d)~|約|およそ)$)"),
            Phrase("^(?:ほど|前後|程度|くらい|ぐらい|台| or so|-?ish)")},
    };
    const auto* row =
        std::ranges::find_if(rows, [&](const Row& r) { return r.before.isIn(before) || r.after.isIn(after); });
    return row == rows.end() ? Hedge::None : row->hedge;
}

void readSurroundings(const QString& text, Mention& mention)
{
    constexpr qsizetype reach = 24;
    static const Phrase zone(R"((?:\bzones?[ -]?|\bz|ゾーン ?)(?:\d ?(?:and|or|to|[-–〜~と・/]|から) ?)?$)");
    static const Phrase perHour("時速 ?$");
    static const Phrase belowZero(R"(^(?: points)? (?:below zero|in the red))");
    const QString before = text.left(mention.start).right(reach);
    if (zone.isIn(before)) {
        mention.units = {{Quantity::Zone}};
        return;
    }
    if (!mention.isClock) {
        readUnit(text, mention);
    }
    if (!mention.units.empty() && mention.units.back().quantity == Quantity::Duration) {
        if (!mention.isClock) {
            readSmallerParts(text, mention);
        }
        readPace(text, mention);
    } else if (!mention.units.empty() && perHour.isIn(before)) {
        mention.units = {{Quantity::Speed, mention.units.front().scale / secondsPerHour}};
    }
    const QString after = text.mid(mention.end, reach);
    mention.hedge = hedgeOf(before, after);
    if (belowZero.isIn(after)) {
        mention.value = -mention.value;
    }
}

/// In "136 to 139 bpm", the first number has the unit of the second.
void shareUnits(const QString& text, std::vector<Mention>& mentions)
{
    static const Phrase link(R"(^ ?(?:[-–〜~→,、]|->|to|and|or|から|と) ?$|^, and $)");
    for (auto next = mentions.size(); next-- > 1;) {
        Mention& first = mentions[next - 1];
        const Mention& second = mentions[next];
        const bool isAlike = first.isClock ? second.isClock && first.units.front().quantity == Quantity::Duration
                                           : first.units.empty() && !second.isClock && !first.isSigned;
        const QString between = text.mid(first.end, second.start - first.end);
        const bool isListEnd = between.trimmed().size() == 1 && QStringLiteral(",、").contains(between.trimmed()) &&
                               next + 1 == mentions.size();
        if (isAlike && !isListEnd && link.isIn(between)) {
            first.units = second.units;
        }
    }
}

} // namespace

std::vector<Mention> mentionsIn(const QString& sentence)
{
    // Where a number may begin. Digits inside a word, as in VO2, are none, and a hyphen after one is no sign.
    static const Phrase start(
        R"((?<![a-z\d%])[-+](?=\d)|(?:(?<![a-z\d])|(?<=\bz|\dx))\d|\b[adfjmnos][a-z]{2,8}\.? \d)");
    // "For each kilometre" or "each beat", and a month's name, are written with digits in Japanese.
    static const Phrase noFigure(R"((?:1|100|500) ?(?:km|キロ|マイル|m|メートル)(?:あたり|当たり|につき|(?=\d+分))|)"
                                 R"(1(?:拍|晩|回|日|週間?)(?:あたり|当たり)|\d\d?月)");
    std::vector<Mention> mentions;
    qsizetype at = 0;
    while ((at = sentence.indexOf(start, at)) >= 0) {
        std::optional<Mention> mention = dateAt(sentence, at);
        if (!mention && !noFigure.at(sentence, at).hasMatch()) {
            mention = numberAt(sentence, at);
            if (mention) {
                readSurroundings(sentence, *mention);
            }
        }
        at = mention ? mention->end : at + 1;
        if (mention) {
            mentions.push_back(std::move(*mention));
        }
    }
    shareUnits(sentence, mentions);
    return mentions;
}

} // namespace debrief::check
