#include "coach/wording/RaceWords.h"

#include "analysis/performance/RacePrediction.h"
#include "coach/wording/WeatherWords.h"

namespace debrief {
namespace {

/// Halves this close are as even as anyone runs.
constexpr double evenHalvesShare = 0.02;

} // namespace

RaceWords::RaceWords(const RaceReview& race, const Display& display)
    : m_race(race)
    , m_display(display)
{
}

QString RaceWords::distance() const
{
    const std::array<std::pair<double, QString>, 8> names{{{metresPerMile, tr("mile")},
                                                           {5000, tr("5K")},
                                                           {5 * metresPerMile, tr("5 miles")},
                                                           {10 * metresPerMile, tr("10 miles")},
                                                           {10'000, tr("10K")},
                                                           {15'000, tr("15K")},
                                                           {halfMarathonM, tr("half marathon")},
                                                           {marathonM, tr("marathon")}}};
    const auto named = std::ranges::find(names, m_race.distanceM, &std::pair<double, QString>::first);
    if (named != names.end()) {
        return named->second;
    }
    const bool isTrackRace = m_race.distanceM <= 3000 && std::remainder(m_race.distanceM, 100) == 0;
    return isTrackRace ? Display::metres(m_race.distanceM) : m_display.distance(m_race.distanceM, Sport::Running);
}

QString RaceWords::half(double seconds) const
{
    // "1:34" is plain beside a marathon's time, and its seconds would be noise.
    return m_race.halves->firstS >= secondsPerHour && m_race.halves->secondS >= secondsPerHour
               ? Display::clock(std::round(seconds / secondsPerMinute) * secondsPerMinute).chopped(3)
               : Display::clock(seconds);
}

QString RaceWords::result() const
{
    const QString time = Display::clock(m_race.result.timeS);
    if (!m_race.previousBest) {
        return (m_race.isUsualDistance ? tr("%1 for the %2.") : tr("%1 for %2.")).arg(time, distance());
    }
    const double gapS = std::abs(std::round(m_race.result.timeS) - std::round(m_race.previousBest->timeS));
    if (gapS == 0) {
        return tr("%1, level with your best %2.").arg(time, distance());
    }
    return (m_race.isBest() ? tr("%1, your best %2 by %3.") : tr("%1 for the %2, %3 outside your best."))
        .arg(time, distance(), Display::margin(gapS));
}

QString RaceWords::pacing() const
{
    if (!m_race.halves) {
        return {};
    }
    const auto [firstS, secondS] = *m_race.halves;
    if (m_race.slowdown) {
        return tr("Halves of %1 and %2: the pace broke after %3.")
            .arg(half(firstS), half(secondS), m_display.wholeDistance(m_race.slowdown->afterM));
    }
    QString words = tr("Halves of %1 and %2.");
    if (std::abs(secondS / firstS - 1) <= evenHalvesShare) {
        words = tr("Halves of %1 and %2: evenly run.");
    } else if (secondS < firstS) {
        words = tr("Halves of %1 and %2: you finished the stronger.");
    }
    return words.arg(half(firstS), half(secondS));
}

QString RaceWords::slowdown() const
{
    const auto& broke = m_race.slowdown;
    return broke ? tr("You ran %1 up to %2, and %3 from there.")
                       .arg(m_display.paceOrSpeed(broke->speedBeforeMps, Sport::Running),
                            m_display.wholeDistance(broke->afterM),
                            m_display.paceOrSpeed(broke->speedAfterMps, Sport::Running))
                 : QString();
}

QString RaceWords::previousBest() const
{
    const auto& best = m_race.previousBest;
    if (!best) {
        return {};
    }
    return (best->wasRace ? tr("Your best before it was %1, on %2.")
                          : tr("Your best before it was %1, within a run on %2."))
        .arg(Display::clock(best->timeS), Display::date(best->day));
}

QString RaceWords::goal() const
{
    if (!m_race.goalS) {
        return {};
    }
    const QString goal = Display::clock(*m_race.goalS);
    const double spareS = std::round(*m_race.goalS) - std::round(m_race.result.timeS);
    if (spareS == 0) {
        return tr("You met your goal of %1 to the second.").arg(goal);
    }
    return (spareS > 0 ? tr("You beat your goal of %1 by %2.") : tr("Your goal of %1 was %2 away."))
        .arg(goal, Display::margin(std::abs(spareS)));
}

QString RaceWords::expectation() const
{
    if (!m_race.expectedS) {
        return {};
    }
    return tr("The prediction on its eve was %1.").arg(Display::clock(roundedRaceTimeS(*m_race.expectedS)));
}

QString RaceWords::hills() const
{
    constexpr double notableShare = 0.015;
    return m_race.hillCostShare >= notableShare && m_race.halves
               ? tr("Against a flat course, the hills cost about %1.")
                     .arg(Display::margin(m_race.hillCostShare * m_race.result.timeS))
               : QString();
}

QString RaceWords::heat() const
{
    constexpr double warmC = 20;
    if (m_race.weather) {
        return WeatherWords(m_display).race(m_race);
    }
    const std::optional<double> celsius = m_race.result.temperatureC;
    if (!celsius || *celsius < warmC) {
        return {};
    }
    const std::optional<double> beforeC = m_race.previousBest ? m_race.previousBest->temperatureC : std::nullopt;
    return beforeC ? tr("The temperature read %1, against %2 for your best before it.")
                         .arg(m_display.temperature(*celsius), m_display.temperature(*beforeC))
                   : tr("The temperature read %1, which is warm for a race.").arg(m_display.temperature(*celsius));
}

QString RaceWords::buildUp() const
{
    const std::optional<BuildUp>& weeks = m_race.result.buildUp;
    if (!weeks) {
        return {};
    }
    const QString weekly = m_display.wholeDistance(weeks->weeklyM);
    const QString longest = m_display.wholeDistance(weeks->longestM);
    if (const auto& best = m_race.previousBest; best && best->wasRace && best->buildUp) {
        return tr("In the eight weeks before, you ran %1 a week with a longest run of %2; before your earlier best, %3 "
                  "and %4.")
            .arg(weekly, longest, m_display.wholeDistance(best->buildUp->weeklyM),
                 m_display.wholeDistance(best->buildUp->longestM));
    }
    return tr("In the eight weeks before, you ran %1 a week with a longest run of %2.").arg(weekly, longest);
}

} // namespace debrief
