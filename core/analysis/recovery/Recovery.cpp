#include "analysis/recovery/Recovery.h"

#include "analysis/statistics/Statistics.h"

#include <algorithm>
#include <ranges>

namespace debrief {
namespace {

constexpr int ringNightsToLead = 4;
constexpr int normalFromDaysAgo = 67;
constexpr int normalToDaysAgo = 8;
constexpr std::size_t fewestNightsForNormal = 21;
constexpr int fewestNightsForWeek = 4;

constexpr double shortNightHours = 7;
constexpr double shortNightUnderUsualHours = 1;
constexpr double shortWeekUnderUsualHours = 0.75;
constexpr int nightsOfDecline = 3;
/// Stands in for the normal range until there is one.
constexpr double hrvShareOfWeek = 0.05;
constexpr double raisedPulseBpm = 5;

struct Nights {
    const Logbook& logbook;
    NightSource source;
    QDate day;

    [[nodiscard]] std::optional<double> ago(int days, WellnessField field) const
    {
        const WellnessDay* night = wellnessOn(logbook, source, day.addDays(-days));
        return night != nullptr ? (*night)[field] : std::nullopt;
    }

    [[nodiscard]] std::vector<double> between(int fewestDaysAgo, int mostDaysAgo, WellnessField field) const
    {
        std::vector<double> values;
        for (int days = fewestDaysAgo; days <= mostDaysAgo; ++days) {
            if (const auto value = ago(days, field)) {
                values.push_back(*value);
            }
        }
        return values;
    }

