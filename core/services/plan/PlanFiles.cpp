#include "services/plan/PlanFiles.h"

#include "coach/wording/PlanWords.h"
#include "coach/wording/Sentences.h"
#include "domain/Utc.h"
#include "formats/FileSaver.h"
#include "formats/calendar/ICalendar.h"
#include "formats/fit/FitWorkout.h"
#include "services/plan/WatchCopy.h"

#include <QDir>

namespace debrief {
namespace {

/// A watch's font has few signs.
QString inWatchLetters(QString text)
{
    return text.remove(u'\u2060').simplified().replace(QStringLiteral(" × "), QStringLiteral("x"));
}

/// A day's session, known by its place in that day: so it is the same workout or event when the plan has changed it.
class OutgoingSession {
public:
    OutgoingSession(const PlanDay& day, std::size_t place, Units units)
        : m_day(day)
        , m_session(day.sessions().at(place))
        , m_place(static_cast<int>(place))
        , m_display(units)
        , m_words(writeSession(m_session, m_display))
    {
    }

    /// In the eight and three letters that every device takes.
    [[nodiscard]] QString fileName() const { return 'D' + dayDigits().mid(2) + letter().toUpper() + ".FIT"; }

    [[nodiscard]] Result<QByteArray> workoutFile() const
    {
        return encodeFitWorkout({.serialNumber = dayDigits().toUInt() * 10 + static_cast<std::uint32_t>(m_place),
                                 .createdUnixS = m_day.day.startOfDay(utcZone).toSecsSinceEpoch() + m_place,
                                 .sport = m_session.type.sport,
                                 .name = nameOnWatch(),
                                 .description = inWatchLetters(m_words.purpose),
                                 .blocks = m_session.blocks});
    }

    [[nodiscard]] CalendarEvent event() const
    {
        QStringList lines = QStringList{m_words.size} + m_words.steps;
        lines << m_words.purpose << (m_place == 0 ? writeDayNote(m_day, m_display) : QString());
        lines.removeAll(QString());
        return {.uid = "debrief-plan-" + dayDigits() + letter(),
                .day = m_day.day,
                .summary = calendarTitleOf(m_day, m_session, m_display),
                .description = lines.join(u'\n')};
    }

private:
    /// The date comes first, for a watch may replace a workout whose name begins alike. Then the most that fits.
    [[nodiscard]] QString nameOnWatch() const
    {
        const QString label = m_day.day.toString(Qt::ISODate).mid(5) + (m_place > 0 ? letter() : QString()) + u' ';
        for (const QString& words : QStringList{m_words.gist + u' ' + m_words.title, m_words.title}) {
            if (QString name = inWatchLetters(label + words); name.toUtf8().size() <= longestWatchNameBytes) {
                return name;
            }
        }
        return inWatchLetters(label + m_words.gist);
    }

    [[nodiscard]] QString dayDigits() const { return m_day.day.toString(Qt::ISODate).remove(u'-'); }
    [[nodiscard]] QString letter() const { return QChar(u'a' + m_place); }

    const PlanDay& m_day;
    const PlannedSession& m_session;
    int m_place;
    Display m_display;
    SessionWords m_words;
};

Result<std::vector<OutgoingSession>> outgoingSessions(std::span<const PlanDay> days, Units units)
{
    std::vector<OutgoingSession> sessions;
    for (const PlanDay& day : days) {
        for (std::size_t place = 0; place < day.sessions().size(); ++place) {
            sessions.emplace_back(day, place, units);
        }
    }
    if (sessions.empty()) {
        return fail(ErrorCode::NotFound,
                    days.size() == 1
                        ? QCoreApplication::translate("PlanFiles", "%1 is a rest day.").arg(Display::date(days[0].day))
                        : QCoreApplication::translate("PlanFiles", "The plan has no session on these days."));
    }
    return sessions;
}

Result<> copySessionsTo(const QString& inbox, const std::vector<OutgoingSession>& sessions)
{
    for (const OutgoingSession& session : sessions) {
        const auto copy = [&](const QByteArray& bytes) { return copyToWatch(inbox, session.fileName(), bytes); };
        if (Result<> copied = session.workoutFile().and_then(copy); !copied) {
            return copied;
        }
    }
    return {};
}

Result<QString> copySessionsToWatches(const std::vector<OutgoingSession>& sessions)
{
    const QStringList inboxes = watchInboxes();
    if (inboxes.isEmpty()) {
        return fail(ErrorCode::NotFound,
                    QCoreApplication::translate(
                        "PlanFiles", "No Garmin was found. Plug it in, open it once in your file manager, and try "
                                     "again. Or save the workout as a file, and copy that to GARMIN/NewFiles."));
    }
    // One device that fails does not keep the workouts from another.
    QStringList told;
    bool hasFailed = false;
    for (const QString& inbox : inboxes) {
        const Result<> copied = copySessionsTo(inbox, sessions);
        hasFailed = hasFailed || !copied;
        const auto count = static_cast<int>(sessions.size());
        const QString success = QCoreApplication::translate("PlanFiles", "Copied %n workout(s) to %1.", nullptr, count);
        told << (copied ? success.arg(QDir::toNativeSeparators(inbox)) : copied.error().message);
    }
    if (hasFailed) {
        return fail(ErrorCode::Io, paragraph(told));
    }
    return paragraph(
        told << QCoreApplication::translate("PlanFiles", "Eject the watch, then look under Training, Workouts."));
}

} // namespace

QString calendarTitleOf(const PlanDay& day, const PlannedSession& session, const Display& display)
{
    if (day.race && session.type.kind == WorkoutKind::Race) {
        return writeRaceName(*day.race, display);
    }
    const SessionWords words = writeSession(session, display);
    return QCoreApplication::translate("PlanFiles", "%1: %2").arg(words.title, words.gist);
}

Result<> saveWorkoutFile(const PlanDay& day, Units units, const QString& path)
{
    return outgoingSessions({&day, 1}, units)
        .and_then([](const std::vector<OutgoingSession>& sessions) { return sessions.front().workoutFile(); })
        .and_then([&](const QByteArray& bytes) { return saveFile(path, bytes, Saving::Lasting); });
}

Result<QString> sendToWatch(std::span<const PlanDay> days, Units units)
{
    return outgoingSessions(days, units).and_then(copySessionsToWatches);
}

Result<> saveCalendarFile(const TrainingPlan& plan, Units units, const QString& path, const QDateTime& now)
{
    return outgoingSessions(plan.days, units).and_then([&](const std::vector<OutgoingSession>& sessions) {
        std::vector<CalendarEvent> events;
        std::ranges::transform(sessions, std::back_inserter(events), &OutgoingSession::event);
        return saveFile(path, encodeCalendar(QCoreApplication::translate("PlanFiles", "Training plan"), events, now),
                        Saving::Lasting);
    });
}

} // namespace debrief
