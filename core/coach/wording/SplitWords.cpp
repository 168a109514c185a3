#include "coach/wording/SplitWords.h"

#include "coach/wording/PredictionWords.h"
#include "coach/wording/Sentences.h"
#include "coach/wording/WeatherWords.h"

namespace debrief {

QString SplitWords::headline() const
{
    return tr("%1 in %2, at %3")
        .arg(PredictionWords(m_display).distance(m_plan.race.distanceM), Display::clock(m_plan.timeS),
             m_display.paceOrSpeed(m_plan.race.distanceM / m_plan.timeS, Sport::Running));
}

QString SplitWords::advice() const
{
    return paragraph(QStringList{WeatherWords(m_display).raceDay(m_plan.forecast, m_plan.coolS), source(), halfway()} +
                     hills());
}

QString SplitWords::source() const
{
    if (!m_plan.predicted) {
        return tr("That is your goal. There is no prediction to hold it against.");
    }
    const auto timeHere = [&](double flatS) { return PredictionWords::time(flatS * m_plan.hillFactor()); };
    const ValueRange& rangeS = m_plan.predicted->rangeS;
    if (!m_plan.race.goalS) {
        return tr("That is your predicted time, likely between %1 and %2.")
            .arg(timeHere(rangeS.low), timeHere(rangeS.high));
    }
    return (m_plan.coolS < rangeS.low * m_plan.hillFactor()
                ? tr("That goal is beyond what your running shows so far: the prediction is %1, and %2 on a very good "
                     "day. Starting at this pace risks a slow finish.")
                : tr("That is your goal. The prediction is %1, and %2 on a very good day."))
        .arg(timeHere(m_plan.predicted->timeS), timeHere(rangeS.low));
}

QString SplitWords::halfway() const
{
    const auto& course = m_plan.course;
    const double share = course ? course->timeShareAt(course->distanceM / 2) : 0.5;
    return tr("An even effort passes halfway in %1.").arg(Display::clock(share * m_plan.timeS));
}

QStringList SplitWords::hills() const
{
    constexpr double leastToldShare = 0.002;
    if (!m_plan.course) {
        return {};
    }
    const CourseProfile& course = *m_plan.course;
    QStringList sentences;
    if (course.lapCount > 1) {
        sentences << tr("The file holds one loop, taken as %1 laps.").arg(course.lapCount);
    }
    const QString ascent = m_display.height(course.ascentM);
    const QString descent = m_display.height(course.descentM);
    const double costS = m_plan.timeS * (1 - 1 / m_plan.hillFactor());
    if (std::abs(costS) < leastToldShare * m_plan.timeS) {
        sentences << tr("With %1 up and %2 down, the course is about as fast as a flat one.").arg(ascent, descent);
    } else {
        sentences << (costS > 0 ? tr("With %1 up and %2 down, the course is about %3 slower than a flat one.")
                                : tr("With %1 up and %2 down, the course is about %3 faster than a flat one."))
                         .arg(ascent, descent, Display::roughTime(std::abs(costS)));
    }
    constexpr double leastToldSlowing = 1.03;
    const RaceSplit slowest = std::ranges::min(m_plan.splits, {}, &RaceSplit::speedMps);
    if (leastToldSlowing * slowest.speedMps() < m_plan.race.distanceM / m_plan.timeS) {
        sentences << tr("The hardest stretch ends at %1: let the pace drop to %2 there.")
                         .arg(markOf(slowest), m_display.paceOrSpeed(slowest.speedMps(), Sport::Running));
    }
    return sentences;
}

QString SplitWords::markOf(const RaceSplit& split) const
{
    const bool isWhole = std::abs(split.lengthM - m_display.longDistanceUnitM()) < 1;
    return isWhole ? m_display.wholeDistance(split.endM) : m_display.distance(split.endM, Sport::Running);
}

QStringList SplitWords::headings() const
{
    return QStringList{tr("Distance"), tr("Pace"), tr("Time")} +
           (m_plan.course ? QStringList{tr("Rise")} : QStringList());
}

std::vector<QStringList> SplitWords::rows() const
{
    std::vector<QStringList> lines;
    for (const RaceSplit& split : m_plan.splits) {
        QStringList& line = lines.emplace_back(QStringList{
            markOf(split), m_display.paceOrSpeed(split.speedMps(), Sport::Running), Display::clock(split.elapsedS)});
        if (split.riseM) {
            line << Display::signedNumber(m_display.heightValue(*split.riseM)) + QChar::Nbsp + m_display.heightUnit();
        }
    }
    return lines;
}

} // namespace debrief
