#include "coach/wording/PredictionWords.h"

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

QString PredictionWords::basis(const RacePrediction& prediction) const
{
    const PastEffort& best = prediction.efforts.front();
    const QString lead = best.wasRace ? tr("It rests most on your race of %1: %2 in %3.")
                                      : tr("It rests most on your run of %1: %2 in %3.");
    constexpr double longestTrackRaceM = 3000;
    const QString length = best.wasRace && best.distanceM <= longestTrackRaceM
                               ? Display::metres(best.distanceM)
                               : m_display.distance(best.distanceM, Sport::Running);
    const bool hasRace = std::ranges::any_of(prediction.efforts, &PastEffort::wasRace);
    return paragraph(
        {lead.arg(Display::date(best.day), length, Display::clock(best.timeS)),
         hasRace ? QString() : tr("No race is behind it, so you may be faster if you seldom run hard."),
         prediction.daysOff > 0 ? tr("It allows for %n day(s) without a run.", nullptr, prediction.daysOff) : QString(),
         limit(prediction)});
}

QString PredictionWords::limit(const RacePrediction& prediction) const
{
    constexpr double leastToldShare = 0.02;
    if (prediction.enduranceCostS < leastToldShare * prediction.timeS) {
        return {};
    }
    return tr("Endurance limits it: in the last %1 weeks you ran %2 a week, and %3 at the longest.")
        .arg(Display::number(enduranceWeeks), m_display.wholeDistance(prediction.weeklyM),
             m_display.wholeDistance(prediction.longestRunM));
}

QString PredictionWords::tooLittleRunning()
{
    return tr("Too little recent running to predict a race. It takes six runs in twelve weeks, the last within four, "
              "and an outdoor run of a quarter of an hour.");
}

} // namespace debrief
