#include "analysis/logbook/Readings.h"
#include "coach/planning/Targets.h"
#include "coach/wording/Sentences.h"
#include "coach/wording/Writers.h"

#include <numeric>

namespace debrief {
namespace {

/// The usual line between a pulse that held and one that drifted.
constexpr double notableDriftPercent = 5;

class HeartRateWords {
    Q_DECLARE_TR_FUNCTIONS(HeartRateWords)

public:
    static QString zone(const CoachContext& context)
    {
        const Outing& outing = context.outing;
        const double lthrBpm = context.entry.thresholds[ThresholdKind::Lthr]->value;
        const QString average = Display::heartRate(*outing.heartRateBpm);
        const QString zone = QString::number(zoneOf(*outing.heartRateBpm, lthrBpm));
        const double hardShare = outing.zones ? shareFromZone(*outing.zones, 3).value_or(0) : 0;

        switch (context.zoneVerdict) {
        case ZoneVerdict::Right:
            if (outing.wasHard()) {
                return paragraph({tr("The right effort for a hard day: %1 in zone 3 or above.")
                                      .arg(Display::duration(hardSeconds(outing))),
                                  plain(context)});
            }
            return tr("Easy, as it should be: you averaged %1, in zone %2.").arg(average, zone);
        case ZoneVerdict::Borderline:
            return tr("On the hard side of easy: you averaged %1, with %2 of the time in zone 3 or above.")
                .arg(average, Display::percent(hardShare));
        case ZoneVerdict::TooHard:
            if (const int ceilingBpm = easyCeilingBpm(context.entry.thresholds, context.entry.easy);
                ceilingBpm > topOfZoneBpm(2, lthrBpm)) {
                return tr("High for an easy effort: you averaged %1, and your easy running is mostly under %2.")
                    .arg(average, Display::heartRate(ceilingBpm));
            }
            return tr("High for an easy effort: you averaged %1, in zone %2. Easy is up to %3.")
                .arg(average, zone, Display::heartRate(topOfZoneBpm(2, lthrBpm)));
        case ZoneVerdict::BelowTarget:
            return tr("Low for a tempo: you averaged %1, in zone %2. If it felt hard, the sensor read low or your "
                      "zones are set too high.")
                .arg(average, zone);
        case ZoneVerdict::NotJudged:
            break;
        }
        return plain(context);
    }

    /// The figure without a verdict. A mean over repeats trails their effort, so it gets no zone.
    static QString plain(const CoachContext& context)
    {
        const Outing& outing = context.outing;
        const QString average = Display::heartRate(*outing.heartRateBpm);
        if (const auto peakBpm = context.entry.figures().peakHeartRateBpm; outing.repeats && peakBpm) {
            return tr("You averaged %1 in the repeats, and reached %2.")
                .arg(average, Display::heartRate(std::max(*peakBpm, *outing.heartRateBpm)));
        }
        const int zone = zoneOf(*outing.heartRateBpm, context.entry.thresholds[ThresholdKind::Lthr]->value);
        if (outing.wasHard() && outing.mainDurationS < Outing::shortestTrainingS) {
            return tr("You averaged %1, in an effort too brief for your heart rate to settle.").arg(average);
        }
        if (outing.wasHard() && context.entry.parts.size() > 1) {
            return tr("You averaged %1 in the hard part, in zone %2.").arg(average).arg(zone);
        }
        const bool hasZones = outing.sport == Sport::Running || outing.sport == Sport::Cycling;
        const bool areZonesDoubted =
            context.comparison.isPulseDoubtful() ||
            (outing.isTraining() && !outing.wasHard() && outing.classification->source != KindSource::Assumed);
        return hasZones && !areZonesDoubted ? tr("You averaged %1, in zone %2.").arg(average).arg(zone)
                                            : tr("You averaged %1.").arg(average);
    }

    static double hardSeconds(const Outing& outing)
    {
        return std::accumulate(outing.zones->begin() + 2, outing.zones->end(), 0.0);
    }

    static QString doubt(const CoachContext& context)
    {
        if (context.entry.figures().heartRateFollowsCadence) {
            return tr("For a while the reading followed your cadence, as wrist sensors can. If it looks wrong, mark "
                      "the heart rate as bad.");
        }
        if (context.comparison.isPulseDoubtful()) {
            return tr("So large a drop is more often the sensor than fitness. If it looks wrong, mark the heart rate "
                      "as bad.");
        }
        const bool isCriticised =
            context.zoneVerdict != ZoneVerdict::Right && context.zoneVerdict != ZoneVerdict::NotJudged;
        return isCriticised && context.entry.thresholds.isFrom(ThresholdKind::Lthr, ThresholdSource::Estimate)
                   ? tr("Your zones are estimated: set your threshold heart rate in Settings to be sure.")
                   : QString();
    }

