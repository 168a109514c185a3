#include "coach/wording/GaitWords.h"
#include "coach/wording/RaceWords.h"
#include "coach/wording/RepeatWords.h"
#include "coach/wording/Sentences.h"
#include "coach/wording/WeatherWords.h"
#include "coach/wording/Writers.h"

#include <algorithm>

namespace debrief {
namespace {

class PerformanceWords {
    Q_DECLARE_TR_FUNCTIONS(PerformanceWords)

public:
    PerformanceWords(const CoachContext& context, const Display& display)
        : m_context(context)
        , m_outing(context.outing)
        , m_display(display)
    {
    }

    [[nodiscard]] QString whatWasDone() const
    {
        const QString time =
            Display::duration(m_outing.is(WorkoutKind::Tempo) ? m_outing.mainDurationS : m_outing.durationS);
        if (const auto& repeats = m_outing.repeats) {
            return repeatsDone(*repeats);
        }
        const bool isPartOfIt = m_outing.is(WorkoutKind::Tempo) && m_context.entry.parts.size() > 1;
        if (m_outing.sport == Sport::Transition) {
            return tr("It counts towards the time of the whole, and your load.");
        }
        if (m_outing.sport == Sport::Cycling && m_outing.output) {
            if (isPartOfIt) {
                return tr("The hard part was %1 at %2.").arg(time, output(*m_outing.output));
            }
            return (m_outing.isPowerNormalized ? tr("You rode for %1 at a normalized power of %2.")
                                               : tr("You rode for %1 at an average power of %2."))
                .arg(time, output(*m_outing.output));
        }
        const auto distanceM = m_outing.wasHard() ? m_outing.mainDistanceM : m_outing.distanceM;
        if (!distanceM || !m_outing.speedMps) {
            return tr("You were active for %1, a load of %2.").arg(time, Display::number(m_outing.tss));
        }
        const QString distance = m_display.distance(*distanceM, m_outing.sport);
        const QString pace = m_display.paceOrSpeed(*m_outing.speedMps, m_outing.sport);
        if (m_outing.is(WorkoutKind::Race)) {
            return tr("You raced %1 in %2, at %3.").arg(distance, Display::clock(m_outing.mainDurationS), pace);
        }
        if (m_outing.sport == Sport::Running) {
            return runDone(distance, pace, isPartOfIt);
        }
        if (m_outing.sport == Sport::Swimming) {
            return tr("You swam %1 at %2.").arg(distance, pace);
        }
        return tr("You covered %1 in %2, at %3.").arg(distance, time, pace);
    }

    /// What stood round the work, and is kept out of its figures.
    [[nodiscard]] QString around() const
    {
        const double warmUpS = totalS(partsOfKind(m_context.entry.parts, PartKind::WarmUp));
        const double coolDownS = totalS(partsOfKind(m_context.entry.parts, PartKind::CoolDown));
        if (warmUpS > 0 && coolDownS > 0) {
            return tr("You warmed up for %1 and cooled down for %2.")
                .arg(Display::duration(warmUpS), Display::duration(coolDownS));
        }
        if (warmUpS > 0) {
            return tr("You warmed up for %1.").arg(Display::duration(warmUpS));
        }
        return coolDownS > 0 ? tr("You cooled down for %1.").arg(Display::duration(coolDownS)) : QString();
    }

    [[nodiscard]] QString repeatDetail() const
    {
        if (!m_outing.repeats) {
            return {};
        }
        const RepeatWords words(*m_outing.repeats, m_outing.sport, m_display);
        return paragraph({words.evenness(), words.rest()});
    }

    [[nodiscard]] QString raceDetail() const
    {
        const RaceWords words(*m_context.race, m_display);
        // A goal that was met is in the headline.
        const bool missedGoal = m_context.race->goalS < std::round(m_context.race->result.timeS);
        return paragraph({words.previousBest(), missedGoal ? words.goal() : QString(), words.slowdown(), words.hills(),
                          WeatherWords(m_display).race(*m_context.race)});
    }

