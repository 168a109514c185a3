#include "analysis/form/Causes.h"

#include "analysis/Grade.h"
#include "analysis/Statistics.h"
#include "analysis/form/Metrics.h"

#include <algorithm>
#include <numeric>

namespace debrief {
namespace {

constexpr std::size_t sideBlocks = 30 / formBlockS;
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
std::size_t peakOf(const FormResponse& response, Departure departure, FormCause cause, FormScatter scatter)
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

CauseFinder::CauseFinder(const Timeline& timeline, const FittedForm& form, bool trustsHeartRate)
    : m_timeline(timeline)
    , m_form(form)
{
    for (const std::size_t i : form.blocks.running) {
        const double speedMps = *form.blocks.speedMps.at(i);
        m_paceSPerKm.set(i, 1000 / speedMps);
        const auto pulse = meanOver(timeline.heartRateBpm, i * formBlockS, (i + 1) * formBlockS);
        if (pulse && trustsHeartRate) {
            m_heartRateBpm.set(i, pulse);
            m_efficiency.set(i, speedMps * gradeFactor(*form.conditions.grade.at(i)) / *pulse);
        }
    }
    m_earlyEfficiency = median(valuesIn(m_efficiency, form.blocks.early()));
}

bool CauseFinder::isSpike(FormMetric metric, Departure departure, FormScatter scatter) const
{
    constexpr int shortestChangeS = 16;
    const Channel& seconds = m_timeline.*formChannels[metric];
    const double edge = m_form.responses[metric]->usual * std::exp(departure.sign * leastEpisodeZ * scatter.usual);
    const auto isBeyond = [&](double value) { return departure.sign * (value - edge) > 0; };
    const BlockRange span{departure.range.begin * formBlockS, departure.range.end * formBlockS};
    return !seconds.empty() && std::ranges::count_if(valuesIn(seconds, span), isBeyond) < shortestChangeS;
}

bool CauseFinder::isFeltByBody(FormMetric metric, BlockRange range) const
{
    return !restsOnSpeed(metric) || std::ranges::any_of(allOf<FormMetric>(), [&](FormMetric witness) {
        const auto& response = m_form.responses[witness];
        return response && !restsOnSpeed(witness) &&
               std::abs(meanIn(response->departure, range)) >= edgeOfEpisodeZ * traitsOf(witness).leastScatter;
    });
}

FormCause CauseFinder::causeOf(FormMetric metric, Departure departure) const
{
    const FormResponse& response = *m_form.responses[metric];
    const double whole = departure.sign * meanIn(response.departure, departure.range);
    const double unexplained = departure.sign * meanIn(response.residual, departure.range);
    // Block by block, since a crest is flat on average.
    RunningMean doubt;
    for (std::size_t i = departure.range.begin; i < departure.range.end; ++i) {
        if (response.residual.at(i)) {
            doubt.add(doubtOf(metric, *m_form.conditions.faster.at(i), *m_form.conditions.grade.at(i)));
        }
    }
    const double faster = meanIn(m_form.conditions.faster, departure.range);
    // A fault is named only if it is most of the change even after pace and grade had the benefit of the doubt.
    if (unexplained - *doubt.value() > whole / 2 && std::abs(faster) <= farthestJudgedSpeed) {
        return looksTired(metric, departure) ? FormCause::Fatigue : FormCause::Unexplained;
    }

    // Slowing on a climb and speeding up on a descent are the hill's doing, as far as an even effort accounts for them.
    const double grade = meanIn(m_form.conditions.grade, departure.range);
    const double evenEffort = -std::log(gradeFactor(grade));
    const double byHill = std::clamp(faster, std::min(evenEffort, 0.0), std::max(evenEffort, 0.0));
    const double ofPace = departure.sign * response.perSpeed * (faster - byHill) + doubtOf(metric, faster - byHill, 0);
    const double ofHill =
        departure.sign * (response.ofGrade(grade) + response.perSpeed * byHill) + doubtOf(metric, byHill, grade);
    return std::abs(grade) >= (ofHill > ofPace ? gentlestHill : steepHill) ? FormCause::Elevation : FormCause::Pace;
}

bool CauseFinder::looksTired(FormMetric metric, Departure departure) const
{
    const std::vector<std::size_t>& running = m_form.blocks.running;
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

std::optional<double> CauseFinder::correlationOf(FormMetric metric, BlockRange range, FormCause cause) const
{
    if (cause == FormCause::Unexplained) {
        return std::nullopt;
    }
    const Channel& driver =
        *std::array{&m_form.conditions.grade, &m_paceSPerKm, &m_heartRateBpm}.at(static_cast<std::size_t>(cause));
    const BlockRange around = widened(range, sideBlocks, sideBlocks);
    std::vector<double> drivers;
    std::vector<double> values;
    for (std::size_t i = around.begin; i < around.end; ++i) {
        if (const auto value = m_form.blocks.metrics[metric].at(i); value && driver.at(i)) {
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

FormEpisode CauseFinder::describe(FormMetric metric, Departure departure, FormCause cause, FormScatter scatter) const
{
    const FormResponse& response = *m_form.responses[metric];
    const Channel& values = m_form.blocks.metrics[metric];
    const BlockRange range = departure.range;
    const std::size_t peak = peakOf(response, departure, cause, scatter);
    const std::size_t startSecond = range.begin * formBlockS;
    const std::size_t endSecond = range.end * formBlockS;
    const std::size_t peakSecond = middleSecondOf(peak);
    const auto sideOver = [&](std::size_t begin, std::size_t end) {
        return EpisodeSide{meanOver(values, begin, end),
                           meanOver(m_timeline.altitudeM, begin * formBlockS, end * formBlockS)};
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
        .paceChangeIn10sSPerKm = changeUpTo(m_paceSPerKm, peak, 10 / formBlockS),
        .speedMps = meanIn(m_form.blocks.speedMps, range),
        .grade = meanOver(m_timeline.grade, startSecond, endSecond)
                     ? std::optional(meanIn(m_form.conditions.grade, range))
                     : std::nullopt,
        .heartRateDriftPercent = heartRateDriftPercent(range),
        .correlation = correlationOf(metric, range, cause),
        .before = sideOver(widened(range, sideBlocks, 0).begin, range.begin),
        .after = sideOver(range.end, range.end + sideBlocks),
    };
}

} // namespace debrief
