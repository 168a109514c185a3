#pragma once

#include <QByteArray>
#include <QDateTime>
#include <QString>

#include <span>

namespace debrief {

/// It lasts all day, and leaves the day free for appointments.
struct CalendarEvent {
    QString uid; ///< A calendar replaces the event that it already has under this.
    QDate day;
    QString summary;
    QString description;
};

/// An iCalendar file (RFC 5545), which needs at least one event. Those of a later `now` supersede earlier ones.
[[nodiscard]] QByteArray encodeCalendar(const QString& name, std::span<const CalendarEvent> events,
                                        const QDateTime& now);

} // namespace debrief
