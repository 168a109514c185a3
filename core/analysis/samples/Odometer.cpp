#include "analysis/samples/Odometer.h"

#include "analysis/samples/Grade.h"

#include <numeric>

namespace debrief {
namespace {

/// From the distance where there is one: a watch's speed trails the runner by several seconds.
std::vector<double> metresEachSecond(const Timeline& timeline)
{
    const bool hasDistance = !timeline.distanceM.empty() && timeline.distanceM.rawValues().back() > 0;
    std::vector<double> metres(timeline.size());
    for (std::size_t i = 0; i < metres.size(); ++i) {
        const bool follows = hasDistance && i > 0 && timeline.elapsedS[i] - timeline.elapsedS[i - 1] <= 1;
        const double stepM = follows ? timeline.distanceM.raw(i) - timeline.distanceM.raw(i - 1) : Channel::missing;
        const double speedMps = std::isnan(stepM) ? timeline.speedMps.raw(i) : stepM;
        metres[i] = speedMps > 0 ? speedMps : 0;
    }
    return metres;
}

/// A treadmill's distance is often corrected after the run, in the total alone.
double treadmillCorrection(const std::vector<double>& metres, const ActivitySummary& summary)
{
    const double sampledM = std::accumulate(metres.begin(), metres.end(), 0.0);
    if (summary.surface != Surface::Indoor || sampledM <= 0 || !summary.distanceM || summary.timerS <= 0) {
        return 1;
    }
    return *summary.distanceM / summary.timerS / (sampledM / static_cast<double>(metres.size()));
}

} // namespace

Odometer::Odometer(const Timeline& timeline, const ActivitySummary& summary)
{
    const std::vector<double> metres = metresEachSecond(timeline);
    const double correction = treadmillCorrection(metres, summary);
    const bool isRun = summary.sport == Sport::Running;
    const bool isFlat = summary.surface == Surface::Track;
    m_distanceM.reserve(metres.size() + 1);
    m_output.reserve(metres.size() + 1);
    for (std::size_t i = 0; i < metres.size(); ++i) {
        const double stepM = metres[i] * correction;
        const double grade = timeline.grade.raw(i);
        const double gradedM = isFlat || std::isnan(grade) ? stepM : stepM * gradeFactor(grade);
        m_distanceM.push_back(m_distanceM.back() + stepM);
        m_output.push_back(m_output.back() + (isRun ? gradedM : timeline.powerW.at(i).value_or(0)));
    }
}

} // namespace debrief
