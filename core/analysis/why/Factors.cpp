#include "analysis/why/Factors.h"

#include "analysis/performance/Trends.h"
#include "analysis/recovery/Recovery.h"
#include "analysis/statistics/Statistics.h"

#include <algorithm>

namespace debrief::why {
namespace {

constexpr std::size_t fewestNightsOfAWeek = 4;
constexpr int daysToJudgeADevice = 60;

} // namespace

ValueRange plausibleRange(Factor factor)
{
    const FactorTraits traits = traitsOf(factor);
    switch (factor) {
    case Factor::SleepDebt:
    case Factor::RecoveryDeficit:
        return {0, 100};
    case Factor::Feel:
        return feelRange;
    case Factor::FeltEffort:
        return {effortRange.low - effortRange.high, effortRange.high - effortRange.low};
    case Factor::Pain:
        return painRange;
    case Factor::IllDays:
        return {0, illnessMemoryDays};
    default:
        break;
    }
    if (traits.field) {
        return debrief::plausibleRange(*traits.field);
    }
    return traits.unit == FactorUnit::Balance ? ValueRange{-150, 150} : ValueRange{0, 10'000};
}

FactorReader::FactorReader(const Logbook& logbook, DateRange period)
    : m_logbook(logbook)
    , m_firstDay(period.first.addDays(-daysPerWeek))
    , m_reports(logbook, period)
{
    for (const WellnessDay& day : logbook.wellnessIn({m_firstDay, period.last})) {
        const NightSource source = debrief::sourceOf(day.origin);
        m_days[source].resize(m_firstDay.daysTo(period.last) + 1);
        m_days[source][m_firstDay.daysTo(day.day)] = wellnessOn(logbook, source, day.day);
    }
    const auto preferred = nightSourceOn(logbook, period.last);
    const int enough = std::min(daysToJudgeADevice, static_cast<int>(period.first.daysTo(period.last)) + 1);
    for (const Factor factor : allOf<Factor>()) {
        if (!traitsOf(factor).field) {
            continue;
        }
        int most = 0;
        for (const auto& [source, days] : m_days) {
            int count = 0;
            for (QDate day = period.first; day <= period.last && count < enough; day = day.addDays(1)) {
                count += fromDevice(factor, source, day) ? 1 : 0;
            }
            const int claim = source == preferred && 2 * count >= enough ? enough + 1 : count;
            if (claim > most) {
                most = claim;
                m_sources[factor] = source;
            }
        }
    }
}

std::optional<NightSource> FactorReader::sourceOf(Factor factor) const
{
    const auto found = m_sources.find(factor);
    return found == m_sources.end() ? std::nullopt : std::optional(found->second);
}

std::optional<double> FactorReader::valueOn(Factor factor, QDate day) const
{
    switch (factor) {
    case Factor::Feel:
        return m_reports.feelOn(day);
    case Factor::FeltEffort:
        return m_reports.feltEffortBefore(day);
    case Factor::Pain:
        return m_reports.painOn(day);
    case Factor::IllDays:
        return m_reports.illDaysBefore(day);
    default:
        break;
    }
    if (!traitsOf(factor).field) {
        return fromLoad(factor, day);
    }
    const auto source = sourceOf(factor);
    return source ? fromDevice(factor, *source, day) : std::nullopt;
}

std::optional<double> FactorReader::recorded(NightSource source, WellnessField field, QDate day) const
{
    const std::vector<const WellnessDay*>& days = m_days.at(source);
    const qint64 index = m_firstDay.daysTo(day);
    return index >= 0 && index < std::ssize(days) && days[index] != nullptr ? (*days[index])[field] : std::nullopt;
}

std::vector<double> FactorReader::weekOf(NightSource source, WellnessField field, QDate day) const
{
    std::vector<double> values;
    for (int daysAgo = 0; daysAgo < daysPerWeek; ++daysAgo) {
        if (const auto value = recorded(source, field, day.addDays(-daysAgo))) {
            values.push_back(*value);
        }
    }
    return values.size() >= fewestNightsOfAWeek ? values : std::vector<double>();
}

std::optional<double> FactorReader::fromDevice(Factor factor, NightSource source, QDate day) const
{
    const FactorTraits traits = traitsOf(factor);
    if (factor == Factor::SleepDebt) {
        const std::vector<double> hours = weekOf(source, WellnessField::SleepHours, day);
        const double needHours = m_logbook.profile.preferences.sleepNeedHours;
        return hours.empty()
                   ? std::nullopt
                   : std::optional(std::max(0.0, (needHours - *mean(hours)) * static_cast<double>(hours.size())));
    }
    if (const auto value = recorded(source, *traits.field, day.addDays(-traits.daysBefore))) {
        return value;
    }
    // A ring states neither of these, but gives what they are made from.
    if (factor == Factor::HrvWeek) {
        return mean(weekOf(source, WellnessField::HrvMs, day));
    }
    if (factor != Factor::RemShare && factor != Factor::DeepShare) {
        return std::nullopt;
    }
    const auto stage = factor == Factor::RemShare ? WellnessField::RemSleepHours : WellnessField::DeepSleepHours;
    const auto part = recorded(source, stage, day);
    const auto whole = recorded(source, WellnessField::SleepHours, day);
    return part && whole ? std::optional(100 * *part / *whole) : std::nullopt;
}

std::optional<double> FactorReader::fromLoad(Factor factor, QDate day) const
{
    const auto eve = m_logbook.fitness.on(day.addDays(-1));
    if (!eve) {
        return std::nullopt;
    }
    const auto over = [&](int days, double tss) {
        return eve->daysOfHistory >= days ? std::optional(tss) : std::nullopt;
    };
    switch (factor) {
    case Factor::Form:
        return eve->tsb;
    case Factor::DayLoad:
        return eve->tss;
    case Factor::WeekLoad:
        return over(7, eve->sevenDayTss);
    case Factor::FortnightLoad:
        return over(14, eve->fourteenDayTss);
    case Factor::MonthLoad:
        return over(30, eve->thirtyDayTss);
    default:
        return recoveryDeficitHours(m_logbook, day);
    }
}

} // namespace debrief::why