    [[nodiscard]] QString againstUsual() const
    {
        const auto& delta = m_context.comparison.output;
        if (!delta) {
            const bool willCompare = m_outing.isTraining() && !m_outing.wasIll && !m_outing.is(WorkoutKind::Race) &&
                                     comparedOutput(m_outing) && !m_outing.repeats;
            return willCompare ? tr("Comparisons begin with your third workout like this one in six months.")
                               : QString();
        }
        if (m_context.comparison.isOnSameRoute) {
            return againstSameRoute(*delta);
        }
        const QString usual = output(delta->usual);
        const bool isHigher = delta->direction == Direction::Higher;
        if (delta->direction == Direction::Stable) {
            return tr("That is stable: your usual for this kind of workout is %1.").arg(usual);
        }
        if (m_outing.sport == Sport::Cycling) {
            return (isHigher ? tr("That is %1 above your usual %2 for this kind of workout.")
                             : tr("That is %1 below your usual %2 for this kind of workout."))
                .arg(Display::power(std::abs(std::round(delta->value) - std::round(delta->usual))), usual);
        }
        return (isHigher ? tr("That is %1 faster than your usual %2 for this kind of workout.")
                         : tr("That is %1 slower than your usual %2 for this kind of workout."))
            .arg(m_display.paceGap(delta->value, delta->usual, m_outing.sport), usual);
    }

    /// Real weather has a cost to tell. A mere temperature stands only beside a day that was worse than usual, and
    /// never as its cause.
    [[nodiscard]] QString warmth() const
    {
        const Comparison& comparison = m_context.comparison;
        if (comparison.weather || (m_outing.weather && m_context.race)) {
            return WeatherWords(m_display).allowance(comparison, m_outing);
        }
        const bool wasWorse = comparison.trend() == PerformanceTrend::Slower ||
                              (comparison.heartRateBpm && comparison.heartRateBpm->direction == Direction::Higher);
        if (!wasWorse || !comparison.temperatureC || comparison.temperatureC->direction != Direction::Higher) {
            return {};
        }
        return (m_outing.isTemperatureTyped || m_outing.weather
                    ? tr("It was warmer too: %1, against a usual %2.")
                    : tr("It was warmer too: your device read %1, against a usual %2."))
            .arg(m_display.temperature(comparison.temperatureC->value),
                 m_display.temperature(comparison.temperatureC->usual));
    }

    /// Beside the result, never as its cause.
    [[nodiscard]] QString sleep() const
    {
        const auto& recovery = m_context.outlook.situation.recovery;
        if (!recovery || !m_outing.isTraining()) {
            return {};
        }
        if (recovery->wasShortNight) {
            const auto trend = m_context.comparison.trend();
            return (trend && trend != PerformanceTrend::Slower ? tr("You did it despite only %1 of sleep.")
                                                               : tr("It came after only %1 of sleep."))
                .arg(Display::hours(*recovery->sleepHours.lastNight));
        }
        return recovery->isShortOfSleep
                   ? tr("It came in a week of short sleep, %1 a night.").arg(Display::hours(*recovery->sleepHours.mean))
                   : QString();
    }

    [[nodiscard]] QString fade() const
    {
        const std::optional<GaitFigures>& gait = m_context.entry.figures().gait;
        return gait ? GaitWords::fadeOf(*gait) : QString();
    }

    [[nodiscard]] QString caveats() const
    {
        return paragraph(
            {m_outing.recordingCount > 1
                 ? tr("%n recording(s) close together are reviewed as one.", nullptr, m_outing.recordingCount)
                 : QString(),
             m_context.entry.load.rejectedSensor ? tr("Some readings were implausible, and were left out of the load.")
                                                 : QString()});
    }

