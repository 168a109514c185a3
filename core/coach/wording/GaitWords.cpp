#include "coach/wording/GaitWords.h"

#include "analysis/gait/Metrics.h"
#include "coach/wording/Sentences.h"

#include <algorithm>

namespace debrief {
namespace {

/// A change for the better needs no advice.
bool isWorrying(const GaitEpisode& episode)
{
    return traitsOf(episode.metric).tiredSign * episode.changeShare() > 0;
}

int countMoments(const std::vector<GaitMoment>& moments, GaitCause cause)
{
    return static_cast<int>(std::ranges::count_if(moments, [cause](const GaitMoment& moment) {
        return moment.strongest().cause == cause &&
               (isNatural(cause) || std::ranges::any_of(moment.episodes, isWorrying));
    }));
}

} // namespace

QString GaitWords::meaningOf(GaitMetric metric)
{
    return lookUp<QString>(
        metric,
        {{GaitMetric::GroundContact, tr("How long each foot stays on the ground. It shortens as you speed up.")},
         {GaitMetric::VerticalOscillation, tr("How far your body bounces with each step.")},
         {GaitMetric::VerticalRatio,
          tr("Your bounce as a share of your stride. Lower means more of each step goes forward.")},
         {GaitMetric::Cadence, tr("Steps a minute, both feet counted.")},
         {GaitMetric::StrideLength, tr("The distance from one step to the next.")}});
}

QString GaitWords::titleOf(GaitGap gap)
{
    return lookUp<QString>(gap, {{GaitGap::NotARun, tr("Gait is for runs")},
                                 {GaitGap::NoGaitData, tr("No gait data")},
                                 {GaitGap::NoPace, tr("No pace")},
                                 {GaitGap::TooShort, tr("Too little running")}});
}

QString GaitWords::reasonOf(GaitGap gap)
{
    return lookUp<QString>(
        gap, {{GaitGap::NotARun, tr("This workout is not a run, so it has no gait to judge. Choose a run.")},
              {GaitGap::NoGaitData,
               tr("This recording holds neither cadence nor running dynamics. Import the watch's own FIT file, if "
                  "there is one.")},
              {GaitGap::NoPace,
               tr("Gait is judged against pace, and this recording has none. Indoors, a foot pod or a calibrated watch "
                  "gives it.")},
              {GaitGap::TooShort, tr("Gait needs three minutes of running, not counting stops and walks.")}});
}

QString GaitWords::fadeOf(const GaitFigures& figures)
{
    const auto fade = clearFadeOf(figures);
    if (!fade) {
        return {};
    }
    return lookUp<QString>(
               fade->metric,
               {{GaitMetric::GroundContact,
                 tr("Your gait faded late: ground contact was %1 longer at the same pace and grade.")},
                {GaitMetric::VerticalOscillation,
                 tr("Your gait faded late: you bounced %1 more at the same pace and grade.")},
                {GaitMetric::VerticalRatio,
                 tr("Your gait faded late: vertical ratio was %1 higher at the same pace and grade.")},
                {GaitMetric::Cadence, tr("Your gait faded late: cadence was %1 lower at the same pace and grade.")},
                {GaitMetric::StrideLength,
                 tr("Your gait faded late: your stride was %1 longer at the same pace and grade.")}})
        .arg(Display::percent(std::abs(fade->percent) / 100));
}

QString GaitWords::slowingOf(const LateSlowing& slowing) const
{
    const QString pace = (slowing.isFade ? tr("You slowed from %1 in the first half to %2 in the last quarter.")
                                         : tr("You eased off from %1 in the first half to %2 in the last quarter."))
                             .arg(m_display.paceOrSpeed(slowing.early.speedMps, Sport::Running),
                                  m_display.paceOrSpeed(slowing.late.speedMps, Sport::Running));
    const auto filledIn = [&](QString sentence, std::initializer_list<GaitMetric> metrics) {
        for (const GaitMetric metric : metrics) {
            for (const std::optional<double>& value : {slowing.early.metrics[metric], slowing.late.metrics[metric]}) {
                if (!value) {
                    return QString();
                }
                sentence = sentence.arg(withUnit(metric, shownValue(metric, *value)));
            }
        }
        return sentence;
    };
    const QString withContact =
        filledIn(tr("Your stride went from %1 to %2, cadence from %3 to %4 and ground contact from %5 to %6."),
                 {GaitMetric::StrideLength, GaitMetric::Cadence, GaitMetric::GroundContact});
    return paragraph({pace, withContact.isEmpty()
                                ? filledIn(tr("Your stride went from %1 to %2 and cadence from %3 to %4."),
                                           {GaitMetric::StrideLength, GaitMetric::Cadence})
                                : withContact});
}

QString GaitWords::verdictOf(const GaitAnalysis& analysis) const
{
    if (analysis.slowing) {
        return paragraph({slowingOf(*analysis.slowing), fadeOf(analysis.figures)});
    }
    return lookUp<QString>(
        fadeVerdictOf(analysis.figures),
        {{FadeVerdict::Unknown,
          analysis.runningS < shortestFadeMinutes * secondsPerMinute
              ? tr("It takes %n minute(s) of running, not counting walks, to tell whether gait fades.", nullptr,
                   shortestFadeMinutes)
              : tr("No clear late fade, but this run is too uneven to rule one out.")},
         {FadeVerdict::Held, tr("At the same pace and grade, your last quarter was as good as your first half.")},
         {FadeVerdict::Faded, fadeOf(analysis.figures)}});
}

QStringList GaitWords::recommendations(const GaitAnalysis& analysis, const std::vector<GaitMoment>& moments)
{
    QStringList advice;
    if (analysis.slowing && analysis.slowing->isFade) {
        advice << tr("Unless you meant to slow down, the usual causes are a start too fast for the day, heat and too "
                     "little fuel. Next time, start a little easier.");
    } else if (const auto fade = clearFadeOf(analysis.figures)) {
        advice << (fade->metric == GaitMetric::GroundContact
                       ? tr("If late fades keep coming, start a little easier and add calf and hip strength work.")
                       : tr("If late fades keep coming, start a little easier and keep your steps quick as you tire."));
    } else if (const int count = countMoments(moments, GaitCause::Fatigue)) {
        advice << tr("The second half had %n spell(s) of tired gait. When you feel one, ease off for a minute and "
                     "keep your steps quick.",
                     nullptr, count);
    }
    if (const int count = countMoments(moments, GaitCause::Unexplained)) {
        advice << tr("Your gait got worse %n time(s) with no cause in pace or hills. Think of footing, wind or a loose "
                     "sensor; if something hurt, ease off.",
                     nullptr, count);
    }
    if (!advice.isEmpty()) {
        return advice;
    }
    const bool hasHills = countMoments(moments, GaitCause::Elevation) > 0;
    if (countMoments(moments, GaitCause::Pace) > 0) {
        return {hasHills ? tr("Changes that follow hills and pace are natural, and need no correcting.")
                         : tr("Changes that follow pace are natural, and need no correcting.")};
    }
    return {hasHills ? tr("Changes that follow hills are natural, and need no correcting.")
                     : tr("Nothing here calls for a change.")};
}

QString GaitWords::titleOf(const GaitMoment& moment, double usualSpeedMps) const
{
    const GaitEpisode& episode = moment.strongest();
    const double grade = episode.grade.value_or(0);
    const QString pace = m_display.paceOrSpeed(episode.speedMps, Sport::Running);
    return lookUp<QString>(
        episode.cause,
        {{GaitCause::Elevation,
          (grade > 0 ? tr("Climb of %1") : tr("Descent of %1")).arg(Display::percent(std::abs(grade)))},
         {GaitCause::Pace, (episode.speedMps > usualSpeedMps ? tr("Faster, %1") : tr("Slower, %1")).arg(pace)},
         {GaitCause::Fatigue, tr("Looks like fatigue")},
         {GaitCause::Unexplained, tr("Unexplained")}});
}

QString GaitWords::changeOf(const GaitEpisode& episode)
{
    return lookUp<QString>(episode.metric, {{GaitMetric::GroundContact, tr("Contact %1")},
                                            {GaitMetric::VerticalOscillation, tr("Bounce %1")},
                                            {GaitMetric::VerticalRatio, tr("Ratio %1")},
                                            {GaitMetric::Cadence, tr("Cadence %1")},
                                            {GaitMetric::StrideLength, tr("Stride %1")}})
        .arg(signedPercent(100 * episode.changeShare()));
}

QString GaitWords::detailOf(const GaitEpisode& episode) const
{
    const auto told = [&](double value) { return withUnit(episode.metric, shownValue(episode.metric, value)); };
    return tr("%1 reached %2 at %3. Usual in this run: %4. Expected at that pace and grade: %5.")
        .arg(Names::of(episode.metric), told(episode.value), Display::clock(episode.peakTimerS), told(episode.baseline),
             told(episode.expected));
}

double GaitWords::shownValue(GaitMetric metric, double value) const
{
    constexpr double millimetresPerCentimetre = 10;
    if (metric == GaitMetric::VerticalOscillation) {
        return value / millimetresPerCentimetre;
    }
    return metric == GaitMetric::StrideLength ? m_display.heightValue(value) : value;
}

QString GaitWords::unitOf(GaitMetric metric) const
{
    return lookUp<QString>(metric, {{GaitMetric::GroundContact, tr("ms")},
                                    {GaitMetric::VerticalOscillation, tr("cm")},
                                    {GaitMetric::VerticalRatio, tr("%")},
                                    {GaitMetric::Cadence, tr("spm", "steps a minute")},
                                    {GaitMetric::StrideLength, m_display.heightUnit()}});
}

QString GaitWords::withUnit(GaitMetric metric, double shown) const
{
    constexpr ByGaitMetric<int> decimals{{0, 1, 1, 0, 2}};
    const QString number = Display::number(shown, decimals[metric]);
    return metric == GaitMetric::VerticalRatio ? tr("%1%").arg(number) : number + QChar::Nbsp + unitOf(metric);
}

QString GaitWords::signedPercent(double percent)
{
    return tr("%1%").arg(Display::signedNumber(percent));
}

} // namespace debrief
