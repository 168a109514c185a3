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
    const double sampledM = summary.surface == Surface::Indoor ? std::accumulate(metres.begin(), metres.end(), 0.0) : 0;
    if (sampledM <= 0 || !summary.distanceM || summary.timerS <= 0) {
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
    const bool isGraded = isRun && summary.surface != Surface::Track;
    const std::vector<float> factors =
        gradeFactorsOf(isGraded ? timeline.grade.rawValues() : std::span<const float>(), metres.size());
    m_distanceM.resize(metres.size() + 1);
    m_output.resize(metres.size() + 1);
    double totalM = 0;
    double totalOutput = 0;
    for (std::size_t i = 0; i < metres.size(); ++i) {
        const double stepM = metres[i] * correction;
        m_distanceM[i + 1] = totalM += stepM;
        m_output[i + 1] = totalOutput += isRun ? stepM * factors[i] : timeline.powerW.at(i).value_or(0);
    }
}

} // namespace debrief
