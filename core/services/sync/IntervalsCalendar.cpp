#include "services/sync/IntervalsCalendar.h"

#include "coach/wording/PlanWords.h"
#include "coach/wording/Sentences.h"
#include "formats/SportWords.h"
#include "remote/intervals/WorkoutText.h"
#include "services/athlete/OpenLogbook.h"
#include "services/plan/PlanFiles.h"

namespace debrief {
namespace {

/// The external id of each of Debrief's events begins with it.
constexpr const char* ownEventPrefix = "debrief-";
/// The athlete may have dragged one beyond the week.
constexpr int calendarSearchDays = 4 * daysPerWeek;

struct WantedEvent {
    IntervalsEvent event;
    int stepCount = 0;
};

class CalendarWriter {
    Q_DECLARE_TR_FUNCTIONS(IntervalsCalendar)

public:
    CalendarWriter(IntervalsClient& client, IntervalsAccount account, QDate firstDay, Units units)
        : m_client(client)
        , m_account(std::move(account))
        , m_searched{firstDay, firstDay.addDays(calendarSearchDays - 1)}
        , m_units(units)
    {
    }

    [[nodiscard]] Result<SentPlan> write(std::span<const PlanDay> days)
    {
        for (const PlanDay& day : days) {
            for (std::size_t place = 0; place < day.sessions().size(); ++place) {
                want(day, place);
            }
        }
        m_sent.sessions = static_cast<int>(m_wanted.size());
        if (!m_wanted.empty() && !m_account.passesWorkoutsOn) {
            warn(tr("To get them on a watch, link it in the settings at intervals.icu and tick “Upload planned "
                    "workouts”."));
        }
        return listOwn()
            .and_then([this] { return saveChanged(); })
            .and_then([this] { return checkSaved(); })
            .and_then([this] { return removeTheRest(); })
            .map([this] { return m_sent; });
    }

private:
    /// A session is known by its place in its day, so it stays one event when the plan changes it.
    void want(const PlanDay& day, std::size_t place)
    {
        const PlannedSession& session = day.sessions()[place];
        const Display display(m_units);
        const SessionWords words = writeSession(session, display);
        const WorkoutText text =
            writeWorkoutText(session, words.purpose, m_units, m_account.thresholds[session.type.sport]);
        const QString name = calendarTitleOf(day, session, display);
        m_wanted.push_back({{.externalId = ownEventPrefix + isoDate(day.day) + u'-' + QString::number(place + 1),
                             .day = day.day,
                             .type = intervalsTypeOf(session.type.sport),
                             .name = formats::cleanName(name).remove(u'\u2060'),
                             .description = text.description,
                             .target = text.target},
                            text.stepCount});
        if (text.missingThreshold) {
            const QString type = intervalsTypeOf(session.type.sport);
            warn(text.missingThreshold == ThresholdKind::Lthr
                     ? tr("Set your threshold heart rate for %1 at intervals.icu and send again, to get heart rate "
                          "targets.")
                           .arg(type)
                     : tr("Set your threshold pace for %1 at intervals.icu, or the paces will not reach your watch.")
                           .arg(type));
        }
    }

    Result<> listOwn()
    {
        return m_client.plannedWorkouts(m_searched).map([this](std::vector<ListedEvent> listed) {
            std::erase_if(listed,
                          [](const ListedEvent& each) { return !each.event.externalId.startsWith(ownEventPrefix); });
            m_own = std::move(listed);
        });
    }

    /// The one of that external id that is right or, failing that, the newest. Null where there is none.
    [[nodiscard]] const ListedEvent* bestCopyOf(const IntervalsEvent& event) const
    {
        const auto best = std::ranges::max_element(m_own, {}, [&event](const ListedEvent& each) {
            return std::tuple(each.event.externalId == event.externalId, each.event == event, each.id);
        });
        return best != m_own.end() && best->event.externalId == event.externalId ? &*best : nullptr;
    }

