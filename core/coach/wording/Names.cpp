#include "coach/wording/Names.h"

#include "coach/wording/Sentences.h"

namespace debrief {

QString Names::of(WorkoutType type)
{
    switch (type.sport) {
    case Sport::Running:
        return lookUp<QString>(type.kind, {{WorkoutKind::Recovery, tr("Recovery run")},
                                           {WorkoutKind::Easy, tr("Easy run")},
                                           {WorkoutKind::Long, tr("Long run")},
                                           {WorkoutKind::Tempo, tr("Tempo run")},
                                           {WorkoutKind::Intervals, tr("Interval run")},
                                           {WorkoutKind::Race, tr("Race")}});
    case Sport::Cycling:
        return lookUp<QString>(type.kind, {{WorkoutKind::Recovery, tr("Recovery ride")},
                                           {WorkoutKind::Easy, tr("Easy ride")},
                                           {WorkoutKind::Long, tr("Long ride")},
                                           {WorkoutKind::Tempo, tr("Tempo ride")},
                                           {WorkoutKind::Intervals, tr("Interval ride")},
                                           {WorkoutKind::Race, tr("Bike race")}});
    case Sport::Swimming:
        return lookUp<QString>(type.kind, {{WorkoutKind::Recovery, tr("Recovery swim")},
                                           {WorkoutKind::Easy, tr("Easy swim")},
                                           {WorkoutKind::Long, tr("Long swim")},
                                           {WorkoutKind::Tempo, tr("Tempo swim")},
                                           {WorkoutKind::Intervals, tr("Interval swim")},
                                           {WorkoutKind::Race, tr("Swim race")}});
    default:
        return of(type.sport);
    }
}

QString Names::restingPulseOf(NightSource source)
{
    return source == NightSource::Oura ? tr("Lowest heart rate") : tr("Resting heart rate");
}

QString Names::inSentence(FlagKind flag)
{
    return lookUp<QString>(flag, {{FlagKind::HighFatigue, tr("high fatigue")},
                                  {FlagKind::VolumeSpike, tr("a volume spike")},
                                  {FlagKind::HrvDeclining, tr("low HRV")},
                                  {FlagKind::IntensityHeavy, tr("a lot of recent intensity")},
                                  {FlagKind::SleepDebt, tr("short sleep this week")},
                                  {FlagKind::RestingHrUp, tr("a raised resting heart rate")},
                                  {FlagKind::LongRunJump, tr("a big jump in the long run")},
                                  {FlagKind::LongRunGap, tr("no recent long run")},
                                  {FlagKind::LongRideGap, tr("no recent long ride")},
                                  {FlagKind::VolumeDrop, tr("less training than usual")}});
}

QString Names::of(PerformanceTrend trend, Sport sport)
{
    return sport == Sport::Cycling ? lookUp<QString>(trend, {{PerformanceTrend::Faster, tr("More power")},
                                                             {PerformanceTrend::Stable, tr("Stable")},
                                                             {PerformanceTrend::Slower, tr("Less power")}})
                                   : lookUp<QString>(trend, {{PerformanceTrend::Faster, tr("Faster")},
                                                             {PerformanceTrend::Stable, tr("Stable")},
                                                             {PerformanceTrend::Slower, tr("Slower")}});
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
    QStringList sentences{lookUp<QString>(
        load.method,
        {{LoadMethod::Power, tr("From normalized power against your FTP. An hour at threshold is 100.")},
         {LoadMethod::Pace,
          tr("From pace, with hills allowed for, against your threshold pace. An hour at threshold is 100.")},
         {LoadMethod::HeartRate, tr("From the time spent at each heart rate. An hour at threshold is 100.")},
         {LoadMethod::Duration, tr("An estimate from the duration alone, at a modest rate for the sport.")},
         {LoadMethod::Effort, tr("An estimate from the duration and how hard it felt.")},
         {LoadMethod::Manual, tr("The load that you typed.")},
         {LoadMethod::TrainingEffect, tr("From the duration and the device's training effect.")}})};
    if (load.isEstimate && load.method != LoadMethod::Duration && load.method != LoadMethod::Effort) {
        sentences << tr("Your threshold is an estimate; you can set it in Settings.");
    }
    if (load.rejectedSensor) {
        sentences << tr("A sensor's readings were implausible and were not used.");
    }
    return sentences.join(QLatin1Char(' '));
}

} // namespace debrief
