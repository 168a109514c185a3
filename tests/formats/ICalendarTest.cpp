#include "formats/calendar/ICalendar.h"

#include "domain/Utc.h"

#include <gmock/gmock.h>

namespace debrief::test {
namespace {

QByteArray calendarOfOneEvent(const QString& summary, const QString& description)
{
    const CalendarEvent event{"one", QDate(2026, 12, 31), summary, description};
    return encodeCalendar("Plan", {&event, 1}, timeAtOffset({2026, 6, 28}, {1, 30}, 9 * 3600));
}

} // namespace

TEST(ICalendar, AnEventLastsItsDayAndItsTextStaysText)
{
    const QByteArray file = calendarOfOneEvent("Up; down, a\\n\a", "One\r\nEND:VEVENT");
    EXPECT_TRUE(file.startsWith("BEGIN:VCALENDAR\r\nVERSION:2.0\r\n") && file.endsWith("END:VCALENDAR\r\n"));
    const std::vector<std::string> wanted{"UID:one\r",
                                          "DTSTAMP:20260627T163000Z\r",
                                          "DTSTART;VALUE=DATE:20261231\r",
                                          "DTEND;VALUE=DATE:20270101\r",
                                          "SUMMARY:Up\\; down\\, a\\\\n\r",
                                          "DESCRIPTION:One\\nEND:VEVENT\r"};
    for (const std::string& line : wanted) {
        EXPECT_THAT(file.toStdString(), testing::HasSubstr('\n' + line + '\n'));
    }
}

TEST(ICalendar, FoldsAtOctetsAndNeverWithinACharacter)
{
    for (int letters = 0; letters < 4; ++letters) {
        const QString text = QString(letters, u'x') + QStringLiteral("走🏃é ").repeated(40);
        QByteArray file = calendarOfOneEvent("Run", text);
        for (const QByteArray& line : file.split('\n')) {
            EXPECT_LE(line.size(), 76) << "With its carriage return";
            EXPECT_EQ(QString::fromUtf8(line).toUtf8(), line);
        }
        EXPECT_TRUE(file.replace("\r\n ", "").contains("DESCRIPTION:" + text.toUtf8() + "\r\n"));
    }
}

} // namespace debrief::test
