#include "analysis/why/Drift.h"

#include <cmath>

namespace debrief::why {

double DriftShape::changeVariance(double days) const
{
    return -2 * variance * std::expm1(-days / memoryDays);
}

DriftFilter::DriftFilter(const Column& days, const Column& noiseVariances, DriftShape shape)
{
    m_steps.reserve(days.size());
    double variance = 0;
    for (std::size_t i = 0; i < days.size(); ++i) {
        const double kept = i == 0 ? 0 : std::exp((days[i - 1] - days[i]) / shape.memoryDays);
        const double prior = std::lerp(shape.variance, variance, kept * kept);
        const double surprise = prior + noiseVariances[i];
        m_steps.push_back({kept, prior, prior / surprise, std::sqrt(surprise)});
        variance = prior * (1 - prior / surprise);
    }
}

Column DriftFilter::whiten(const Column& values) const
{
    Column surprises = values;
    double level = 0;
    const Step* step = m_steps.data();
    for (double& value : surprises) {
        level *= step->kept;
        const double surprise = value - level;
        level += step->gain * surprise;
        value = surprise / step->surpriseDeviation;
        ++step;
    }
    return surprises;
}

double DriftFilter::logDeterminant() const
{
    double sum = 0;
    for (const Step& step : m_steps) {
        sum += 2 * std::log(step.surpriseDeviation);
    }
    return sum;
}

DriftFilter::Level DriftFilter::smooth(const Column& values) const
{
    Level level;
    double latest = 0;
    for (std::size_t i = 0; i < values.size(); ++i) {
        const Step& step = m_steps[i];
        latest = std::lerp(step.kept * latest, values[i], step.gain);
        level.values.push_back(latest);
        level.variances.push_back(step.priorVariance * (1 - step.gain));
    }
    // Rauch, Tung and Striebel: later readings correct earlier levels.
    for (std::size_t next = values.size(); next-- > 1;) {
        const Step& step = m_steps[next];
        const double pull = level.variances[next - 1] * step.kept / step.priorVariance;
        level.values[next - 1] += pull * (level.values[next] - step.kept * level.values[next - 1]);
        level.variances[next - 1] += pull * pull * (level.variances[next] - step.priorVariance);
    }
    return level;
}

} // namespace debrief::why
