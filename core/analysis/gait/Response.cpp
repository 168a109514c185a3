#include "analysis/gait/Response.h"

#include "analysis/gait/Metrics.h"
#include "analysis/statistics/Statistics.h"

#include <Eigen/Cholesky>

#include <algorithm>
#include <numeric>

namespace debrief {
namespace {

constexpr double steepestRunGrade = 0.25;

/// Level, speed, uphill, downhill and time. Time is there so that slowing late is not mistaken for the reason of a
/// fade.
constexpr int responseTermCount = 5;
using ResponseTerms = std::array<double, responseTermCount>;

struct ResponseRow {
    ResponseTerms terms;
    double value;
};

/// The spread of each term that is mostly the noise of its sensor. A run that varies less keeps the slopes of runners
/// at large; one that varies much more gets its own.
constexpr ResponseTerms noiseOfTerms{0, 0.03, 0.01, 0.01, 0.01};

/// Least squares in which far-out rows count less (Huber), and slopes lean towards those given.
ResponseTerms fitLeaning(const std::vector<ResponseRow>& rows, const ResponseTerms& leaning, double farOut)
{
    using Vector = Eigen::Matrix<double, responseTermCount, 1>;
    using Matrix = Eigen::Matrix<double, responseTermCount, responseTermCount>;
    constexpr int rounds = 4;

    ResponseTerms fitted = leaning;
    for (int round = 0; round < rounds; ++round) {
        std::array<ResponseTerms, responseTermCount> normal{};
        ResponseTerms target{};
        for (const ResponseRow& row : rows) {
            const double miss = row.value - std::inner_product(fitted.begin(), fitted.end(), row.terms.begin(), 0.0);
            const double weight = farOut / std::max(std::abs(miss), farOut);
#pragma GCC unroll 5
            for (std::size_t i = 0; i < target.size(); ++i) {
                const double weighted = weight * row.terms[i];
                target[i] += weighted * row.value;
#pragma GCC unroll 5
                for (std::size_t j = 0; j <= i; ++j) {
                    normal[i][j] += weighted * row.terms[j];
                }
            }
        }
        Matrix upper;
        for (int i = 0; i < responseTermCount; ++i) {
            const double pull = normal[0][0] * noiseOfTerms[i] * noiseOfTerms[i];
            normal[i][i] += pull;
            target[i] += pull * leaning[i];
            upper.col(i) = Vector::Map(normal[i].data());
        }
        Vector::Map(fitted.data()) = upper.selfadjointView<Eigen::Upper>().llt().solve(Vector::Map(target.data()));
    }
    return fitted;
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
    // Neighbours share most of their readings, so every third block tells as much as all.
    constexpr std::size_t blocksPerRow = 3;
    const Channel& values = blocks.metrics[metric];
    const std::vector<double> early = valuesIn(values, blocks.early());
    const Channel logarithms = logarithmsOf(values);
    std::vector<ResponseRow> rows;
    rows.reserve(blocks.size / blocksPerRow + 1);
    std::size_t count = 0;
    for (const std::size_t i : blocks.running) {
        if (values.at(i) && count++ % blocksPerRow == 0) {
            const double grade = conditions.grade.raw(i);
            const double time = static_cast<double>(i) / static_cast<double>(blocks.size) - 0.5;
            rows.push_back(
                {{1, conditions.faster.raw(i), std::max(grade, 0.0), std::min(grade, 0.0), time}, logarithms.raw(i)});
        }
    }
    if (count < fewestGaitBlocks || early.size() < blocksPerMinute) {
        return std::nullopt;
    }

    const GaitTraits traits = traitsOf(metric);
    const ResponseTerms fitted =
        fitLeaning(rows, {std::log(*median(early)), traits.perSpeed, traits.perUphill, traits.perDownhill, 0},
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
