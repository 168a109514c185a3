#include "formats/garmin/ExportWellness.h"

#include "domain/Time.h"

#include <QJsonObject>

#include <algorithm>

namespace debrief::formats::garmin {
namespace {

using Field = WellnessField;

/// The element of a list whose `key` has this value.
QJsonValue elementWith(const QJsonValue& list, QStringView key, QStringView value)
{
    const QJsonArray elements = list.toArray();
    for (QJsonValue element : elements) {
        if (element[key].toString() == value) {
            return element;
        }
    }
    return {};
}

/// A date can repeat, and an entry without a value leaves the earlier one.
void offer(WellnessDay& day, Field field, std::optional<double> value)
{
    if (value && plausibleRange(field).contains(*value)) {
        day.set(field, value);
    }
}

void takeSleep(WellnessDay& day, const QJsonValue& entry)
{
    const auto hours = [&](QStringView key) { return numberIn(entry[key], secondsPerHour); };
    const auto deep = hours(u"deepSleepSeconds");
    const auto rem = hours(u"remSleepSeconds");
    const double asleep = deep.value_or(0) + hours(u"lightSleepSeconds").value_or(0) + rem.value_or(0);
    if (asleep <= 0) {
        return;
    }
    offer(day, Field::SleepHours, asleep);
    offer(day, Field::SleepScore, numberIn(entry[u"sleepScores"][u"overallScore"]));
    offer(day, Field::DeepSleepHours, deep);
    offer(day, Field::DeepPercent, deep ? std::optional(100 * *deep / asleep) : std::nullopt);
    // A watch that cannot tell REM sleep writes none, or zero.
    if (rem > 0) {
        offer(day, Field::RemSleepHours, rem);
        offer(day, Field::RemPercent, 100 * *rem / asleep);
    }
    if (const auto awake = hours(u"awakeSleepSeconds")) {
        offer(day, Field::SleepEfficiencyPercent, 100 * asleep / (asleep + *awake));
    }
}

void takeDailySummary(WellnessDay& day, const QJsonValue& entry)
{
    offer(day, Field::RestingHeartRate, numberIn(entry[u"restingHeartRate"]));
    const QJsonValue stress = elementWith(entry[u"allDayStress"][u"aggregatorList"], u"type", u"TOTAL");
    if (const auto level = numberIn(stress[u"averageStressLevel"]); level >= 0) {
        offer(day, Field::StressLevel, level);
        offer(day, Field::MaxStress, numberIn(stress[u"maxStressLevel"]));
        offer(day, Field::RestStressHours, numberIn(stress[u"restDuration"], secondsPerHour));
    }
    const QJsonValue battery = entry[u"bodyBattery"];
    offer(day, Field::BodyBatteryCharged, numberIn(battery[u"chargedValue"]));
    offer(day, Field::BodyBatteryDrained, numberIn(battery[u"drainedValue"]));
    // The later of each pair is the better one; older exports have only the day's highest and lowest.
    constexpr std::array<std::pair<Field, QStringView>, 4> levels{{{Field::BodyBatteryStart, u"HIGHEST"},
                                                                   {Field::BodyBatteryStart, u"SLEEPEND"},
                                                                   {Field::BodyBatteryEnd, u"LOWEST"},
                                                                   {Field::BodyBatteryEnd, u"ENDOFDAY"}}};
    for (const auto& [field, type] : levels) {
        const QJsonValue level = elementWith(battery[u"bodyBatteryStatList"], u"bodyBatteryStatType", type);
        offer(day, field, numberIn(level[u"statsValue"]));
    }
}

/// The watch judges readiness on waking and again after each workout. A day keeps its morning's, which cannot know of
/// that day's training, and the recovery time that the last workout before it called for.
class ReadinessLog {
public:
    /// Entries come in the order of time.
    void take(WellnessDay& day, const QJsonValue& entry)
    {
        const QString context = entry[u"inputContext"].toString();
        const bool isAfterWorkout = context.contains(u"EXERCISE");
        const bool isOnWaking = context == u"AFTER_WAKEUP_RESET";
        const auto remainingHours = numberIn(entry[u"recoveryTime"], secondsPerMinute);
        if (remainingHours && (isAfterWorkout || remainingHours > m_remainingHours)) {
            m_recommendedHours = remainingHours;
        }
        m_remainingHours = remainingHours ? remainingHours : m_remainingHours;

        const bool isFirst = std::exchange(m_lastDay, day.day) != day.day;
        if (isAfterWorkout || m_wokenDay == day.day || !(isFirst || isOnWaking)) {
            return;
        }
        m_wokenDay = isOnWaking ? day.day : m_wokenDay;
        offer(day, Field::ReadinessScore, numberIn(entry[u"score"]));
        offer(day, Field::HrvSevenDayMs, numberIn(entry[u"hrvWeeklyAverage"]));
        offer(day, Field::RecoveryTimeHours, m_recommendedHours);
        day.readinessLevel = fromKey<ReadinessLevel>(entry[u"level"].toString());
    }

private:
    QDate m_lastDay;
    QDate m_wokenDay;
    std::optional<double> m_remainingHours;
    std::optional<double> m_recommendedHours;
};

struct DatedEntry {
    QDate day;
    QString writtenAt; ///< Sorts as text.
    QJsonValue entry;
};

} // namespace

std::vector<WellnessDay> wellnessOfExport(const QJsonArray& entries)
{
    std::vector<DatedEntry> dated;
    for (const QJsonValue entry : entries) {
        if (const auto day = parseDay(entry[u"calendarDate"].toString().left(10))) {
            dated.push_back({*day, entry[u"updateTimestampUTC"].toString(entry[u"timestamp"].toString()), entry});
        }
    }
    std::ranges::stable_sort(dated, std::less(),
                             [](const DatedEntry& each) { return std::tie(each.day, each.writtenAt); });

    std::vector<WellnessDay> days;
    ReadinessLog readiness;
    for (const DatedEntry& each : dated) {
        if (days.empty() || days.back().day != each.day) {
            days.push_back({.day = each.day, .origin = Origin::GarminFile});
        }
        const QJsonValue& entry = each.entry;
        const auto has = [&](QStringView key) { return !entry[key].isUndefined(); };
        if (has(u"deepSleepSeconds") || has(u"lightSleepSeconds")) {
            takeSleep(days.back(), entry);
        } else if (has(u"includesWellnessData") || has(u"allDayStress")) {
            takeDailySummary(days.back(), entry);
        } else if (has(u"metrics")) {
            offer(days.back(), Field::HrvMs, numberIn(elementWith(entry[u"metrics"], u"type", u"HRV")[u"value"]));
        } else if (has(u"recoveryTime") || has(u"hrvWeeklyAverage")) {
            readiness.take(days.back(), entry);
        }
    }
    std::erase_if(days, [](const WellnessDay& day) { return day.isEmpty(); });
    return days;
}

} // namespace debrief::formats::garmin