    static QString againstUsual(const CoachContext& context)
    {
        const Comparison& comparison = context.comparison;
        // A slower race was no gentler.
        const bool wasGentler = comparison.trend() == PerformanceTrend::Slower && !context.outing.is(WorkoutKind::Race);
        const auto& delta = comparison.heartRateBpm;
        if (!delta) {
            return {};
        }
        const QString usual = Display::heartRate(delta->usual);
        const auto beats = static_cast<int>(std::abs(std::round(delta->value) - std::round(delta->usual)));
        if (delta->direction == Direction::Stable) {
            return tr("Heart rate was stable against your usual %1.").arg(usual);
        }
        if (delta->direction == Direction::Higher) {
            return (comparison.trend() == PerformanceTrend::Faster
                        ? tr("Heart rate was %n beat(s) above your usual %1, alongside the stronger effort.", nullptr,
                             beats)
                        : tr("Heart rate was %n beat(s) above your usual %1.", nullptr, beats))
                .arg(usual);
        }
        return (wasGentler
                    ? tr("Heart rate was %n beat(s) below your usual %1, alongside the gentler effort.", nullptr, beats)
                    : tr("Heart rate was %n beat(s) below your usual %1.", nullptr, beats))
            .arg(usual);
    }

    /// One night in six is under the normal range, so it is only news beside a high pulse or in a run of such nights.
    static QString hrv(const CoachContext& context)
    {
        const auto& recovery = context.outlook.situation.recovery;
        const auto& pulse = context.comparison.heartRateBpm;
        if (!recovery || !context.outing.isTraining()) {
            return {};
        }
        const WeekOfNights& hrv = recovery->hrvMs;
        if (hrv.standing() == Standing::Below && pulse && pulse->direction == Direction::Higher) {
            return tr("That was alongside a low HRV the night before: %1, against your usual %2.")
                .arg(Display::milliseconds(*hrv.lastNight), Display::milliseconds(hrv.normal->usual));
        }
        return recovery->isHrvDeclining ? tr("Your HRV has been down for several nights, and was %1 the night before.")
                                              .arg(Display::milliseconds(*hrv.lastNight))
                                        : QString();
    }

    static QString drift(const CoachContext& context)
    {
        const auto percent = context.entry.figures().heartRateDriftPercent;
        if (!percent || context.outing.wasHard() || context.comparison.isPulseDoubtful() ||
            context.entry.figures().heartRateFollowsCadence) {
            return {};
        }
        if (std::round(*percent) > notableDriftPercent) {
            return tr("Your heart rate drifted: the second half was %1 less efficient than the first.")
                .arg(Display::percent(*percent / 100));
        }
        return context.outing.is(WorkoutKind::Long) ? tr("Your heart rate held up well into the second half.")
                                                    : QString();
    }

    static QString efficiency(std::optional<double> share)
    {
        if (!share) {
            return {};
        }
        return (*share > 0 ? tr("Efficiency is up again: %1 more for each heartbeat than your six-week median.")
                           : tr("Efficiency is down again: %1 less for each heartbeat than your six-week median."))
            .arg(Display::percent(std::abs(*share)));
    }

    /// What can be said of the effort when there is no pulse to go by.
    static QString byOutput(const CoachContext& context, const Display& display)
    {
        const Outing& outing = context.outing;
        const auto threshold = thresholdOutput(outing.sport, context.entry.thresholds);
        if (!outing.output || !threshold || threshold->source == ThresholdSource::Estimate) {
            return {};
        }
        return tr("The effort was %1 of your threshold of %2.")
            .arg(Display::percent(*outing.output / threshold->value), display.output(threshold->value, outing.sport));
    }
};

} // namespace

HeartRateCard writeHeartRate(const CoachContext& context, const Display& display)
{
    if (!context.outing.heartRateBpm) {
        return {.assessment = paragraph({HeartRateWords::byOutput(context, display), HeartRateWords::hrv(context)})};
    }
    const Comparison& comparison = context.comparison;
    return {.trend = comparison.heartRateBpm ? std::optional(comparison.heartRateBpm->direction) : std::nullopt,
            .assessment = paragraph({HeartRateWords::zone(context), HeartRateWords::againstUsual(context),
                                     HeartRateWords::hrv(context), HeartRateWords::drift(context),
                                     HeartRateWords::doubt(context)}),
            .efficiencyTrend = HeartRateWords::efficiency(comparison.efficiencyTrendShare)};
}

} // namespace debrief
