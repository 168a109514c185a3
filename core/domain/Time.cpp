#include "domain/Time.h"

#include "domain/Utc.h"

namespace debrief {

Clock systemClock()
{
    return [] { return QDateTime::currentDateTime(); };
}

QDate latestDay()
{
    return {2099, 12, 31};
}

std::optional<QDate> parseDay(const QString& text)
{
    const QDate day = QDate::fromString(text, Qt::ISODate);
    const bool isExact = day.toString(Qt::ISODate) == text; // Qt would also take 2026/01/02, and ignore a time.
    return isExact && day.year() >= 1900 && day <= latestDay() ? std::optional(day) : std::nullopt;
}

QDateTime localTime(std::int64_t unixS, std::optional<int> utcOffsetS)
{
    const int offsetS = utcOffsetS ? *utcOffsetS : QDateTime::fromSecsSinceEpoch(unixS).offsetFromUtc();
    return QDateTime::fromSecsSinceEpoch(unixS, utcZone).toOffsetFromUtc(offsetS);
}

QString isoTime(const QDateTime& time)
{
    return time.toOffsetFromUtc(time.offsetFromUtc()).toString(Qt::ISODate);
}

} // namespace debrief
