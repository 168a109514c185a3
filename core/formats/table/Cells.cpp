#include "formats/table/Cells.h"

#include "domain/Time.h"
#include "domain/Utc.h"

#include <QLocale>
#include <QRegularExpression>

#include <fast_float/fast_float.h>

#include <cmath>

namespace debrief::formats::table {
namespace {

/// No number, time or date is longer, so longer text is not searched for one.
constexpr qsizetype longestValue = 48;

/// Full-width digits and no-break spaces become plain ones.
QString plainValue(const QString& cell)
{
    return cell.size() > longestValue ? QString() : cell.normalized(QString::NormalizationForm_KC).trimmed();
}

QChar characterOf(DecimalMark mark)
{
    return mark == DecimalMark::Point ? u'.' : u',';
}

std::optional<double> numberWith(QString text, DecimalMark mark)
{
    static const QRegularExpression withPoint(
        QStringLiteral(R"(^-?([1-9]\d{0,2}([, ']\d{3})+|\d*)(\.\d*)?([eE][-+]?\d+)?$)"));
    static const QRegularExpression withComma(
        QStringLiteral(R"(^-?([1-9]\d{0,2}([. ']\d{3})+|\d*)(,\d*)?([eE][-+]?\d+)?$)"));
    const bool isPoint = mark == DecimalMark::Point;
    if (!(isPoint ? withPoint : withComma).match(text).hasMatch()) {
        return std::nullopt;
    }
    const QByteArray digits =
        text.remove(isPoint ? u',' : u'.').remove(u' ').remove(u'\'').replace(characterOf(mark), u'.').toLatin1();
    double value = 0;
    const auto [end, error] = fast_float::from_chars(digits.begin(), digits.end(), value);
    return error == std::errc() && end == digits.end() && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

struct NumberReadings {
    std::optional<double> withPoint;
    std::optional<double> withComma;
};

NumberReadings readingsOfNumber(const QString& cell)
{
    QString text = plainValue(cell).replace(u'\u2212', u'-');
    if (text.endsWith(u'%')) {
        text = text.chopped(1).trimmed();
    }
    return {numberWith(text, DecimalMark::Point), numberWith(text, DecimalMark::Comma)};
}

std::optional<int> monthNamed(const QString& word)
{
    static const QHash<QString, int> months = [] {
        QHash<QString, int> byName{{QStringLiteral("sept"), 9}, {QStringLiteral("mrz"), 3}};
        for (const char* language : {"en_US", "de", "es", "fr", "it", "nl", "pt", "sv", "da", "nb", "pl", "ru"}) {
            const QLocale locale{QLatin1String(language)};
            for (int month = 1; month <= 12; ++month) {
                byName.insert(keyOfName(locale.monthName(month, QLocale::LongFormat)), month);
                byName.insert(keyOfName(locale.monthName(month, QLocale::ShortFormat)), month);
            }
        }
        return byName;
    }();
    const auto found = months.constFind(keyOfName(word));
    return found == months.cend() ? std::nullopt : std::optional(*found);
}

QDate dateOfParts(const QString& year, int month, int day)
{
    const QDate date(year.toInt() + (year.size() == 2 ? 2000 : 0), month, day);
    return date.year() >= 1970 && date <= latestDay() ? date : QDate();
}

/// A spreadsheet's count of days, with the time of day as its fraction.
std::optional<WrittenDate> serialDate(const QString& text)
{
    constexpr double secondsPerDay = 86'400;
    constexpr double year1990 = 32'874;
    constexpr double year2100 = 73'051;
    const auto days = parseNumber(text, std::nullopt, Magnitude::Small);
    if (!days || *days < year1990 || *days >= year2100) {
        return std::nullopt;
    }
    const QDateTime at = QDate(1899, 12, 30).startOfDay(utcZone).addSecs(std::llround(*days * secondsPerDay));
    return WrittenDate{at.date(), at.date(), *days == std::floor(*days) ? QTime() : at.time()};
}

/// Cuts a time of day off the end. Nothing where it is one that cannot be.
std::optional<QTime> takeTime(QString& text)
{
    static const QRegularExpression pattern(
        QStringLiteral(R"((?:(?<am>午前|上午|凌晨|清晨|오전)\s?|(?<pm>午後|下午|中午|晚上|오후)\s?|[T\s]))"
                       R"((?<h>\d{1,2}):(?<m>\d\d)(?::(?<s>\d\d)(?:[.,]\d+)?)?\s*(?:(?<half>[ap])\.?\s?m\.?)?$)"),
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = pattern.match(text);
    if (!match.hasMatch()) {
        return QTime();
    }
    int hour = match.captured(u"h").toInt();
    const QString half = match.captured(u"half").toLower();
    const bool isAfternoon = half == u"p" || !match.captured(u"pm").isEmpty();
    if (isAfternoon || half == u"a" || !match.captured(u"am").isEmpty()) {
        hour = hour % 12 + (isAfternoon ? 12 : 0);
    }
    const QTime time(hour, match.captured(u"m").toInt(), match.captured(u"s").toInt());
    text.truncate(match.capturedStart());
    return time.isValid() ? std::optional(time) : std::nullopt;
}

WrittenDate calendarDate(const QString& text)
{
    static const QRegularExpression token(QStringLiteral(R"([0-9]+|\p{L}+)"));
    QStringList numbers;
    std::optional<int> month;
    qsizetype numbersBeforeMonth = 0;
    for (const QRegularExpressionMatch& match : token.globalMatch(text)) {
        if (const QString part = match.captured(); part.front().isDigit()) {
            numbers << part;
        } else if (const auto named = monthNamed(part)) {
            numbersBeforeMonth = month ? 0 : numbers.size();
            month = named;
        }
    }
    if (numbers.size() == 1 && numbers[0].size() == 8) {
        numbers = QStringList{numbers[0].left(4), numbers[0].mid(4, 2), numbers[0].right(2)};
    }
    const auto certain = [](QDate date) { return WrittenDate{date, date}; };
    if (numbers.size() == 2 && month) {
        const qsizetype year = numbers[0].size() == 4 ? 0 : 1;
        // "9-Mar-15" is a day, and "Mar 9-15" a week.
        const bool isDay = numbers[year].size() == 4 || numbersBeforeMonth == 1;
        return isDay ? certain(dateOfParts(numbers[year], *month, numbers[1 - year].toInt())) : WrittenDate{};
    }
    // "Mar 3-9, 2026" is a week too, but "mar 03/02/2026" a Tuesday in three languages.
    static const QRegularExpression joined(QStringLiteral(R"(\d([-./])\d+\1\d)"));
    if (numbers.size() != 3 || (month && !text.contains(joined))) {
        return {};
    }
    if (numbers[0].size() == 4) {
        return certain(dateOfParts(numbers[0], numbers[1].toInt(), numbers[2].toInt()));
    }
    const QDate dayFirst = dateOfParts(numbers[2], numbers[1].toInt(), numbers[0].toInt());
    // No country writes the month first between dots.
    return text.contains(u'.') ? certain(dayFirst)
                               : WrittenDate{dayFirst, dateOfParts(numbers[2], numbers[0].toInt(), numbers[1].toInt())};
}

} // namespace

QString keyOfName(const QString& name)
{
    QString key = name.left(longestName).normalized(QString::NormalizationForm_KC).toCaseFolded();
    key.removeIf([](QChar character) { return !character.isLetterOrNumber(); });
    return key;
}

bool isBlank(const QString& cell)
{
    constexpr std::array marks{"", "-", "--", "---", "none", "null", "n/a", "na", "nan"};
    return std::ranges::any_of(
        marks, [&](const char* mark) { return cell.compare(QLatin1String(mark), Qt::CaseInsensitive) == 0; });
}

bool isYes(const QString& cell)
{
    static const QStringList words{"true", "yes", "wahr", "ja", "vrai", "verdadero", "vero", "waar", "1", "1.0", "1,0"};
    return words.contains(cell, Qt::CaseInsensitive);
}

std::optional<DecimalMark> provenDecimalMark(const QString& cell)
{
    if (!cell.contains(u'.') && !cell.contains(u',')) {
        return std::nullopt;
    }
    const auto [withPoint, withComma] = readingsOfNumber(cell);
    if (withPoint.has_value() == withComma.has_value()) {
        return std::nullopt;
    }
    return withPoint ? DecimalMark::Point : DecimalMark::Comma;
}

std::optional<double> parseNumber(const QString& cell, std::optional<DecimalMark> mark, Magnitude magnitude)
{
    const auto [withPoint, withComma] = readingsOfNumber(cell);
    if (!withPoint || !withComma) {
        return withPoint ? withPoint : withComma;
    }
    if (mark) {
        return *mark == DecimalMark::Point ? withPoint : withComma;
    }
    const bool isPointSmaller = std::abs(*withPoint) < std::abs(*withComma);
    return isPointSmaller == (magnitude == Magnitude::Small) ? withPoint : withComma;
}

std::vector<double> possibleDurationsS(const QString& cell)
{
    static const QRegularExpression pattern(QStringLiteral(R"(^(\d{1,4}):([0-5]\d)(?::([0-5]\d))?(?:[.,](\d+))?$)"));
    const QRegularExpressionMatch match = pattern.match(plainValue(cell));
    if (!match.hasMatch()) {
        return {};
    }
    const double leading = match.captured(1).toInt() * secondsPerMinute + match.captured(2).toInt();
    const double fraction = (QLatin1String("0.") + match.captured(4) + u'0').toDouble();
    if (match.captured(3).isEmpty()) {
        return match.captured(4).isEmpty() ? std::vector{leading, leading * secondsPerMinute}
                                           : std::vector{leading + fraction};
    }
    const double seconds = leading * secondsPerMinute + match.captured(3).toInt() + fraction;
    // A spreadsheet takes 45:30 for hours and minutes, and past a day it saves that as 45:30:00.
    const bool mayBeStretched = seconds == leading * secondsPerMinute && seconds >= 24 * secondsPerHour;
    return mayBeStretched ? std::vector{leading, seconds} : std::vector{seconds};
}

std::optional<double> parseHours(const QString& cell)
{
    static const QRegularExpression both(
        QStringLiteral(R"(^(\d{1,2})(?:\s*(\p{L})[\p{L}. ]*|:)([0-5]?\d)(?::00|\s*[\p{L}.]*)$)"));
    static const QRegularExpression one(QStringLiteral(R"(^(\d{1,3})\s*(\p{L})[\p{L}.]*$)"));
    // The word for hours starts with too many letters to list, so the other units are told instead.
    static const QRegularExpression daysOrSeconds(
        QStringLiteral(R"(\d\s*(d$|d\s*\d|day|tag|jour|d[ií]a|s$|se[ckg]|[日天일秒초]))"));
    const auto isMinutes = [](const QString& initial) {
        return !initial.isEmpty() && QStringView(u"mм分분").contains(initial);
    };
    const QString text = plainValue(cell).toLower();
    if (text.contains(daysOrSeconds)) {
        return std::nullopt;
    }
    if (const QRegularExpressionMatch match = both.match(text); match.hasMatch() && !isMinutes(match.captured(2))) {
        return match.captured(1).toInt() + match.captured(3).toInt() / secondsPerMinute;
    }
    if (const QRegularExpressionMatch match = one.match(text); match.hasMatch()) {
        return match.captured(1).toInt() / (isMinutes(match.captured(2)) ? secondsPerMinute : 1);
    }
    return std::nullopt;
}

WrittenDate parseDate(const QString& cell)
{
    QString text = plainValue(cell);
    const auto time = takeTime(text);
    if (!time) {
        return {};
    }
    WrittenDate date = calendarDate(text);
    date.time = *time;
    return date.isValid() || time->isValid() ? date : serialDate(text).value_or(date);
}

} // namespace debrief::formats::table
