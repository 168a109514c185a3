#include "coach/factcheck/Placeholders.h"

#include "coach/factcheck/Phrases.h"

#include <array>

namespace debrief::check {
namespace {

struct UnitWords {
    const char* quantity;
    const char* english;
    const char* others; ///< Japanese, and signs.
};

constexpr std::array unitWords{
    UnitWords{"pace",
              R"((?:(?:min|s|sec|seconds?)\h?)?(?:/\h?|(?:per|a)\h)(?:km|kilomet\w+|mi|mile|[15]00\h?(?:m|yd)))",
              "/キロ|/マイル"},
    UnitWords{"speed", "km/h|kph|mph", "キロ毎時"},
    UnitWords{"percent", "per ?cent", "%|パーセント|割(?!合)"},
    UnitWords{"heart_rate", "bpm|beats?", "拍"},
    UnitWords{"hrv", "ms|milliseconds?", "ミリ秒"},
    UnitWords{"power", "w|watts?", "ワット"},
    UnitWords{"temperature", "degrees?", "°[cf]?|度"},
    UnitWords{"period", "days?|weeks?|months?|years?", "日間?|週間?|[かヶ]?月|年"},
    UnitWords{"duration", "h|hrs?|hours?|mins?|minutes?|s|secs?|seconds?", "時間|分|秒"},
    UnitWords{"distance", "km?|kilomet(?:re|er)s?|mi|miles?|m|met(?:re|er)s?|yd|yards?|ft|feet",
              "キロ(?:メートル)?|マイル|メートル|ヤード"},
};

QString patternOf(const UnitWords& unit)
{
    return QStringLiteral("(?:(?:%1)(?![a-z])|%2)").arg(unit.english, unit.others);
}

QString anyUnit()
{
    QStringList units;
    for (const UnitWords& unit : unitWords) {
        units << patternOf(unit);
    }
    return "(?:" + units.join('|') + ')';
}

constexpr auto zoneWord = R"((?:\bzones?\h|ゾーン))";
constexpr auto calendarDate =
    R"((?<!\p{L})\p{L}+\.? \d\d? \p{L}+\.? \d{4}|\d{4}年\d+月\d+日(?:\(.\))?|\d{4}-\d\d-\d\d)";

/// In digits of any script, English words or kanji. "One" and 一 are mostly no numbers ("a good one", 一緒に), so they
/// need a unit; and 十分 is mostly "enough".
QString anyNumber()
{
    const QStringList english{
        "zero|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve",
        "(?:thir|four|fif|six|seven|eigh|nine)teen(?:th)?",
        "(?:twen|thir|for|fif|six|seven|eigh|nine)t(?:y|ies|ieth)",
        "(?:hundred|thousand|million|dozen|third|quarter|(?:four|fif|six|seven|eigh|nin|ten|eleven|twelf)th)s?",
        "twice|thrice|(?:doubl|tripl)(?:e|ed|ing)|halved|fortnight",
        "(?<!first |second |middle |back |last )half(?![ -]marathon)",
        "(?<=zone |minus |plus )one",
        R"(one(?=[\h-](?:(?:run|ride|swim|workout)\b|)" + anyUnit() + "))"};
    const QStringList spellings{
        R"((?:(?<![\w%])[-+−])?\p{N}+(?:[.,:]\p{N}+)*)", R"(\b(?:)" + english.join('|') + R"()\b)",
        "(?!十分(?![間走]))一?[二三四五六七八九十百千零壱弐][一二三四五六七八九十百千万]*",
        "(?<![第同唯統])一(?!度)(?=[万回本]|" + anyUnit() + ')', "(?<=ゾーン)一|半(?=分|時間|年)|倍|ふたつ|みっつ"};
    return "(?:" + spellings.join('|') + ')';
}

/// One pattern finds Debrief's figures and refuses a model's, so that a draft passes its own check.
const Phrase& figurePattern()
{
    static const Phrase figure = [] {
        const QString zones = QStringLiteral("%1%2(?:(?: and |[～~])%2)?").arg(zoneWord, anyNumber());
        const QString hoursAndMinutes = R"(\d+\h?(?:h|min|時間|分)\h?\d+\h?(?:min|s|分|秒)(?![a-z]))";
        const QString amountOrRange =
            QStringLiteral(R"(%1(?:(?: to |[～~–])%1)?(?:[\h-]?%2)?)").arg(anyNumber(), anyUnit());
        const QString perDistance = R"((?:\d+(?:km|m|yd|マイル)あたり)?)";
        const QString oneUnit = R"(\ban?(?: full| whole| single| couple of)? )"
                                R"((?:second|minute|hour|beat|km|kilomet(?:re|er)|mile|per ?cent|degree|watt)s?\b)";
        return Phrase(
            QStringList{calendarDate, zones, perDistance + hoursAndMinutes, perDistance + amountOrRange, oneUnit}.join(
                '|'));
    }();
    return figure;
}

QString quantityOf(const QString& figure)
{
    static const auto rows = [] {
        std::vector<std::pair<QString, Phrase>> all{
            {"date", Phrase(calendarDate)}, {"zone", Phrase(zoneWord)}, {"pace", Phrase("あたり")}};
        for (const UnitWords& unit : unitWords) {
            all.emplace_back(unit.quantity, Phrase("(?<![a-z])" + patternOf(unit) + '$'));
        }
        all.emplace_back("time", Phrase(":"));
        return all;
    }();
    const auto row = std::ranges::find_if(rows, [&](const auto& each) { return each.second.isIn(figure); });
    return row == rows.end() ? QStringLiteral("number") : row->first;
}

const Phrase& placeholderPattern()
{
    static const Phrase placeholder(R"(\{([\w.]+)\})");
    return placeholder;
}

/// In one pass, so that nothing which is put in is read again.
QString replacedIn(const QString& text, const Phrase& pattern,
                   const std::function<QString(const QRegularExpressionMatch&)>& replacement)
{
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        result += text.mid(done, match.capturedStart() - done) + replacement(match);
        done = match.capturedEnd();
    }
    return result + text.mid(done);
}

} // namespace

