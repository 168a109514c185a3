#include "analysis/load/Fitness.h"

#include <algorithm>
#include <cmath>

namespace debrief {
namespace {

constexpr double fitnessDays = 42;
constexpr double fatigueDays = 7;
constexpr double stableWithinTsb = 2;
/// After this long without a record, the athlete may have rested or only not recorded: the history starts anew.
constexpr int daysThatEndAHistory = 90;

double decay(double timeConstantDays, double days)
{
    return std::pow(1 - 1 / timeConstantDays, days);
}

} // namespace

FormBand bandOf(double tsb)
{
    const double shown = std::round(tsb);
    if (shown > freshAboveTsb) {
        return FormBand::Fresh;
    }
    if (shown > slightlyFatiguedAboveTsb) {
        return FormBand::SlightlyFatigued;
    }
    return shown > moderateFatigueAboveTsb ? FormBand::ModerateFatigue : FormBand::HighFatigue;
}

LoadStatus statusOf(double sevenDayTss)
{
    if (sevenDayTss < 300) {
        return LoadStatus::Light;
    }
    if (sevenDayTss < 500) {
        return LoadStatus::Moderate;
    }
    return sevenDayTss < 700 ? LoadStatus::High : LoadStatus::Extreme;
}

FitnessSeries::FitnessSeries(const std::map<QDate, double>& dailyTss, std::optional<double> startingFitness)
{
    for (const auto& [day, tss] : dailyTss) {
        const bool isFirst = m_states.empty();
        append(day, tss);
        if (isFirst && startingFitness) {
            State& first = m_states.front();
            first.ctl += *startingFitness * decay(fitnessDays, 1);
            first.atl += *startingFitness * decay(fatigueDays, 1);
            first.startedAtZero = false;
        }
    }
}

void FitnessSeries::cutFrom(QDate day)
{
    m_states.resize(std::clamp<qint64>(m_firstDay.daysTo(day), 0, std::ssize(m_states)));
}

void FitnessSeries::append(QDate day, double tss)
{
    if (m_states.empty()) {
        m_firstDay = day;
    }
    State state = m_states.empty() ? State{} : m_states.back();
    const auto live = [&](double dayTss) {
        state.ctl += (dayTss - state.ctl) / fitnessDays;
        state.atl += (dayTss - state.atl) / fatigueDays;
        state.totalTss += dayTss;
        ++state.daysOfHistory;
        m_states.push_back(state);
    };
    const qint64 restDays = m_firstDay.daysTo(day) - std::ssize(m_states);
    for (qint64 i = 0; i < restDays; ++i) {
        live(0);
    }
    if (restDays >= daysThatEndAHistory) {
        state = {.totalTss = state.totalTss};
    }
    live(tss);
}

double FitnessSeries::totalTssThrough(QDate day) const
{
    if (m_states.empty() || day < m_firstDay) {
        return 0;
    }
    return m_states[std::min<qint64>(m_firstDay.daysTo(day), std::ssize(m_states) - 1)].totalTss;
}

double FitnessSeries::tssOver(DateRange range) const
{
    return totalTssThrough(range.last) - totalTssThrough(range.first.addDays(-1));
}

std::optional<FitnessDay> FitnessSeries::on(QDate day) const
{
    if (m_states.empty() || day < m_firstDay) {
        return std::nullopt;
    }
    const qint64 index = std::min<qint64>(m_firstDay.daysTo(day), std::ssize(m_states) - 1);
    const State& state = m_states[index];
    const auto restDays = static_cast<int>(m_firstDay.daysTo(day) - index);
    const int daysOfHistory = state.daysOfHistory + restDays;

    // Averages that start from zero would call every newcomer exhausted; the divisor takes that start out.
    const auto average = [&](double raw, double timeConstantDays) {
        const double divisor = state.startedAtZero ? 1 - decay(timeConstantDays, daysOfHistory) : 1;
        return raw * decay(timeConstantDays, restDays) / divisor;
    };
    const double ctl = average(state.ctl, fitnessDays);
    const double atl = average(state.atl, fatigueDays);
    return FitnessDay{.day = day,
                      .tss = tssOver({day, day}),
                      .ctl = ctl,
                      .atl = atl,
                      .tsb = daysOfHistory > daysWithoutTsb ? std::optional(ctl - atl) : std::nullopt,
                      .sevenDayTss = tssOver(daysEnding(day, 7)),
                      .fourteenDayTss = tssOver(daysEnding(day, 14)),
                      .thirtyDayTss = tssOver(daysEnding(day, 30)),
                      .daysOfHistory = daysOfHistory};
}

FitnessDay FitnessSeries::withLoad(QDate day, double tss) const
{
    // A day rests on the one before it, and on the totals of a month.
    constexpr qint64 keptDays = 31;
    const qint64 end = std::clamp<qint64>(m_firstDay.daysTo(day), 0, std::ssize(m_states));
    const qint64 begin = std::max<qint64>(0, end - keptDays);
    FitnessSeries recent;
    recent.m_firstDay = m_firstDay.addDays(begin);
    recent.m_states.assign(m_states.begin() + begin, m_states.begin() + end);
    recent.append(day, tss);
    return *recent.on(day);
}

std::vector<FitnessDay> FitnessSeries::over(DateRange range) const
{
    std::vector<FitnessDay> days;
    for (QDate day = std::max(range.first, m_firstDay); !m_states.empty() && day <= range.last; day = day.addDays(1)) {
        days.push_back(*on(day));
    }
    return days;
}

std::optional<Fatigue> FitnessSeries::fatigueOn(QDate day) const
{
    const auto now = on(day);
    if (!now || !now->tsb) {
        return std::nullopt;
    }
    Fatigue fatigue{.tsb = *now->tsb,
                    .ctl = now->ctl,
                    .atl = now->atl,
                    .band = bandOf(*now->tsb),
                    .tsbThreeDaysAgo = on(day.addDays(-3))->tsb,
                    .tsbSevenDaysAgo = on(day.addDays(-daysPerWeek))->tsb};
    if (fatigue.tsbSevenDaysAgo) {
        const double change = std::round(fatigue.tsb) - std::round(*fatigue.tsbSevenDaysAgo);
        const FormTrend direction = change > 0 ? FormTrend::Improving : FormTrend::Declining;
        fatigue.trend = std::abs(change) <= stableWithinTsb ? FormTrend::Stable : direction;
    }
    return fatigue;
}

} // namespace debrief