    Result<> saveChanged()
    {
        std::vector<IntervalsEvent> changed;
        for (const WantedEvent& wanted : m_wanted) {
            if (const ListedEvent* copy = bestCopyOf(wanted.event); copy == nullptr || copy->event != wanted.event) {
                changed.push_back(wanted.event);
            }
        }
        m_sent.saved = static_cast<int>(changed.size());
        return changed.empty() ? Result<>() : m_client.saveEvents(changed).and_then([this] { return listOwn(); });
    }

    /// The service drops a step that it cannot read, and still answers that all went well.
    Result<> checkSaved()
    {
        for (const WantedEvent& wanted : m_wanted) {
            const ListedEvent* copy = bestCopyOf(wanted.event);
            const QString date = Display::date(wanted.event.day);
            if (copy == nullptr) {
                return fail(ErrorCode::Refused,
                            tr("intervals.icu did not keep the session of %1. Send again.").arg(date));
            }
            if (copy->stepCount.value_or(wanted.stepCount) != wanted.stepCount) {
                warn(tr("intervals.icu misread the steps of %1. Check them there before you start.").arg(date));
            }
            for (const QString& error : copy->pushErrors) {
                warn(tr("intervals.icu could not pass on the session of %1 (%2).").arg(date, error));
            }
        }
        return {};
    }

    /// Those that left the plan, and older copies: replacing by external id is promised to OAuth applications alone.
    Result<> removeTheRest()
    {
        std::vector<std::int64_t> ids;
        for (const ListedEvent& listed : m_own) {
            const auto wanted = std::ranges::find(m_wanted, listed.event.externalId,
                                                  [](const WantedEvent& each) { return each.event.externalId; });
            const bool hasLeft = wanted == m_wanted.end();
            if (m_searched.contains(listed.event.day) && (hasLeft || bestCopyOf(wanted->event)->id != listed.id)) {
                ids.push_back(listed.id);
                m_sent.removed += hasLeft ? 1 : 0;
            }
        }
        return ids.empty() ? Result<>() : m_client.deleteEvents(ids);
    }

    void warn(const QString& warning)
    {
        if (!m_sent.warnings.contains(warning)) {
            m_sent.warnings << warning;
        }
    }

    IntervalsClient& m_client;
    IntervalsAccount m_account;
    DateRange m_searched;
    Units m_units;
    std::vector<WantedEvent> m_wanted;
    std::vector<ListedEvent> m_own;
    SentPlan m_sent;
};

} // namespace

QString SentPlan::summary() const
{
    QStringList sentences;
    if (sessions == 0) {
        sentences << CalendarWriter::tr("The plan has no session to send to intervals.icu.");
    } else if (saved == sessions) {
        sentences << CalendarWriter::tr("Sent %n session(s) to intervals.icu.", nullptr, saved);
    } else if (saved > 0) {
        sentences << CalendarWriter::tr("Sent %n new or changed session(s) to intervals.icu.", nullptr, saved);
    } else {
        sentences << CalendarWriter::tr("Your plan at intervals.icu is up to date.");
    }
    if (removed > 0) {
        sentences << CalendarWriter::tr("Removed %n session(s) that left the plan.", nullptr, removed);
    }
    return paragraph(sentences);
}

QString SentPlan::text() const
{
    return paragraph(QStringList{summary()} + warnings);
}

Result<SentPlan> sendToIntervals(IntervalsClient& client, std::span<const PlanDay> days, Units units)
{
    if (days.empty()) {
        return SentPlan{};
    }
    return client.account().and_then([&](const IntervalsAccount& account) {
        return CalendarWriter(client, account, days.front().day, units).write(days);
    });
}

Result<SentPlan> sendWeekToIntervals(IntervalsClient& client, Database& database, QDate today)
{
    return openLogbook(database, OriginSet::all()).and_then([&](const Logbook& logbook) {
        return sendToIntervals(client, currentPlan(logbook, today, daysPerWeek).days,
                               logbook.profile.preferences.units);
    });
}

} // namespace debrief
