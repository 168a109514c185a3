#include "analysis/gait/Response.h"

#include "analysis/gait/Metrics.h"
#include "analysis/statistics/Statistics.h"

#include <Eigen/Cholesky>

#include <algorithm>

namespace debrief {
namespace {

constexpr double steepestRunGrade = 0.25;

/// Level, speed, uphill, downhill and time. Time is there so that slowing late is not mistaken for the reason of a
/// fade.
constexpr int responseTermCount = 5;
using ResponseTerms = std::array<double, responseTermCount>;

/// The terms, then the value. Single precision is that of the readings, and lets the sums take many rows at once.
using ResponseRows = Eigen::Array<float, Eigen::Dynamic, responseTermCount + 1>;

/// The spread of each term that is mostly the noise of its sensor. A run that varies less keeps the slopes of runners
/// at large; one that varies much more gets its own.
constexpr ResponseTerms noiseOfTerms{0, 0.03, 0.01, 0.01, 0.01};

/// Least squares in which far-out rows count less (Huber), and slopes lean towards those given.
ResponseTerms fitLeaning(const ResponseRows& rows, const ResponseTerms& leaning, double farOut)
{
    using Vector = Eigen::Matrix<double, responseTermCount, 1>;
    using Matrix = Eigen::Matrix<double, responseTermCount, responseTermCount>;
    constexpr int rounds = 4;
    const auto farOutMiss = static_cast<float>(farOut);

    // Each round corrects the last by its misses, which are small, and so lose little in the sums.
    ResponseTerms fitted = leaning;
    Eigen::ArrayXf misses;
    Eigen::ArrayXf weights;
    Eigen::ArrayXf weighted;
    for (int round = 0; round < rounds; ++round) {
        misses = rows.col(responseTermCount);
        for (int i = 0; i < responseTermCount; ++i) {
            misses -= static_cast<float>(fitted[i]) * rows.col(i);
        }
        weights = farOutMiss / misses.abs().max(farOutMiss);
        const double totalWeight = weights.sum();
        Matrix normal = Matrix::Zero();
        Vector target;
        for (int i = 0; i < responseTermCount; ++i) {
            weighted = weights * rows.col(i);
            for (int j = 0; j <= i; ++j) {
                normal(i, j) = (weighted * rows.col(j)).sum();
            }
            const double pull = totalWeight * noiseOfTerms[i] * noiseOfTerms[i];
            normal(i, i) += pull;
            target[i] = (weighted * misses).sum() + pull * (leaning[i] - fitted[i]);
        }
        Vector::Map(fitted.data()) += normal.llt().solve(target);
    }
    return fitted;
}

/// Neighbours share most of their readings, so every third block that has a value tells as much as all.
std::optional<ResponseRows> responseRowsOf(const RunningBlocks& blocks, const GaitConditions& conditions,
                                           const Channel& values, const Channel& logarithms)
{
    constexpr std::size_t blocksPerRow = 3;
    std::vector<std::size_t> known = blocks.running;
    std::erase_if(known, [&](std::size_t block) { return std::isnan(values.raw(block)); });
    if (known.size() < fewestGaitBlocks) {
        return std::nullopt;
    }
    ResponseRows rows(static_cast<Eigen::Index>((known.size() - 1) / blocksPerRow + 1), responseTermCount + 1);
    for (Eigen::Index row = 0; row < rows.rows(); ++row) {
        const std::size_t i = known[static_cast<std::size_t>(row) * blocksPerRow];
        const auto grade = static_cast<float>(conditions.grade.raw(i));
        rows.row(row) << 1, static_cast<float>(conditions.faster.raw(i)), std::max(grade, 0.0F), std::min(grade, 0.0F),
            static_cast<float>(i) / static_cast<float>(blocks.size) - 0.5F, static_cast<float>(logarithms.raw(i));
    }
    return rows;
}

} // namespace

GaitConditions conditionsOf(const RunningBlocks& blocks)
{
    GaitConditions conditions{.usualSpeedMps = *median(valuesIn(blocks.speedMps, {0, blocks.size}))};
    conditions.faster = logarithmsOf(blocks.speedMps, conditions.usualSpeedMps);
    conditions.grade = Channel::generate(blocks.size, [&](std::size_t i) {
        return std::clamp(blocks.grade.raw(i), -steepestRunGrade, steepestRunGrade);
    });
    return conditions;
}

std::optional<GaitResponse> fitResponse(const RunningBlocks& blocks, const GaitConditions& conditions,
                                        GaitMetric metric)
{
    const Channel& values = blocks.metrics[metric];
    std::vector<double> early = valuesIn(values, blocks.early());
    const Channel logarithms = logarithmsOf(values);
    const std::optional<ResponseRows> rows = responseRowsOf(blocks, conditions, values, logarithms);
    if (!rows || early.size() < blocksPerMinute) {
        return std::nullopt;
    }

    const GaitTraits traits = traitsOf(metric);
    const ResponseTerms fitted = fitLeaning(
        *rows, {std::log(*median(std::move(early))), traits.perSpeed, traits.perUphill, traits.perDownhill, 0},
        traits.leastScatter);
    GaitResponse response{.perSpeed = fitted[1], .perUphill = fitted[2], .perDownhill = fitted[3]};

    const Channel levelled = Channel::generate(blocks.size, [&](std::size_t i) {
        return logarithms.raw(i) - response.perSpeed * conditions.faster.raw(i) -
               response.ofGrade(conditions.grade.raw(i));
    });
    const double level = *median(valuesIn(levelled, blocks.early()));
    response.usual = std::exp(level);
    response.departure = Channel::generate(blocks.size, [&](std::size_t i) { return logarithms.raw(i) - level; });
    response.residual = Channel::generate(blocks.size, [&](std::size_t i) { return levelled.raw(i) - level; });
    return response;
}

double doubtOf(GaitMetric metric, double faster, double grade)
{
    // In least scatters. For ground contact that is half of its usual slope with speed, and all of that with grade.
    constexpr double perSpeed = 9;
    constexpr double perGrade = 16;
    // The part that comes from speed is arithmetic, so these are no less sure than what else goes into them.
    if (restsOnSpeed(metric)) {
        metric = metric == GaitMetric::VerticalRatio ? GaitMetric::VerticalOscillation : GaitMetric::Cadence;
    }
    return traitsOf(metric).leastScatter * std::hypot(perSpeed * faster, perGrade * grade);
}

} // namespace debrief
