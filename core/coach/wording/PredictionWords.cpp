#include "coach/wording/PredictionWords.h"

#include "analysis/classification/RaceCourse.h"
#include "coach/wording/Sentences.h"

namespace debrief {

QString PredictionWords::distance(double metres) const
{
    for (const auto& [raceM, name] : {std::pair(5000.0, tr("5K")),
                                      {10'000, tr("10K")},
                                      {halfMarathonM, tr("Half marathon")},
                                      {marathonM, tr("Marathon")}}) {
        if (std::abs(metres / raceM - 1) < 0.001) {
            return name;
        }
    }
    return metres == 1500 ? Display::metres(metres) : m_display.distance(metres, Sport::Running);
}

QString PredictionWords::time(double seconds)
{
    return Display::clock(roundedRaceTimeS(seconds));
}

QString PredictionWords::range(const RacePrediction& prediction)
{
    return tr("%1 to %2").arg(time(prediction.rangeS.low), time(prediction.rangeS.high));
}

QString PredictionWords::pace(const RacePrediction& prediction) const
{
    return m_display.paceOrSpeed(prediction.distanceM / roundedRaceTimeS(prediction.timeS), Sport::Running);
}

QString PredictionWords::length(const PastEffort& effort) const
{
    return effort.wasRace && effort.distanceM <= longestTrackRaceM
               ? Display::metres(effort.distanceM)
               : m_display.distance(effort.distanceM, Sport::Running);
}

QString PredictionWords::basis(const RacePrediction& prediction) const
{
    constexpr double leastToldWeatherShare = 0.01;
    const PastEffort& best = prediction.efforts.front();
    const QString lead = best.wasRace ? tr("It rests most on your race of %1: %2 in %3.")
                                      : tr("It rests most on your run of %1: %2 in %3.");
    return paragraph(
        {lead.arg(Display::date(best.day), length(best), Display::clock(best.timeS)),
         best.weatherFactor >= 1 + leastToldWeatherShare
             ? tr("The weather that day cost an estimated %1, which is taken off.")
                   .arg(Display::percent(best.weatherFactor - 1))
             : QString(),
         trend(prediction.sinceBest), doubt(prediction),
         prediction.daysOff > 0 ? tr("It allows for %n day(s) without a run.", nullptr, prediction.daysOff) : QString(),
         limit(prediction)});
}

QString PredictionWords::trend(const FitnessChange& change)
{
    constexpr double leastToldGain = 0.01;
    if (std::abs(change.gain) < leastToldGain) {
        return {};
    }
    const QString size = Display::percent(std::abs(change.gain));
    if (change.isByPulse) {
        return (change.gain > 0 ? tr("You now run faster at the same heart rate, which takes off %1.")
                                : tr("You now run slower at the same heart rate, which adds %1."))
            .arg(size);
    }
    return (change.gain > 0 ? tr("Your everyday pace is faster now, which takes off %1.")
                            : tr("Your everyday pace is slower now, which adds %1."))
        .arg(size);
}

QString PredictionWords::doubt(const RacePrediction& prediction)
{
    if (std::ranges::none_of(prediction.efforts, &PastEffort::wasRace)) {
        return tr("No race is behind it, so you may be faster if you seldom run hard.");
    }
    return prediction.hasRacedLately ? QString() : tr("A new race or a hard 5K would make it surer.");
}

QString PredictionWords::limit(const RacePrediction& prediction) const
{
    constexpr double leastToldShare = 0.02;
    if (prediction.enduranceCostS < leastToldShare * prediction.timeS) {
        return {};
    }
    return tr("Endurance limits it, by about %4: in the last %1 weeks you ran %2 a week, and %3 at the longest.")
        .arg(Display::number(enduranceWeeks), m_display.wholeDistance(prediction.weeklyM),
             m_display.wholeDistance(prediction.longestRunM), Display::roughTime(prediction.enduranceCostS));
}

QString PredictionWords::tooLittleRunning()
{
    return tr("Too little recent running to predict a race. It takes six runs in twelve weeks, the last within four, "
              "and an outdoor run of a quarter of an hour.");
}

} // namespace debrief
