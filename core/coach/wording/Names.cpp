#include "coach/wording/Names.h"

#include "coach/wording/Sentences.h"

namespace debrief {

QString Names::of(Sport sport)
{
    return wordsFor(sport, tr("Run"), tr("Ride"), tr("Swim"), tr("Transition"), tr("Walk"), tr("Hike"), tr("Row"),
                    tr("Ski"), tr("Paddle"), tr("Strength"), tr("Yoga"), tr("Cardio"), tr("Dive"), tr("Workout"));
}

QString Names::of(Surface surface)
{
    return wordsFor(surface, tr("Outdoors"), tr("Trail"), tr("Track"), tr("Indoors"), tr("Pool"), tr("Open water"));
}

QString Names::of(WorkoutKind kind)
{
    return wordsFor(kind, tr("Recovery"), tr("Easy"), tr("Long"), tr("Tempo"), tr("Intervals"), tr("Race"));
}

QString Names::of(WorkoutType type)
{
    switch (type.sport) {
    case Sport::Running:
        return wordsFor(type.kind, tr("Recovery run"), tr("Easy run"), tr("Long run"), tr("Tempo run"),
                        tr("Interval run"), tr("Race"));
    case Sport::Cycling:
        return wordsFor(type.kind, tr("Recovery ride"), tr("Easy ride"), tr("Long ride"), tr("Tempo ride"),
                        tr("Interval ride"), tr("Bike race"));
    case Sport::Swimming:
        return wordsFor(type.kind, tr("Recovery swim"), tr("Easy swim"), tr("Long swim"), tr("Tempo swim"),
                        tr("Interval swim"), tr("Swim race"));
    default:
        return of(type.sport);
    }
}

QString Names::of(LapRole role)
{
    return wordsFor(role, tr("Active"), tr("Rest"), tr("Warm-up"), tr("Cool-down"));
}

QString Names::of(PartKind kind)
{
    return wordsFor(kind, tr("Warm-up"), tr("Steady"), tr("Repeat"), tr("Recovery", "between repeats"),
                    tr("Cool-down"));
}

QString Names::of(ThresholdKind kind)
{
    return wordsFor(kind, tr("Maximum heart rate"), tr("Resting heart rate"), tr("Threshold heart rate"),
                    tr("Threshold power (FTP)"), tr("Threshold pace"), tr("Swim threshold pace"));
}

QString Names::of(ThresholdSource source)
{
    return wordsFor(source, tr("Set by you"), tr("From your device"), tr("Estimate"));
}

QString Names::of(FormBand band)
{
    return wordsFor(band, tr("Fresh"), tr("Slightly fatigued"), tr("Moderate fatigue"), tr("High fatigue"));
}

QString Names::of(FormTrend trend)
{
    return wordsFor(trend, tr("↗ Improving"), tr("→ Stable"), tr("↘ Declining"));
}

QString Names::of(FlagKind flag)
{
    return wordsFor(flag, tr("High fatigue"), tr("Volume spike"), tr("HRV below your normal"), tr("A lot of intensity"),
                    tr("Short sleep this week"), tr("Resting heart rate up"), tr("Big jump in the long run"),
                    tr("No long run lately"), tr("No long ride lately"), tr("Less training than usual"));
}

QString Names::restingPulseOf(NightSource source)
{
    return source == NightSource::Oura ? tr("Lowest heart rate") : tr("Resting heart rate");
}

QString Names::inSentence(FlagKind flag)
{
    return wordsFor(flag, tr("high fatigue"), tr("a volume spike"), tr("low HRV"), tr("a lot of recent intensity"),
                    tr("short sleep this week"), tr("a raised resting heart rate"), tr("a big jump in the long run"),
                    tr("no recent long run"), tr("no recent long ride"), tr("less training than usual"));
}

QString Names::of(NightSource source)
{
    return wordsFor(source, tr("Oura"), tr("Garmin"), tr("Your own table"));
}

QString Names::of(DurationLabel label)
{
    return wordsFor(label, tr("REST"), tr("SHORT"), tr("STANDARD"), tr("LONG"));
}

QString Names::of(Confidence confidence)
{
    return wordsFor(confidence, tr("High confidence"), tr("Medium confidence"), tr("Low confidence"));
}

QString Names::of(Direction direction)
{
    return wordsFor(direction, tr("Higher"), tr("Stable"), tr("Lower"));
}

QString Names::of(PerformanceTrend trend, Sport sport)
{
    return sport == Sport::Cycling ? wordsFor(trend, tr("More power"), tr("Stable"), tr("Less power"))
                                   : wordsFor(trend, tr("Faster"), tr("Stable"), tr("Slower"));
}

QString Names::of(const Entry& entry)
{
    if (entry.role != OutingRole::Main) {
        return of(entry.role == OutingRole::WarmUp ? LapRole::WarmUp : LapRole::CoolDown);
    }
    if (!entry.classification || entry.classification->source == KindSource::Assumed) {
        return of(entry.summary().sport);
    }
    if (entry.summary().isMultisportLeg && entry.classification->kind == WorkoutKind::Race) {
        return tr("Race leg: %1").arg(of(entry.summary().sport));
    }
    return of(WorkoutType{entry.summary().sport, entry.classification->kind});
}

QString Names::methodOf(const Load& load)
{
    QStringList sentences{
        wordsFor(load.method, tr("From normalized power against your FTP. An hour at threshold is 100."),
                 tr("From pace, with hills allowed for, against your threshold pace. An hour at threshold is 100."),
                 tr("From the time spent at each heart rate. An hour at threshold is 100."),
                 tr("An estimate from the duration alone, at a modest rate for the sport."),
                 tr("The load that you typed."), tr("From the duration and the device's training effect."))};
    if (load.isEstimate && load.method != LoadMethod::Duration) {
        sentences << tr("Your threshold is an estimate; you can set it in Settings.");
    }
    if (load.rejectedSensor) {
        sentences << tr("A sensor's readings were implausible and were not used.");
    }
    return sentences.join(QLatin1Char(' '));
}

} // namespace debrief
