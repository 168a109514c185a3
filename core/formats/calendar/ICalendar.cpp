#include "formats/calendar/ICalendar.h"

#include "formats/Utf8.h"

#include <QRegularExpression>

namespace debrief {
namespace {

QString asCalendarText(QString text)
{
    static const QRegularExpression special(QStringLiteral(R"(([\\;,]))"));
    static const QRegularExpression control(QStringLiteral(R"(\p{Cc})"));
    return text.replace(special, QStringLiteral(R"(\\1)")).replace(u'\n', QStringLiteral(R"(\n)")).remove(control);
}

/// A line holds 75 octets, and goes on in the next after a space.
QByteArray foldedCalendarLine(const QString& line)
{
    constexpr qsizetype mostOctets = 75;
    QByteArray folded;
    QByteArray rest = line.toUtf8();
    while (rest.size() > mostOctets) {
        const QByteArray part = leftOfUtf8(rest, mostOctets);
        folded += part + "\r\n";
        rest.replace(0, part.size(), " ");
    }
    return folded + rest + "\r\n";
}

} // namespace

QByteArray encodeCalendar(const QString& name, std::span<const CalendarEvent> events, const QDateTime& now)
{
    const auto dateText = [](QDate day) { return day.toString(Qt::ISODate).remove(u'-'); };
    const QString stamp = now.toUTC().toString(Qt::ISODate).remove(u'-').remove(u':');
    // Calendars take a changed event only if this has grown. Minutes fit the 32 bits that it may have.
    const QString revision = QString::number(now.toSecsSinceEpoch() / 60);
    QStringList lines{"BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//Debrief//Training plan//EN",
                      "X-WR-CALNAME:" + asCalendarText(name)};
    for (const CalendarEvent& event : events) {
        lines << "BEGIN:VEVENT"
              << "UID:" + asCalendarText(event.uid) << "DTSTAMP:" + stamp << "SEQUENCE:" + revision
              << "DTSTART;VALUE=DATE:" + dateText(event.day) << "DTEND;VALUE=DATE:" + dateText(event.day.addDays(1))
              << "SUMMARY:" + asCalendarText(event.summary) << "DESCRIPTION:" + asCalendarText(event.description)
              << "TRANSP:TRANSPARENT"
              << "END:VEVENT";
    }
    lines << "END:VCALENDAR";
    QByteArray file;
    for (const QString& line : std::as_const(lines)) {
        file += foldedCalendarLine(line);
    }
    return file;
}

} // namespace debrief
