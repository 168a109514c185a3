#pragma once

#include <QDateTime>

#include <cstdint>
#include <functional>
#include <optional>

namespace debrief {

inline constexpr double secondsPerMinute = 60;
inline constexpr double secondsPerHour = 3600;
inline constexpr int daysPerWeek = 7;

/// The athlete's present local time. The only clock in the program, so that tests can set it.
using Clock = std::function<QDateTime()>;

[[nodiscard]] Clock systemClock();

/// Local dates, both ends included.
struct DateRange {
    QDate first;
    QDate last;

    [[nodiscard]] bool contains(QDate day) const { return first <= day && day <= last; }
};

/// The `count` days that end with `last`.
[[nodiscard]] inline DateRange daysEnding(QDate last, int count)
{
    return {last.addDays(1 - count), last};
}

[[nodiscard]] inline QDate mondayOf(QDate day)
{
    return day.addDays(1 - day.dayOfWeek());
}

/// No date that Debrief takes is later.
[[nodiscard]] QDate latestDay();

/// Reads YYYY-MM-DD, from 1900 to the latest day.
[[nodiscard]] std::optional<QDate> parseDay(const QString& text);

/// An instant on the clock of the place where it happened, or on this computer's where that offset is unknown.
[[nodiscard]] QDateTime localTime(std::int64_t unixS, std::optional<int> utcOffsetS);

/// ISO 8601, with the offset that Qt leaves out of a local time.
[[nodiscard]] QString isoTime(const QDateTime& time);

} // namespace debrief
