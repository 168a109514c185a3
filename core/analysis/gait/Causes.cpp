#include "analysis/gait/Causes.h"

#include "analysis/gait/Metrics.h"
#include "analysis/samples/Grade.h"
#include "analysis/statistics/Statistics.h"

#include <algorithm>
#include <numeric>

namespace debrief {
namespace {

constexpr std::size_t sideBlocks = 30 / gaitBlockS;
constexpr std::size_t blocksBeforeTiring = 20 * blocksPerMinute;
constexpr double leastTiredDriftPercent = 2;
/// Less is within a barometer's noise.
constexpr double gentlestHill = 0.02;
/// Here the ground sets the pace, even one that an even effort would not: runners brake on a steep descent.
constexpr double steepHill = 0.05;
/// A sprint or a shuffle is another way to run, of which a model fitted at the usual speed knows nothing.
constexpr double farthestJudgedSpeed = 0.25;

double meanIn(const Channel& channel, BlockRange range)
{
    return meanOver(channel, range.begin, range.end).value_or(0);
}

BlockRange widened(BlockRange range, std::size_t before, std::size_t after)
{
    return {range.begin - std::min(range.begin, before), range.end + after};
}

std::optional<double> changeUpTo(const Channel& channel, std::size_t index, std::size_t steps)
{
    const auto before = index >= steps ? channel.at(index - steps) : std::nullopt;
    return before && channel.at(index) ? std::optional(*channel.at(index) - *before) : std::nullopt;
}

/// Where the departure is largest. One that the conditions do not explain peaks where their part is taken out.
std::size_t peakOf(const GaitResponse& response, Departure departure, GaitCause cause, GaitScatter scatter)
{
    std::size_t peak = departure.range.begin;
    double highest = std::numeric_limits<double>::lowest();
    for (std::size_t i = departure.range.begin; i < departure.range.end; ++i) {
        const double whole = departure.sign * response.departure.at(i).value_or(0);
        if (whole >= leastStatedZ * scatter.usual) {
            const double height = isNatural(cause) ? whole : std::min(whole, departure.sign * *response.residual.at(i));
            peak = height > highest ? i : peak;
            highest = std::max(highest, height);
        }
    }
    return peak;
}

} // namespace

CauseFinder::CauseFinder(const Timeline& timeline, const FittedGait& gait, bool trustsHeartRate)
    : m_timeline(timeline)
    , m_gait(gait)
{
    for (const std::size_t i : gait.blocks.running) {
        const double speedMps = *gait.blocks.speedMps.at(i);
        m_paceSPerKm.set(i, 1000 / speedMps);
        const auto pulse = meanOver(timeline.heartRateBpm, i * gaitBlockS, (i + 1) * gaitBlockS);
        if (pulse && trustsHeartRate) {
            m_heartRateBpm.set(i, pulse);
            m_efficiency.set(i, speedMps * gradeFactor(*gait.conditions.grade.at(i)) / *pulse);
        }
    }
    m_earlyEfficiency = median(valuesIn(m_efficiency, gait.blocks.early()));
}

bool CauseFinder::isSpike(GaitMetric metric, Departure departure, GaitScatter scatter) const
{
    constexpr int shortestChangeS = 16;
    const Channel& seconds = m_timeline.*gaitChannels[metric];
    const double edge = m_gait.responses[metric]->usual * std::exp(departure.sign * leastEpisodeZ * scatter.usual);
    const auto isBeyond = [&](double value) { return departure.sign * (value - edge) > 0; };
    const BlockRange span{departure.range.begin * gaitBlockS, departure.range.end * gaitBlockS};
    return !seconds.empty() && std::ranges::count_if(valuesIn(seconds, span), isBeyond) < shortestChangeS;
}

bool CauseFinder::isFeltByBody(GaitMetric metric, BlockRange range) const
{
    return !restsOnSpeed(metric) || std::ranges::any_of(allOf<GaitMetric>(), [&](GaitMetric witness) {
        const auto& response = m_gait.responses[witness];
        return response && !restsOnSpeed(witness) &&
               std::abs(meanIn(response->departure, range)) >= edgeOfEpisodeZ * traitsOf(witness).leastScatter;
    });
}

GaitCause CauseFinder::causeOf(GaitMetric metric, Departure departure) const
{
    const GaitResponse& response = *m_gait.responses[metric];
    const double whole = departure.sign * meanIn(response.departure, departure.range);
    const double unexplained = departure.sign * meanIn(response.residual, departure.range);
    // Block by block, since a crest is flat on average.
    RunningMean doubt;
    for (std::size_t i = departure.range.begin; i < departure.range.end; ++i) {
        if (response.residual.at(i)) {
            doubt.add(doubtOf(metric, *m_gait.conditions.faster.at(i), *m_gait.conditions.grade.at(i)));
        }
    }
    const double faster = meanIn(m_gait.conditions.faster, departure.range);
    // A fault is named only if it is most of the change even after pace and grade had the benefit of the doubt.
    if (unexplained - *doubt.value() > whole / 2 && std::abs(faster) <= farthestJudgedSpeed) {
        return looksTired(metric, departure) ? GaitCause::Fatigue : GaitCause::Unexplained;
    }

    // Slowing on a climb and speeding up on a descent are the hill's doing, as far as an even effort accounts for them.
    const double grade = meanIn(m_gait.conditions.grade, departure.range);
    const double evenEffort = -std::log(gradeFactor(grade));
    const double byHill = std::clamp(faster, std::min(evenEffort, 0.0), std::max(evenEffort, 0.0));
    const double ofPace = departure.sign * response.perSpeed * (faster - byHill) + doubtOf(metric, faster - byHill, 0);
    const double ofHill =
        departure.sign * (response.ofGrade(grade) + response.perSpeed * byHill) + doubtOf(metric, byHill, grade);
    return std::abs(grade) >= (ofHill > ofPace ? gentlestHill : steepHill) ? GaitCause::Elevation : GaitCause::Pace;
}

bool CauseFinder::looksTired(GaitMetric metric, Departure departure) const
{
    const std::vector<std::size_t>& running = m_gait.blocks.running;
    const auto middle = std::ranges::lower_bound(running, std::midpoint(departure.range.begin, departure.range.end));
    const auto runSoFar = static_cast<std::size_t>(middle - running.begin());
    return departure.sign == traitsOf(metric).tiredSign &&
           runSoFar >= std::max(blocksBeforeTiring, running.size() / 2) &&
           heartRateDriftPercent(departure.range).value_or(leastTiredDriftPercent) >= leastTiredDriftPercent;
}

std::optional<double> CauseFinder::heartRateDriftPercent(BlockRange range) const
{
    // The pulse lags, so a short episode alone would mostly show its change of pace.
    const auto efficiency = median(valuesIn(m_efficiency, widened(range, 2 * blocksPerMinute, blocksPerMinute)));
    return efficiency && m_earlyEfficiency ? std::optional(100 * (1 - *efficiency / *m_earlyEfficiency)) : std::nullopt;
}

std::optional<double> CauseFinder::correlationOf(GaitMetric metric, BlockRange range, GaitCause cause) const
{
    if (cause == GaitCause::Unexplained) {
        return std::nullopt;
    }
    const Channel& driver = cause == GaitCause::Elevation ? m_gait.conditions.grade
                                                          : (cause == GaitCause::Pace ? m_paceSPerKm : m_heartRateBpm);
    const BlockRange around = widened(range, sideBlocks, sideBlocks);
    std::vector<double> drivers;
    std::vector<double> values;
    for (std::size_t i = around.begin; i < around.end; ++i) {
        if (const auto value = m_gait.blocks.metrics[metric].at(i); value && driver.at(i)) {
            drivers.push_back(*driver.at(i));
            values.push_back(*value);
        }
    }
    const auto line = fitLine(drivers, values);
    if (!line || *standardDeviation(values) <= 0) {
        return std::nullopt;
    }
    return line->slope * *standardDeviation(drivers) / *standardDeviation(values);
}

GaitEpisode CauseFinder::describe(GaitMetric metric, Departure departure, GaitCause cause, GaitScatter scatter) const
{
    const GaitResponse& response = *m_gait.responses[metric];
    const Channel& values = m_gait.blocks.metrics[metric];
    const BlockRange range = departure.range;
    const std::size_t peak = peakOf(response, departure, cause, scatter);
    const std::size_t startSecond = range.begin * gaitBlockS;
    const std::size_t endSecond = range.end * gaitBlockS;
    const std::size_t peakSecond = middleSecondOf(peak);
    const auto sideOver = [&](std::size_t begin, std::size_t end) {
        return EpisodeSide{meanOver(values, begin, end),
                           meanOver(m_timeline.altitudeM, begin * gaitBlockS, end * gaitBlockS)};
    };
    return {
        .metric = metric,
        .cause = cause,
        .z = std::round(100 * std::abs(*response.departure.at(peak)) / scatter.usual) / 100,
        .startTimerS = static_cast<double>(startSecond),
        .endTimerS = static_cast<double>(endSecond),
        .peakTimerS = static_cast<double>(peakSecond),
        .startS = m_timeline.elapsedS[startSecond],
        .endS = m_timeline.elapsedS[endSecond - 1] + 1,
        .peakS = m_timeline.elapsedS[peakSecond],
        .value = *values.at(peak),
        .baseline = response.usual,
        .expected = *values.at(peak) / std::exp(*response.residual.at(peak)),
        .climbIn5sM = changeUpTo(m_timeline.altitudeM, peakSecond, 5),
        .paceChangeIn10sSPerKm = changeUpTo(m_paceSPerKm, peak, 10 / gaitBlockS),
        .speedMps = meanIn(m_gait.blocks.speedMps, range),
        .grade = meanOver(m_timeline.grade, startSecond, endSecond)
                     ? std::optional(meanIn(m_gait.conditions.grade, range))
                     : std::nullopt,
        .heartRateDriftPercent = heartRateDriftPercent(range),
        .correlation = correlationOf(metric, range, cause),
        .before = sideOver(widened(range, sideBlocks, 0).begin, range.begin),
        .after = sideOver(range.end, range.end + sideBlocks),
    };
}

} // namespace debrief