QString withPlaceholders(const QString& text, const FigureNamer& nameOf, Placeholders& placeholders)
{
    return replacedIn(text, figurePattern(), [&](const QRegularExpressionMatch& match) -> QString {
        const QString stem =
            nameOf(quantityOf(match.captured()), text.left(match.capturedStart()), text.mid(match.capturedEnd()));
        QString name = stem;
        for (int count = 2; !placeholders.emplace(name, match.captured()).second; ++count) {
            name = stem + '_' + QString::number(count);
        }
        return '{' + name + '}';
    });
}

Faults checkFigures(const QString& text, const Placeholders& placeholders)
{
    static const Phrase strayBrace(R"(\{[^{}]{0,60}\}|[{}])");
    static const Phrase addition(R"(￼[\h-]?)" + anyUnit() +
                                 R"(|￼ per \w+|)"
                                 R"(￼[.,:]?￼|￼半|(?:(?<![\w￼])[-+−]|\bminus |マイナス|)" +
                                 zoneWord + ")￼");
    Faults faults;
    const QString prose = normalised(replacedIn(text, placeholderPattern(), [&](const QRegularExpressionMatch& match) {
        return placeholders.contains(match.captured(1)) ? QStringLiteral("￼") : match.captured();
    }));
    const auto refuse = [&](const Phrase& pattern, FaultKind kind, const QString& within) {
        return replacedIn(within, pattern, [&](const QRegularExpressionMatch& match) {
            faults.push_back({kind, match.captured().replace("￼", "{…}")});
            return QStringLiteral(" ");
        });
    };
    refuse(figurePattern(), FaultKind::OwnFigure,
           refuse(addition, FaultKind::AddedUnit, refuse(strayBrace, FaultKind::UnknownPlaceholder, prose)));
    return faults;
}

Placeholders usedIn(const QString& text, const Placeholders& placeholders)
{
    Placeholders used;
    for (const QRegularExpressionMatch& match : placeholderPattern().globalMatch(text)) {
        if (const auto found = placeholders.find(match.captured(1)); found != placeholders.end()) {
            used.insert(*found);
        }
    }
    return used;
}

QString filledIn(const QString& text, const Placeholders& placeholders)
{
    return replacedIn(text, placeholderPattern(),
                      [&](const QRegularExpressionMatch& match) { return placeholders.at(match.captured(1)); });
}

} // namespace debrief::check
