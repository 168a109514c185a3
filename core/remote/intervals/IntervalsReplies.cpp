#include "remote/intervals/IntervalsReplies.h"

#include "formats/Limits.h"
#include "formats/SportWords.h"
#include "formats/TypedWorkout.h"

#include <QRegularExpression>

namespace debrief {
namespace {

std::optional<double> numberWithin(const InputJson& value, ValueRange range)
{
    const auto number = numberOf(value);
    return number && range.contains(*number) ? number : std::nullopt;
}

/// Reads the time on the wall as UTC, whatever follows it.
QDateTime wallTimeIn(const InputJson& value)
{
    constexpr qsizetype lengthToSeconds = 19;
    return QDateTime::fromString(textOf(value).left(lengthToSeconds) + u'Z', Qt::ISODate);
}

/// On the clock of its place, as far as the row tells that.
QDateTime intervalsStartOf(const InputJson& row)
{
    const QDateTime utc = wallTimeIn(member(row, "start_date"));
    const QDateTime wall = wallTimeIn(member(row, "start_date_local"));
    if (!utc.isValid()) {
        return {wall.date(), wall.time()};
    }
    const qint64 offsetS = utc.secsTo(wall);
    const bool hasZone = wall.isValid() && offsetS % 60 == 0 && std::abs(static_cast<double>(offsetS)) <= maxUtcOffsetS;
    return hasZone ? utc.toOffsetFromUtc(static_cast<int>(offsetS)) : utc.toLocalTime();
}

QByteArray totalsAsTyped(const InputJson& row, const QDateTime& start, const IntervalsActivity& activity)
{
    const ValueRange durationsS{secondsPerMinute, maxActivityS};
    const auto elapsedS = numberWithin(member(row, "elapsed_time"), durationsS);
    TypedWorkout typed{.start = start,
                       .sport = formats::sportOfType(textOf(member(row, "type"))).value_or(formats::NamedSport{}).sport,
                       .durationS = numberWithin(member(row, "moving_time"), durationsS).value_or(elapsedS.value_or(0)),
                       .distanceM = numberOf(member(row, "distance")),
                       .effort = activity.effort,
                       .name = activity.name};
    if (!checkTypedWorkout(typed)) {
        typed.distanceM.reset(); // Such as the zero of a session in the gym.
    }
    // Dated by its start, so that the same row always makes the same file.
    return checkTypedWorkout(typed) ? writeTypedWorkout(typed, start) : QByteArray();
}

std::optional<int> stepCountOf(const InputJson& workout)
{
    if (!member(workout, "steps").is_array()) {
        return std::nullopt;
    }
    std::size_t count = 0;
    for (const InputJson& step : itemsOf(member(workout, "steps"))) {
        count += std::max<std::size_t>(itemsOf(member(step, "steps")).size(), 1);
    }
    return static_cast<int>(count);
}

} // namespace

IntervalsAccount readIntervalsAccount(const InputJson& athlete)
{
    IntervalsAccount account{.hasOura = !textOf(member(athlete, "oura_scope")).isEmpty()};
    for (const char* maker : {"icu_garmin", "coros", "suunto", "wahoo", "zepp", "huawei"}) {
        account.passesWorkoutsOn |= member(athlete, std::string(maker) + "_upload_workouts") == true;
    }
    for (const InputJson& settings : itemsOf(member(athlete, "sportSettings"))) {
        for (const Sport sport : coachedSports) {
            if (std::ranges::count(itemsOf(member(settings, "types")), InputJson(intervalsTypeOf(sport))) > 0) {
                account.thresholds[sport] = {
                    numberWithin(member(settings, "threshold_pace"), {0.1, maxSpeedMps}),
                    numberWithin(member(settings, "lthr"), plausibleRange(ThresholdKind::Lthr))};
            }
        }
    }
    return account;
}

const char* intervalsTypeOf(Sport sport)
{
    switch (sport) {
    case Sport::Running:
        return "Run";
    case Sport::Cycling:
        return "Ride";
    case Sport::Swimming:
        return "Swim";
    default:
        return "Workout";
    }
}

std::optional<IntervalsActivity> readIntervalsActivity(const InputJson& row)
{
    static const QRegularExpression plainId(QStringLiteral(R"(\A[\w-]{1,64}\z)"));
    const InputJson& given = member(row, "id");
    const QString id = given.is_number_unsigned() ? QString::number(given.get<quint64>()) : textOf(given);
    const QDateTime start = intervalsStartOf(row);
    if (!plainId.match(id).hasMatch() || !start.isValid()) {
        return std::nullopt;
    }
    IntervalsActivity activity{.id = id,
                               .day = start.date(),
                               .name = formats::cleanName(textOf(member(row, "name"))),
                               .isFromStrava = member(row, "source") == "STRAVA",
                               .wasTyped = member(row, "source") == "MANUAL",
                               .isRace = member(row, "race") == true,
                               .effort = numberWithin(member(row, "icu_rpe"), effortRange)};
    activity.totals = totalsAsTyped(row, start, activity);
    return activity;
}

WellnessDay readIntervalsNight(const InputJson& row)
{
    WellnessDay night{.day = parseDay(textOf(member(row, "id"))).value_or(QDate()), .origin = Origin::Intervals};
    night.set(WellnessField::SleepHours, numberOf(member(row, "sleepSecs"), 1 / secondsPerHour));
    // RMSSD alone: the SDNN beside it is another measure, and would share its baseline.
    night.set(WellnessField::HrvMs, numberOf(member(row, "hrv")));
    if (member(row, "tempRestingHR") != true) { // Else it is carried over from an earlier day.
        night.set(WellnessField::RestingHeartRate, numberOf(member(row, "restingHR")));
    }
    return night;
}

std::optional<ListedEvent> readIntervalsEvent(const InputJson& row)
{
    if (!member(row, "id").is_number_integer()) {
        return std::nullopt;
    }
    ListedEvent listed{.id = member(row, "id").get<std::int64_t>(),
                       .event = {.externalId = textOf(member(row, "external_id")),
                                 .day = wallTimeIn(member(row, "start_date_local")).date(),
                                 .type = textOf(member(row, "type")),
                                 .name = textOf(member(row, "name")),
                                 .description = textOf(member(row, "description")),
                                 .target = textOf(member(row, "target"))},
                       .stepCount = stepCountOf(member(row, "workout_doc"))};
    for (const InputJson& error : itemsOf(member(row, "push_errors"))) {
        listed.pushErrors << formats::cleanName(textOf(member(error, "service")) + QLatin1String(": ") +
                                                textOf(member(error, "message")));
    }
    return listed;
}

Json jsonOfEvent(const IntervalsEvent& event)
{
    return {{"category", "WORKOUT"},
            {"external_id", event.externalId},
            {"start_date_local", event.day.toString(Qt::ISODate).append(QLatin1String("T00:00:00"))},
            {"type", event.type},
            {"name", event.name},
            {"description", event.description},
            {"target", event.target}};
}

} // namespace debrief