    [[nodiscard]] WeekOfNights week(WellnessField field) const
    {
        const std::vector<double> values = between(0, daysPerWeek - 1, field);
        return {ago(0, field), mean(values), static_cast<int>(values.size()), normalOn(logbook, source, field, day)};
    }
};

std::vector<double> logsOf(std::vector<double> values)
{
    std::ranges::transform(values, values.begin(), [](double value) { return std::log(value); });
    return values;
}

void assessSleep(Recovery& recovery)
{
    const WeekOfNights& sleep = recovery.sleepHours;
    const auto isUnderUsual = [&](double hours, double margin) {
        return !sleep.normal || hours <= sleep.normal->usual - margin;
    };
    recovery.wasShortNight = sleep.lastNight && *sleep.lastNight < shortNightHours &&
                             isUnderUsual(*sleep.lastNight, shortNightUnderUsualHours);
    if (sleep.mean) {
        recovery.sleepDebtHours = std::max(0.0, (recovery.sleepNeedHours - *sleep.mean) * sleep.nightCount);
        const bool isInDebt = sleep.nightCount >= fewestNightsForWeek &&
                              std::round(10 * *recovery.sleepDebtHours) > 10 * mostSleepDebtHours;
        recovery.isShortOfSleep = isInDebt && isUnderUsual(*sleep.mean, shortWeekUnderUsualHours);
        recovery.isDebtUsual = isInDebt && !recovery.isShortOfSleep;
    }
}

void assessHrv(Recovery& recovery, const Nights& nights)
{
    constexpr WellnessField field = WellnessField::HrvMs;
    const WeekOfNights& hrv = recovery.hrvMs;
    if (hrv.nightCount >= fewestNightsForWeek && (hrv.normal || hrv.lastNight)) {
        const double value =
            hrv.normal ? std::exp(*mean(logsOf(nights.between(0, daysPerWeek - 1, field)))) : *hrv.lastNight;
        const ValueRange range = hrv.normal
                                     ? hrv.normal->range
                                     : ValueRange{(1 - hrvShareOfWeek) * *hrv.mean, (1 + hrvShareOfWeek) * *hrv.mean};
        const HrvTrend direction = value < range.low ? HrvTrend::Declining : HrvTrend::Improving;
        recovery.hrvTrend = range.contains(value) ? HrvTrend::Stable : direction;
    }
    if (!hrv.lastNight) {
        return;
    }
    int nightsDown = 0;
    while (nights.ago(nightsDown + 1, field) > nights.ago(nightsDown, field)) {
        ++nightsDown;
    }
    recovery.hrvDecliningDays = nightsDown;

    const std::vector<double> lastThree = nights.between(0, nightsOfDecline - 1, field);
    if (lastThree.size() < nightsOfDecline) {
        return;
    }
    recovery.hrvThreeNightMs = mean(lastThree);
    if (hrv.normal) {
        const double low = std::round(hrv.normal->range.low);
        recovery.isHrvDeclining = (nightsDown >= nightsOfDecline || std::ranges::max(lastThree) < low) &&
                                  std::round(*recovery.hrvThreeNightMs) < low;
    } else {
        recovery.isHrvDeclining = nightsDown >= nightsOfDecline && recovery.hrvTrend == HrvTrend::Declining;
    }
}

void assessRestingPulse(Recovery& recovery, const Nights& nights)
{
    constexpr WellnessField field = WellnessField::RestingHeartRate;
    const WeekOfNights& pulse = recovery.restingBpm;
    // Without a normal, the week before these two nights stands in for it.
    const std::vector<double> before = nights.between(2, daysPerWeek + 1, field);
    if (!pulse.lastNight || (!pulse.normal && before.size() < fewestNightsForWeek)) {
        return;
    }
    const double usual = std::round(pulse.normal ? pulse.normal->usual : *mean(before));
    const double nightBefore = nights.ago(1, field).value_or(usual);
    recovery.restingLimitBpm = usual + raisedPulseBpm;
    recovery.restingTrend = PulseTrend::Stable;
    if (std::min(*pulse.lastNight, nightBefore) >= usual + raisedPulseBpm) {
        recovery.restingTrend = PulseTrend::Up;
    } else if (std::max(*pulse.lastNight, nightBefore) <= usual - raisedPulseBpm) {
        recovery.restingTrend = PulseTrend::Down;
    }
}

} // namespace

std::optional<Standing> WeekOfNights::standing() const
{
    if (!lastNight || !normal) {
        return std::nullopt;
    }
    if (std::round(*lastNight) < std::round(normal->range.low)) {
        return Standing::Below;
    }
    return std::round(*lastNight) > std::round(normal->range.high) ? Standing::Above : Standing::Within;
}

const WellnessDay* wellnessOn(const Logbook& logbook, NightSource source, QDate day)
{
    const WellnessDay* found = nullptr;
    for (const WellnessDay& candidate : logbook.wellnessIn({day, day})) {
        if (sourceOf(candidate.origin) == source && (found == nullptr || candidate.origin == Origin::OuraApi)) {
            found = &candidate;
        }
    }
    return found;
}

std::optional<NightSource> nightSourceOn(const Logbook& logbook, QDate day)
{
    if (logbook.profile.preferences.nightSource) {
        return logbook.profile.preferences.nightSource;
    }
    // A watch that is off at night still gives a day's resting pulse, so nights with sleep count first.
    const auto nightCounts = [&](NightSource source) {
        const Nights nights{logbook, source, day};
        return std::pair(nights.between(0, daysPerWeek - 1, WellnessField::SleepHours).size(),
                         nights.between(0, daysPerWeek - 1, WellnessField::HrvMs).size());
    };
    if (nightCounts(NightSource::Oura).first >= ringNightsToLead) {
        return NightSource::Oura;
    }
    if (const NightSource most = std::ranges::max(allOf<NightSource>(), {}, nightCounts);
        nightCounts(most) > std::pair<std::size_t, std::size_t>()) {
        return most;
    }
    for (const WellnessDay& earlier : std::views::reverse(logbook.wellnessIn({QDate(), day}))) {
        if (earlier.hasNight()) {
            return sourceOf(earlier.origin);
        }
    }
    return std::nullopt;
}

std::optional<Normal> normalOn(const Logbook& logbook, NightSource source, WellnessField field, QDate day)
{
    std::vector<double> values = Nights{logbook, source, day}.between(normalToDaysAgo, normalFromDaysAgo, field);
    if (values.size() < fewestNightsForNormal) {
        return std::nullopt;
    }
    const bool isSkewed = field == WellnessField::HrvMs;
    values = isSkewed ? logsOf(std::move(values)) : std::move(values);
    const auto plain = [&](double value) { return isSkewed ? std::exp(value) : value; };
    const double centre = *mean(values);
    const double spread = *standardDeviation(values);
    return Normal{plain(centre), {plain(centre - spread), plain(centre + spread)}};
}

std::optional<Recovery> recoveryOn(const Logbook& logbook, NightSource source, QDate day)
{
    const Nights nights{logbook, source, day};
    Recovery recovery{.day = day,
                      .source = source,
                      .sleepHours = nights.week(WellnessField::SleepHours),
                      .hrvMs = nights.week(WellnessField::HrvMs),
                      .restingBpm = nights.week(WellnessField::RestingHeartRate),
                      .deepSleepHours = nights.ago(0, WellnessField::DeepSleepHours),
                      .remSleepHours = nights.ago(0, WellnessField::RemSleepHours),
                      .sleepEfficiencyPercent = nights.ago(0, WellnessField::SleepEfficiencyPercent),
                      .sleepNeedHours = logbook.profile.preferences.sleepNeedHours};
    if (!recovery.sleepHours.mean && !recovery.hrvMs.mean && !recovery.restingBpm.mean) {
        return std::nullopt;
    }
    assessSleep(recovery);
    assessHrv(recovery, nights);
    assessRestingPulse(recovery, nights);
    return recovery;
}

std::optional<Recovery> recoveryOn(const Logbook& logbook, QDate day)
{
    const auto source = nightSourceOn(logbook, day);
    return source ? recoveryOn(logbook, *source, day) : std::nullopt;
}

std::vector<Recovery> recoveryOver(const Logbook& logbook, NightSource source, DateRange range)
{
    std::vector<Recovery> days;
    for (QDate day = range.first; day <= range.last; day = day.addDays(1)) {
        const Recovery unworn{
            .day = day, .source = source, .sleepNeedHours = logbook.profile.preferences.sleepNeedHours};
        days.push_back(recoveryOn(logbook, source, day).value_or(unworn));
    }
    return days;
}

const WellnessDay* latestNight(const Logbook& logbook, NightSource source, QDate day)
{
    for (const WellnessDay& earlier : std::views::reverse(logbook.wellnessIn({QDate(), day}))) {
        if (sourceOf(earlier.origin) == source && earlier.hasNight()) {
            return wellnessOn(logbook, source, earlier.day);
        }
    }
    return nullptr;
}

double secondsIn(const Hypnogram& hypnogram, SleepStage stage)
{
    return static_cast<double>(std::ranges::count(hypnogram.stages, stage) * Hypnogram::stepS);
}

} // namespace debrief
