#include "analysis/statistics/Regression.h"

#include "analysis/statistics/Statistics.h"

#include <Eigen/Cholesky>

#include <algorithm>
#include <numeric>

namespace debrief::why {
namespace {

/// A column must keep this share of its variance once the others are allowed for.
constexpr double leastOwnShare = 1e-3;
constexpr std::size_t rowsPerColumn = 3;

/// In standard deviations. Up to the first, a row counts in full, so sound data loses next to nothing.
constexpr double fullWeightUpTo = 3;
constexpr double noWeightFrom = 4.5;
constexpr double leastWeight = 1e-3;
/// A treadmill can repeat itself exactly. That makes no other run odd, and no effect certain.
constexpr double leastRobustDeviation = 0.5;
constexpr double leastNoiseDeviation = 0.1;
/// A group's scatter is its own in so far as it has more rows than this.
constexpr double rowsToTrustAGroup = 10;

constexpr std::array driftVariances{0.05, 0.2, 0.6, 1.5, 4.0, 10.0, 30.0};
constexpr double fitnessMemoryDays = 100;
/// A cold or a heavy block lasts only days. Such a restless level must earn its place, as in Akaike's criterion.
constexpr double spellDays = 15;
constexpr double spellPenalty = 2;

double dot(const Column& one, const Column& other)
{
    return std::inner_product(one.data(), one.data() + one.size(), other.data(), 0.0);
}

void subtract(Column& from, const Column& column, double times)
{
    const double* value = column.data();
    for (double& target : from) {
        target -= times * *value++;
    }
}

Column centred(Column column)
{
    subtract(column, Column(column.size(), 1), *mean(column));
    return column;
}

double robustDeviation(Column sizes)
{
    constexpr double deviationsPerMedian = 1.4826;
    return std::max(deviationsPerMedian * *median(std::move(sizes)), leastRobustDeviation);
}

} // namespace

Regression::Regression(Response response, const std::vector<Column>& columns)
    : m_response(std::move(response))
    , m_weights(m_response.values.size(), 1)
{
    m_response.values = centred(std::move(m_response.values));
    for (const int group : m_response.groups) {
        m_groupVariances[group] = 1;
    }
    keepIndependent(columns);
    ignoreSuspects();
    // Odd rows go first, or they would pass for a restless level.
    for (int round = 0; round < 2; ++round) {
        for (int pass = 0; pass < 2; ++pass) {
            settle();
            reweigh();
        }
        chooseShape();
    }
    settle();
}

void Regression::keepIndependent(const std::vector<Column>& columns)
{
    m_columns = {Column(m_weights.size(), 1)};
    std::vector<Column> basis;
    for (const Column& column : columns) {
        Column own = centred(column);
        const double whole = dot(own, own);
        for (const Column& direction : basis) {
            subtract(own, direction, dot(own, direction) / dot(direction, direction));
        }
        const bool hasRoom = (m_columns.size() + 1) * rowsPerColumn <= m_weights.size();
        m_placeOf.emplace_back();
        if (hasRoom && varies(column) && dot(own, own) > leastOwnShare * whole) {
            m_placeOf.back() = m_columns.size();
            m_columns.push_back(centred(column));
            basis.push_back(std::move(own));
        }
    }
}

Column Regression::noiseVariances() const
{
    Column variances(m_weights.size());
    for (std::size_t row = 0; row < variances.size(); ++row) {
        variances[row] = m_groupVariances.at(m_response.groups[row]) / m_weights[row];
    }
    return variances;
}

DriftFilter Regression::filter(DriftShape shape) const
{
    return {m_response.days, noiseVariances(), shape};
}

Regression::Solution Regression::solve(DriftShape shape) const
{
    const DriftFilter drift = filter(shape);
    const std::size_t count = m_columns.size();
    Solution solution{.leftOver = drift.whiten(m_response.values), .inverse = Column(count * count)};
    Column normal(count * count);
    Column moments;
    for (std::size_t i = 0; i < count; ++i) {
        solution.whitened.push_back(drift.whiten(m_columns[i]));
        moments.push_back(dot(solution.whitened[i], solution.leftOver));
        for (std::size_t j = 0; j <= i; ++j) {
            normal[i * count + j] = normal[j * count + i] = dot(solution.whitened[i], solution.whitened[j]);
        }
    }
    const auto size = static_cast<Eigen::Index>(count);
    const Eigen::LLT<Eigen::MatrixXd> factored(Eigen::Map<const Eigen::MatrixXd>(normal.data(), size, size));
    Eigen::Map<Eigen::MatrixXd>(solution.inverse.data(), size, size) =
        factored.solve(Eigen::MatrixXd::Identity(size, size));

    for (std::size_t i = 0; i < count; ++i) {
        solution.slopes.push_back(
            std::inner_product(moments.begin(), moments.end(), &solution.inverse[i * count], 0.0));
        subtract(solution.leftOver, solution.whitened[i], solution.slopes[i]);
    }
    solution.squares = dot(solution.leftOver, solution.leftOver);
    solution.deviance = degreesOfFreedom() * std::log(solution.squares + leastNoiseDeviation * leastNoiseDeviation) +
                        drift.logDeterminant() + 2 * factored.matrixLLT().diagonal().array().log().sum();
    return solution;
}

void Regression::chooseShape()
{
    std::optional<double> least;
    for (const double memoryDays : {fitnessMemoryDays, spellDays}) {
        for (const double variance : driftVariances) {
            const double deviance =
                solve({variance, memoryDays}).deviance + (memoryDays == spellDays ? spellPenalty : 0);
            if (!least || deviance < *least) {
                least = deviance;
                m_shape = {variance, memoryDays};
            }
        }
    }
}

void Regression::settle()
{
    m_solution = solve(m_shape);
    m_residuals = m_response.values;
    for (std::size_t i = 0; i < m_columns.size(); ++i) {
        subtract(m_residuals, m_columns[i], m_solution.slopes[i]);
    }
    m_level = filter(m_shape).smooth(m_residuals);
    subtract(m_residuals, m_level.values, 1);
}

void Regression::reweigh()
{
    // Each row is held against the level that the others give, so that it cannot hide by pulling the level along.
    const Column noise = noiseVariances();
    Column misses;
    std::map<int, Column> missesByGroup;
    for (std::size_t row = 0; row < noise.size(); ++row) {
        const int group = m_response.groups[row];
        const double othersShare = 1 - m_level.variances[row] / noise[row];
        const double variance = m_groupVariances[group] + m_level.variances[row] / othersShare;
        misses.push_back(std::abs(m_residuals[row]) / othersShare / std::sqrt(variance));
        missesByGroup[group].push_back(misses.back());
    }
    const double pooled = robustDeviation(misses);
    std::map<int, double> deviations;
    for (const auto& [group, own] : missesByGroup) {
        const auto rows = static_cast<double>(own.size());
        deviations[group] = std::lerp(pooled, robustDeviation(own), rows / (rows + rowsToTrustAGroup));
        m_groupVariances[group] *= std::pow(deviations[group] / pooled, 2);
    }
    for (std::size_t row = 0; row < misses.size(); ++row) {
        const double size = misses[row] / deviations[m_response.groups[row]];
        const double trust = std::clamp((noWeightFrom - size) / (noWeightFrom - fullWeightUpTo), 0.0, 1.0);
        m_weights[row] = std::max(trust * trust, leastWeight);
    }
    ignoreSuspects();
}

void Regression::ignoreSuspects()
{
    for (const std::size_t row : m_response.suspectRows) {
        m_weights.at(row) = leastWeight;
    }
}

double Regression::degreesOfFreedom() const
{
    return std::max(std::reduce(m_weights.begin(), m_weights.end()) - static_cast<double>(m_columns.size()), 2.0);
}

double Regression::noiseDeviation() const
{
    return std::max(std::sqrt(m_solution.squares / degreesOfFreedom()), leastNoiseDeviation);
}

double Regression::quadraticForm(const Column& vector) const
{
    double sum = 0;
    for (std::size_t i = 0; i < vector.size(); ++i) {
        sum +=
            vector[i] * std::inner_product(vector.begin(), vector.end(), &m_solution.inverse[i * vector.size()], 0.0);
    }
    return std::max(sum, 0.0);
}

bool Regression::uses(std::size_t column) const
{
    return m_placeOf.at(column).has_value();
}

Estimate Regression::effectOf(const Column& changes) const
{
    Column used(m_columns.size());
    for (std::size_t column = 0; column < changes.size(); ++column) {
        if (uses(column)) {
            used[*m_placeOf[column]] = changes[column];
        }
    }
    return {dot(used, m_solution.slopes), noiseDeviation() * std::sqrt(quadraticForm(used)), degreesOfFreedom()};
}

Estimate Regression::slopeOf(std::size_t column) const
{
    Column changes(m_placeOf.size());
    changes.at(column) = 1;
    return effectOf(changes);
}

std::optional<Estimate> Regression::slopeIfAdded(const Column& column) const
{
    const Column whitened = filter(m_shape).whiten(centred(column));
    Column overlaps;
    for (const Column& other : m_solution.whitened) {
        overlaps.push_back(dot(whitened, other));
    }
    const double whole = dot(whitened, whitened);
    const double own = whole - quadraticForm(overlaps);
    if (!varies(column) || own <= leastOwnShare * whole) {
        return std::nullopt;
    }
    const double slope = dot(whitened, m_solution.leftOver) / own;
    const double freedom = degreesOfFreedom() - 1;
    const double noiseVariance =
        std::max((m_solution.squares - slope * slope * own) / freedom, leastNoiseDeviation * leastNoiseDeviation);
    return Estimate{slope, std::sqrt(noiseVariance / own), freedom};
}

bool Regression::isFarOff(std::size_t row) const
{
    constexpr double weightOfFarOff = 0.25;
    return m_weights.at(row) < weightOfFarOff;
}

std::vector<std::size_t> Regression::farOffRows() const
{
    std::vector<std::size_t> rows(m_weights.size());
    std::iota(rows.begin(), rows.end(), 0);
    std::erase_if(rows, [this](std::size_t row) { return !isFarOff(row); });
    return rows;
}

double Regression::scatterOn(double day, int group) const
{
    const auto known = m_groupVariances.find(group);
    const double levelVariance = m_level.variances.back() + m_shape.changeVariance(day - m_response.days.back());
    return noiseDeviation() * std::sqrt((known == m_groupVariances.end() ? 1 : known->second) + levelVariance);
}

} // namespace debrief::why
