#include "coach/wording/StudyWords.h"

#include "coach/wording/Sentences.h"

namespace debrief {

StudyWords::StudyWords(Sport sport, const Display& display)
    : m_sport(sport)
    , m_display(display)
{
}

QStringList StudyWords::facts(const StretchFigures& stretch) const
{
    const QString plain = pace(stretch.speedMps());
    const QString graded = pace(stretch.gradedSpeedMps.value_or(0));
    QStringList all{stretch.distanceM > 0 ? distance(stretch.distanceM) : QString(),
                    Display::clock(stretch.durationS),
                    plain,
                    graded.isEmpty() || graded == plain ? QString() : tr("%1 graded").arg(graded),
                    stretch.powerW && m_sport == Sport::Cycling ? Display::power(*stretch.powerW) : QString(),
                    stretch.heartRateBpm ? Display::heartRate(*stretch.heartRateBpm) : QString(),
                    stretch.riseM ? rise(*stretch.riseM) : QString()};
    all.removeAll(QString());
    return all;
}

QString StudyWords::halves(const Ruler& ruler) const
{
    constexpr double shortestM = 2000;
    if (!ruler.hasDistance() || ruler.wholeM() < shortestM) {
        return {};
    }
    const std::vector<StretchFigures> both = ruler.splits(ruler.wholeM() / 2);
    const QString first = pace(both.front().speedMps());
    const QString second = pace(both.back().speedMps());
    if (first.isEmpty() || second.isEmpty()) {
        return {};
    }
    return first == second ? tr("Both halves at %1.").arg(first)
                           : tr("First half at %1, second at %2.").arg(first, second);
}

QString StudyWords::standing(const RouteHistory& history) const
{
    if (history.efforts.empty()) {
        return {};
    }
    const auto count = static_cast<int>(history.efforts.size());
    const QString best = m_display.paceOrSpeed(history.earlierBest.speedMps(), m_sport);
    const QString day = Display::date(history.earlierBest.entry->day);
    if (history.rank == 1) {
        return paragraph({tr("Your fastest of %1 times on this route.").arg(count),
                          tr("The best before it was %1, on %2.").arg(best, day)});
    }
    return paragraph({tr("Ranked %1 of %2 on this route.").arg(history.rank).arg(count),
                      tr("The fastest was %1, on %2.").arg(best, day)});
}

QString StudyWords::lead(double seconds)
{
    if (std::round(seconds) == 0) {
        return tr("level");
    }
    return (seconds > 0 ? tr("%1 ahead") : tr("%1 behind")).arg(Display::clock(std::abs(seconds)));
}

QString StudyWords::distance(double metres) const
{
    constexpr double shortestInKmM = 950;
    if (m_sport == Sport::Swimming) {
        return m_display.distance(metres, m_sport);
    }
    return m_sport == Sport::Running && metres < shortestInKmM
               ? Display::metres(metres)
               : Display::number(metres / m_display.longDistanceUnitM(), 2) + QChar::Nbsp +
                     m_display.longDistanceUnit();
}

QString StudyWords::rise(double metres) const
{
    return Display::signedNumber(m_display.heightValue(metres)) + QChar::Nbsp + m_display.heightUnit();
}

QString StudyWords::pace(double speedMps) const
{
    constexpr double slowestMps = 0.1;
    return speedMps >= slowestMps ? m_display.paceOrSpeed(speedMps, m_sport) : QString();
}

} // namespace debrief
