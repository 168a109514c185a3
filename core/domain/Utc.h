#pragma once

#include <QDateTime>
#include <QTimeZone>

namespace debrief {

/// Qt 6.5 brought the first spelling, and 6.9 deprecated the second. QTimeZone::utc() is in both, and slow.
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
inline constexpr auto utcZone = QTimeZone::UTC;
#else
inline constexpr auto utcZone = Qt::UTC;
#endif

/// The moment at which a clock that far ahead of UTC shows this day and time.
[[nodiscard]] inline QDateTime timeAtOffset(QDate day, QTime time, int utcOffsetS)
{
    return QDateTime(day, time, utcZone).addSecs(-utcOffsetS).toOffsetFromUtc(utcOffsetS);
}

} // namespace debrief
