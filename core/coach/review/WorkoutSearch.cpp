#include "coach/review/WorkoutSearch.h"

#include "coach/wording/Display.h"
#include "coach/wording/Names.h"

#include <QRegularExpression>

namespace debrief {
namespace {

using EntryTest = std::function<bool(const Entry&)>;

QString foldedForSearch(const QString& text)
{
    return text.normalized(QString::NormalizationForm_KC).toCaseFolded();
}

/// A part that is 0 is left open.
EntryTest onDate(int year, int month, int day)
{
    return [=](const Entry& entry) {
        return (year == 0 || entry.day.year() == year) && (month == 0 || entry.day.month() == month) &&
               (day == 0 || entry.day.day() == day);
    };
}

EntryTest withinDistance(ValueRange rangeM)
{
    return [rangeM](const Entry& entry) {
        return entry.summary().distanceM && rangeM.contains(*entry.summary().distanceM);
    };
}

/// "10 km" also finds the 10.2 km that a watch makes of it.
EntryTest aboutDistance(double metres, double roundingM)
{
    const double slackM = std::max(roundingM, 0.02 * metres);
    return withinDistance({metres - slackM, metres + slackM});
}

/// "10k", "13.1 mi", ">20", "5-8 km". A bare number is no distance.
EntryTest distanceTest(const QRegularExpressionMatch& match, Units units)
{
    const QString unit = match.captured("unit");
    double unitM = unit.isEmpty() ? Display(units).longDistanceUnitM() : metresPerKm;
    if (unit.startsWith(u"mi") || unit == u"マイル") {
        unitM = metresPerMile;
    } else if (unit == u"m") {
        unitM = 1;
    }
    const QString first = match.captured("first").replace(u',', u'.');
    const double metres = first.toDouble() * unitM;
    if (const QString last = match.captured("last").replace(u',', u'.'); !last.isEmpty()) {
        return withinDistance({metres, last.toDouble() * unitM});
    }
    if (const QString sign = match.captured("sign"); !sign.isEmpty()) {
        return withinDistance(sign == u">" ? ValueRange{metres, HUGE_VAL} : ValueRange{0, metres});
    }
    return aboutDistance(metres, unitM / (first.contains(u'.') ? 20 : 2));
}

/// By its first three letters or more, in English and in the athlete's language; 0 for none.
int numberOfName(const QString& word, int count, QString (QLocale::*nameOf)(int, QLocale::FormatType) const)
{
    for (const QLocale& locale : {QLocale(), QLocale(QLocale::English)}) {
        for (int number = 1; number <= count && word.size() >= 3; ++number) {
            if (foldedForSearch((locale.*nameOf)(number, QLocale::LongFormat)).startsWith(word)) {
                return number;
            }
        }
    }
    return 0;
}

int monthNamed(const QString& word)
{
    return numberOfName(word, 12, &QLocale::monthName);
}

EntryTest wordTest(const QString& word, bool isBesideMonth)
{
    if (const int month = monthNamed(word); month > 0) {
        return onDate(0, month, 0);
    }
    if (const int weekday = numberOfName(word, daysPerWeek, &QLocale::dayName); weekday > 0) {
        return [weekday](const Entry& entry) { return entry.day.dayOfWeek() == weekday; };
    }
    if (const int number = word.toInt(); number > 0 && (word.size() == 4 || isBesideMonth)) {
        return word.size() == 4 ? onDate(number, 0, 0) : onDate(0, 0, number);
    }
    return {};
}

struct Spelling {
    QRegularExpression pattern;
    EntryTest (*testOf)(const QRegularExpressionMatch&, Units);
};

const std::vector<Spelling>& searchSpellings()
{
    const auto date = [](const QRegularExpressionMatch& match, Units) {
        return onDate(match.captured(1).toInt(), match.captured(2).toInt(), match.captured(3).toInt());
    };
    const QString number = R"(\d+(?:[.,]\d+)?)";
    const QString unit = R"((?<unit>km|k|miles?|mi|m|キロ|マイル)(?![a-z]))";
    static const std::vector<Spelling> spellings{
        {QRegularExpression(R"(\b(\d{4})[-/.](\d{1,2})(?:[-/.](\d{1,2}))?\b)"), date},
        {QRegularExpression(R"((?=\d+[年月])(?:(\d{4})年)?(?:(\d{1,2})月)?(?:(\d{1,2})日)?)"), date},
        {QRegularExpression(QString(R"((?<sign>[<>])=? ?(?<first>%1)(?<last>)(?: ?%2)?)").arg(number, unit)),
         distanceTest},
        {QRegularExpression(
             QString(R"((?<sign>)\b(?<first>%1)(?: ?(?:km|k|mi|m)? ?[-–~] ?(?<last>%1))? ?%2)").arg(number, unit)),
         distanceTest},
        {QRegularExpression("half[ -]?marathon|ハーフ(?:マラソン)?"),
         [](const QRegularExpressionMatch&, Units) { return aboutDistance(halfMarathonM, 0); }},
        {QRegularExpression("marathon|(?:フル)?マラソン"),
         [](const QRegularExpressionMatch&, Units) { return aboutDistance(marathonM, 0); }},
    };
    return spellings;
}

} // namespace

WorkoutSearch::WorkoutSearch(const QString& query, Units units)
{
    constexpr qsizetype longestQuery = 200;
    QString rest = foldedForSearch(query.left(longestQuery)).simplified();
    // "1,500 m" and "30th".
    rest.remove(QRegularExpression(R"((?<=\d),(?=\d{3} ?m\b)|(?<=\d)(st|nd|rd|th)\b)"));
    for (const Spelling& spelling : searchSpellings()) {
        for (const QRegularExpressionMatch& match : spelling.pattern.globalMatch(QString(rest))) {
            if (match.capturedLength() > 0) {
                m_terms.push_back({match.captured(), spelling.testOf(match, units)});
                rest.replace(match.capturedStart(), match.capturedLength(), QString(match.capturedLength(), u' '));
            }
        }
    }
    const QStringList words = rest.split(QRegularExpression("[ ,]"), Qt::SkipEmptyParts);
    for (qsizetype i = 0; i < words.size(); ++i) {
        m_terms.push_back(
            {words[i], wordTest(words[i], monthNamed(words.value(i - 1)) + monthNamed(words.value(i + 1)) > 0)});
    }
}

bool WorkoutSearch::matches(const Entry& entry) const
{
    if (m_terms.empty()) {
        return true;
    }
    const QString words = foldedForSearch(QStringList{
        entry.summary().name, entry.workout.edits.note, entry.shoe, Names::of(entry), Names::of(entry.summary().sport),
        entry.classification && entry.classification->source != KindSource::Assumed
            ? Names::of(entry.classification->kind)
            : QString()}
                                              .join(u'\n'));
    return std::ranges::all_of(m_terms, [&](const Term& term) {
        if (!term.fits) {
            return words.contains(term.text);
        }
        // "5k" must not find a title with "15k", nor "May" one with "maybe".
        const qsizetype at = words.indexOf(term.text);
        const auto isInWord = [&](qsizetype i) {
            return i >= 0 && i < words.size() && words[i].isLetterOrNumber() && words[i].unicode() < 0x2000;
        };
        return term.fits(entry) || (at >= 0 && !isInWord(at - 1) && !isInWord(at + term.text.size()));
    });
}

} // namespace debrief
