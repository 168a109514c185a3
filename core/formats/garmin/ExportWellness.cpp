#include "formats/garmin/ExportWellness.h"

#include "domain/Time.h"

#include <algorithm>

namespace debrief::formats::garmin {
namespace {

using Field = WellnessField;

/// The element of a list whose `key` has this value.
const InputJson& elementWith(const InputJson& list, const char* key, const char* value)
{
    static const InputJson none;
    const InputJson::array_t& elements = itemsOf(list);
    const auto found =
        std::ranges::find_if(elements, [&](const InputJson& each) { return member(each, key) == value; });
    return found == elements.end() ? none : *found;
}

/// A date can repeat, and an entry without a value leaves the earlier one.
void offer(WellnessDay& day, Field field, std::optional<double> value)
{
    if (value && plausibleRange(field).contains(*value)) {
        day.set(field, value);
    }
}

void takeSleep(WellnessDay& day, const InputJson& entry)
{
    const auto hours = [&](const char* key) { return numberIn(member(entry, key), secondsPerHour); };
    const auto deep = hours("deepSleepSeconds");
    const auto rem = hours("remSleepSeconds");
    const double asleep = deep.value_or(0) + hours("lightSleepSeconds").value_or(0) + rem.value_or(0);
    if (asleep <= 0) {
        return;
    }
    offer(day, Field::SleepHours, asleep);
    offer(day, Field::SleepScore, numberOf(member(member(entry, "sleepScores"), "overallScore")));
    offer(day, Field::DeepSleepHours, deep);
    offer(day, Field::DeepPercent, deep ? std::optional(100 * *deep / asleep) : std::nullopt);
    // A watch that cannot tell REM sleep writes none, or zero.
    if (rem > 0) {
        offer(day, Field::RemSleepHours, rem);
        offer(day, Field::RemPercent, 100 * *rem / asleep);
    }
    if (const auto awake = hours("awakeSleepSeconds")) {
        offer(day, Field::SleepEfficiencyPercent, 100 * asleep / (asleep + *awake));
    }
}

/// In the export `restingHeartRate` is a week's mean, which hides the rise that an illness brings.
const char* restingPulseKeyOf(const InputJson::array_t& entries)
{
    static constexpr const char* ofDay = "currentDayRestingHeartRate";
    const bool hasDays = std::ranges::any_of(entries, [](const InputJson& entry) { return entry.contains(ofDay); });
    return hasDays ? ofDay : "restingHeartRate";
}

void takeDailySummary(WellnessDay& day, const InputJson& entry, const char* restingPulseKey)
{
    offer(day, Field::RestingHeartRate, numberOf(member(entry, restingPulseKey)));
    const InputJson& stress = elementWith(member(member(entry, "allDayStress"), "aggregatorList"), "type", "TOTAL");
    if (const auto level = numberOf(member(stress, "averageStressLevel")); level >= 0) {
        offer(day, Field::StressLevel, level);
        offer(day, Field::MaxStress, numberOf(member(stress, "maxStressLevel")));
        offer(day, Field::RestStressHours, numberIn(member(stress, "restDuration"), secondsPerHour));
    }
    const InputJson& battery = member(entry, "bodyBattery");
    offer(day, Field::BodyBatteryCharged, numberOf(member(battery, "chargedValue")));
    offer(day, Field::BodyBatteryDrained, numberOf(member(battery, "drainedValue")));
    // The later of each pair is the better one; older exports have only the day's highest and lowest.
    constexpr std::array<std::pair<Field, const char*>, 4> levels{{{Field::BodyBatteryStart, "HIGHEST"},
                                                                   {Field::BodyBatteryStart, "SLEEPEND"},
                                                                   {Field::BodyBatteryEnd, "LOWEST"},
                                                                   {Field::BodyBatteryEnd, "ENDOFDAY"}}};
    for (const auto& [field, type] : levels) {
        const InputJson& level = elementWith(member(battery, "bodyBatteryStatList"), "bodyBatteryStatType", type);
        offer(day, field, numberOf(member(level, "statsValue")));
    }
}

/// The watch judges readiness on waking and again after each workout. A day keeps its morning's, which cannot know of
/// that day's training, and the recovery time that the last workout before it called for.
class ReadinessLog {
public:
    /// Entries come in the order of time.
    void take(WellnessDay& day, const InputJson& entry)
    {
        const QString context = textOf(member(entry, "inputContext"));
        const bool isAfterWorkout = context.contains(u"EXERCISE");
        const bool isOnWaking = context == u"AFTER_WAKEUP_RESET";
        const auto remainingHours = numberIn(member(entry, "recoveryTime"), secondsPerMinute);
        if (remainingHours && (isAfterWorkout || remainingHours > m_remainingHours)) {
            m_recommendedHours = remainingHours;
        }
        m_remainingHours = remainingHours ? remainingHours : m_remainingHours;

        const bool isFirst = std::exchange(m_lastDay, day.day) != day.day;
        if (isAfterWorkout || m_wokenDay == day.day || !(isFirst || isOnWaking)) {
            return;
        }
        m_wokenDay = isOnWaking ? day.day : m_wokenDay;
        offer(day, Field::ReadinessScore, numberOf(member(entry, "score")));
        offer(day, Field::HrvSevenDayMs, numberOf(member(entry, "hrvWeeklyAverage")));
        offer(day, Field::RecoveryTimeHours, m_recommendedHours);
        day.readinessLevel = fromKey<ReadinessLevel>(textOf(member(entry, "level")));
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
    const InputJson* entry;

    [[nodiscard]] auto time() const { return std::tie(day, writtenAt); }
};

/// In the order of time.
std::vector<DatedEntry> datedEntriesOf(const InputJson::array_t& entries)
{
    std::vector<DatedEntry> dated;
    for (const InputJson& entry : entries) {
        if (const auto day = parseDay(textOf(member(entry, "calendarDate")).left(10))) {
            const InputJson& updatedAt = member(entry, "updateTimestampUTC");
            dated.push_back({*day, textOf(updatedAt.is_string() ? updatedAt : member(entry, "timestamp")), &entry});
        }
    }
    std::ranges::stable_sort(dated, std::less(), &DatedEntry::time);
    return dated;
}

} // namespace

bool isReadinessEntry(const InputJson& entry)
{
    return entry.contains("recoveryTime") || entry.contains("hrvWeeklyAverage");
}

std::vector<WellnessDay> wellnessOfExport(const InputJson::array_t& entries, const InputJson::array_t& earlierEntries)
{
    const std::vector<DatedEntry> dated = datedEntriesOf(entries);
    ReadinessLog readiness;
    for (const DatedEntry& earlier : datedEntriesOf(earlierEntries)) {
        if (!dated.empty() && earlier.day < dated.front().day && isReadinessEntry(*earlier.entry)) {
            WellnessDay ofOtherFile{.day = earlier.day};
            readiness.take(ofOtherFile, *earlier.entry);
        }
    }
    const char* restingPulseKey = restingPulseKeyOf(entries);
    std::vector<WellnessDay> days;
    for (const DatedEntry& each : dated) {
        if (days.empty() || days.back().day != each.day) {
            days.push_back({.day = each.day, .origin = Origin::GarminFile});
        }
        const InputJson& entry = *each.entry;
        const auto has = [&](const char* key) { return entry.contains(key); };
        if (has("deepSleepSeconds") || has("lightSleepSeconds")) {
            takeSleep(days.back(), entry);
        } else if (has("includesWellnessData") || has("allDayStress")) {
            takeDailySummary(days.back(), entry, restingPulseKey);
        } else if (has("metrics")) {
            offer(days.back(), Field::HrvMs,
                  numberOf(member(elementWith(member(entry, "metrics"), "type", "HRV"), "value")));
        } else if (isReadinessEntry(entry)) {
            readiness.take(days.back(), entry);
        }
    }
    std::erase_if(days, [](const WellnessDay& day) { return day.isEmpty(); });
    return days;
}

} // namespace debrief::formats::garmin
