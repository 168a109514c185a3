#include "analysis/why/SelfReports.h"

#include "analysis/statistics/Statistics.h"

namespace debrief::why {
namespace {

/// A long run or repeats feel hard at any pace.
bool isPlainRun(const Entry& entry)
{
    constexpr std::array plainKinds{WorkoutKind::Recovery, WorkoutKind::Easy, WorkoutKind::Tempo};
    return entry.summary().sport == Sport::Running && entry.output && entry.role == OutingRole::Main &&
           entry.classification && std::ranges::count(plainKinds, entry.classification->kind) > 0;
}

/// Each rating against the line through those of the runs before it.
std::multimap<QDate, double> effortsOverUsual(const Logbook& logbook, DateRange period)
{
    constexpr std::size_t fewestRatings = 8;
    constexpr std::size_t mostRatings = 40;
    std::multimap<QDate, double> excesses;
    std::vector<double> outputs;
    std::vector<double> efforts;
    for (const Entry& entry : logbook.entriesIn(period)) {
        const auto effort = entry.workout.effort();
        if (!effort || !isPlainRun(entry)) {
            continue;
        }
        if (const std::size_t count = std::min(efforts.size(), mostRatings); count >= fewestRatings) {
            const auto earlier = std::span(efforts).last(count);
            const auto line = fitLine(std::span(outputs).last(count), earlier);
            const double usual = line && line->slope > 0 ? line->at(*entry.output) : *mean(earlier);
            excesses.emplace(entry.day, *effort - std::clamp(usual, effortRange.low, effortRange.high));
        }
        outputs.push_back(*entry.output);
        efforts.push_back(*effort);
    }
    return excesses;
}

} // namespace

SelfReports::SelfReports(const Logbook& logbook, DateRange period)
{
    const DateRange known{period.first.addDays(-illnessMemoryDays), period.last};
    for (const auto& [day, checkIn] : logbook.profile.checkIns) {
        if (checkIn.feel && known.contains(day)) {
            m_feels[day] = *checkIn.feel;
        }
        if (checkIn.pain && known.contains(day)) {
            m_pains[day] = *checkIn.pain;
        }
    }
    m_illMornings = {logbook.profile.illDays.lower_bound(known.first), logbook.profile.illDays.upper_bound(known.last)};
    for (const Outing& outing : logbook.outingsIn(known)) {
        if (outing.wasIll) {
            m_illWorkoutDays.insert(outing.day);
        }
    }
    m_effortsOverUsual = effortsOverUsual(logbook, known);
}

std::optional<double> SelfReports::feelOn(QDate day) const
{
    const auto found = m_feels.find(day);
    return found == m_feels.end() ? std::nullopt : std::optional<double>(found->second);
}

std::optional<double> SelfReports::feltEffortBefore(QDate day) const
{
    RunningMean excess;
    for (auto run = m_effortsOverUsual.lower_bound(day.addDays(-daysPerWeek));
         run != m_effortsOverUsual.end() && run->first < day; ++run) {
        excess.add(run->second);
    }
    return excess.value();
}

std::optional<double> SelfReports::painOn(QDate day) const
{
    constexpr int lastingDays = 3;
    if (m_pains.empty()) {
        return std::nullopt;
    }
    const auto after = m_pains.upper_bound(day);
    return after != m_pains.begin() && std::prev(after)->first.daysTo(day) <= lastingDays ? std::prev(after)->second
                                                                                          : 0;
}

std::optional<double> SelfReports::illDaysBefore(QDate day) const
{
    if (m_illMornings.empty() && m_illWorkoutDays.empty()) {
        return std::nullopt;
    }
    int count = 0;
    for (QDate then = day.addDays(1 - illnessMemoryDays); then <= day; then = then.addDays(1)) {
        count += m_illMornings.contains(then) || (then < day && m_illWorkoutDays.contains(then)) ? 1 : 0;
    }
    return count;
}

} // namespace debrief::why
