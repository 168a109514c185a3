#include "analysis/samples/Ruler.h"

#include "analysis/logbook/Readings.h"

namespace debrief {

Ruler::Ruler(const Timeline& timeline, const ActivitySummary& summary)
    : m_timeline(timeline)
    , m_odometer(timeline, summary)
{
    for (std::size_t second = 1; second < timeline.size(); ++second) {
        m_alongM.push_back(m_odometer.distanceM(1, second + 1));
    }
    m_untimedS = summary.timerS > 0 ? std::max(static_cast<double>(m_alongM.size() - 1) - summary.timerS, 0.0) : 0;
    m_hasDistance = wholeM() > 0 && wholeM() >= leastCoverage * summary.distanceM.value_or(0);
}

double Ruler::standingS(std::size_t first, std::size_t last) const
{
    constexpr double slowestMovingMps = 0.5;
    double seconds = 0;
    for (std::size_t second = first; second < last; ++second) {
        seconds += m_alongM[second + 1] - m_alongM[second] < slowestMovingMps ? 1 : 0;
    }
    return seconds;
}

double Ruler::timeAtS(double distanceM) const
{
    const auto reached = std::ranges::lower_bound(m_alongM, std::min(distanceM, wholeM()));
    const auto second = static_cast<double>(reached - m_alongM.begin());
    return second == 0 ? 0 : second - std::max(*reached - distanceM, 0.0) / (*reached - *(reached - 1));
}

std::size_t Ruler::secondOf(double elapsedS) const
{
    const auto found = std::ranges::lower_bound(m_timeline.elapsedS, elapsedS);
    return std::min(static_cast<std::size_t>(found - m_timeline.elapsedS.begin()), m_alongM.size() - 1);
}

StretchFigures Ruler::between(std::size_t first, std::size_t last) const
{
    const auto meanOf = [&](const Channel& channel) {
        const std::optional<double> value = meanOver(channel, first + 1, last + 1);
        return value > 0 ? value : std::nullopt;
    };
    StretchFigures figures{.durationS = static_cast<double>(last - first),
                           .distanceM = distanceAtM(last) - distanceAtM(first),
                           .heartRateBpm = meanOf(m_timeline.heartRateBpm),
                           .powerW = meanOf(m_timeline.powerW),
                           .cadencePerMin = meanOf(m_timeline.cadencePerMin)};
    if (!m_timeline.gradedSpeedMps.empty() && !m_timeline.grade.empty() && figures.distanceM > 0) {
        figures.gradedSpeedMps = m_odometer.output(first + 1, last + 1);
    }
    if (const double riseM = m_timeline.altitudeM.raw(last) - m_timeline.altitudeM.raw(first);
        !std::isnan(riseM) && !m_timeline.grade.empty()) {
        figures.riseM = riseM;
    }
    return figures;
}

std::vector<StretchFigures> Ruler::splits(double lengthM) const
{
    // The few steps to the stop button have no pace worth telling, so they go to the split before.
    constexpr double shortestRestM = 2;
    const double pausedShare = std::min(m_untimedS / std::max(standingS(0, m_alongM.size() - 1), 1.0), 1.0);
    std::vector<StretchFigures> all;
    for (double fromM = 0; m_hasDistance && fromM < wholeM();) {
        const bool isLast = fromM + lengthM + shortestRestM > wholeM();
        const double toM = isLast ? wholeM() : fromM + lengthM;
        const double fromS = timeAtS(fromM);
        const double toS = isLast ? static_cast<double>(m_alongM.size() - 1) : timeAtS(toM);
        StretchFigures split = between(static_cast<std::size_t>(fromS), static_cast<std::size_t>(std::ceil(toS)));
        const double wholeSecondsMps = split.speedMps();
        split.durationS =
            toS - fromS -
            pausedShare * standingS(static_cast<std::size_t>(std::ceil(fromS)), static_cast<std::size_t>(toS));
        split.distanceM = toM - fromM;
        if (split.gradedSpeedMps) {
            *split.gradedSpeedMps *= split.speedMps() / wholeSecondsMps;
        }
        all.push_back(split);
        fromM = toM;
    }
    return all;
}

double Ruler::timeOfOtherS(const Ruler& other, std::size_t second) const
{
    return other.timeAtS(distanceAtM(second) * other.wholeM() / wholeM());
}

double Ruler::leadOverS(const Ruler& other, std::size_t second) const
{
    return timeOfOtherS(other, second) - static_cast<double>(second);
}

} // namespace debrief