    [[nodiscard]] QString lastThree() const
    {
        if (!m_context.comparison.output) {
            return {};
        }
        const auto lastTwo = std::span(m_context.comparison.similar).last(2);
        const auto isSameRace = [&](const Outing& other) {
            return m_outing.race && other.race && other.race->distanceM == m_outing.race->distanceM;
        };
        if (std::ranges::all_of(lastTwo, isSameRace)) {
            return tr("Last three races of this distance: %1 → %2 → %3")
                .arg(Display::clock(lastTwo.front().race->timeS), Display::clock(lastTwo.back().race->timeS),
                     Display::clock(m_outing.race->timeS));
        }
        std::vector<double> earlier;
        for (const Outing& other : m_context.comparison.similar) {
            if (const auto value = comparedOutput(other)) {
                earlier.push_back(*value);
            }
        }
        return (m_context.comparison.isOnSameRoute ? tr("Last three on this route: %1 → %2 → %3")
                                                   : tr("Last three: %1 → %2 → %3"))
            .arg(m_display.outputNumber(earlier.at(earlier.size() - 2), m_outing.sport),
                 m_display.outputNumber(earlier.back(), m_outing.sport), output(m_context.comparison.output->value));
    }

private:
    [[nodiscard]] QString againstSameRoute(const Delta& delta) const
    {
        const QString usual = output(delta.usual);
        const bool isHigher = delta.direction == Direction::Higher;
        if (delta.direction == Direction::Stable) {
            return tr("That is stable: your usual on this route is %1.").arg(usual);
        }
        if (m_outing.sport == Sport::Cycling) {
            return (isHigher ? tr("That is %1 above your usual %2 on this route.")
                             : tr("That is %1 below your usual %2 on this route."))
                .arg(Display::power(std::abs(std::round(delta.value) - std::round(delta.usual))), usual);
        }
        return (isHigher ? tr("That is %1 faster than your usual %2 on this route.")
                         : tr("That is %1 slower than your usual %2 on this route."))
            .arg(m_display.paceGap(delta.value, delta.usual, m_outing.sport), usual);
    }

    [[nodiscard]] QString runDone(const QString& distance, const QString& pace, bool isPartOfIt) const
    {
        const auto flatMps = m_outing.isTraining() ? comparedOutput(m_outing) : std::nullopt;
        const QString graded = flatMps ? output(*flatMps) : pace;
        if (isPartOfIt) {
            return graded == pace ? tr("The hard part was %1 at %2.").arg(distance, pace)
                                  : tr("The hard part was %1 at %2, worth %3 on the flat.").arg(distance, pace, graded);
        }
        return graded == pace ? tr("You ran %1 at %2.").arg(distance, pace)
                              : tr("You ran %1 at %2, worth %3 on the flat.").arg(distance, pace, graded);
    }

    [[nodiscard]] QString repeatsDone(const RepeatSet& repeats) const
    {
        const QString time = Display::duration(repeats.count * repeats.meanDurationS);
        return repeats.rate
                   ? tr("Your repeats came to %1 of work, at %2 on average.").arg(time, output(*repeats.rate))
                   : tr("Your repeats came to %1 of work, in bursts too brief for a GPS to give their pace.").arg(time);
    }

    [[nodiscard]] QString output(double value) const { return m_display.output(value, m_outing.sport); }

    const CoachContext& m_context;
    const Outing& m_outing;
    const Display& m_display;
};

} // namespace

PerformanceCard writePerformance(const CoachContext& context, const Display& display)
{
    const PerformanceWords words(context, display);
    return {.trend = context.comparison.trend(),
            .insight = paragraph({words.whatWasDone(), context.race ? words.raceDetail() : words.againstUsual(),
                                  words.repeatDetail(), words.around(), words.sleep(), words.warmth(), words.fade(),
                                  words.caveats()}),
            .lastThree = words.lastThree(),
            .setAside = paragraph(writeSetAside(context.entry, display)),
            .planned = writeAgainstPlan(context, display)};
}

} // namespace debrief
