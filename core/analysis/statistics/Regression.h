#pragma once

#include "analysis/statistics/Inference.h"
#include "analysis/why/Drift.h"

#include <map>

namespace debrief::why {

/// What is to be explained: values in percent or percentage points, oldest first.
struct Response {
    Column days;
    Column values;
    std::vector<int> groups;              ///< Rows of one group scatter alike; trail runs do so more than road runs.
    std::vector<std::size_t> suspectRows; ///< Known beforehand to be far off.
};

/// Robust generalised least squares: value = constant + columns x slopes + a drifting level + noise.
/// How much the level drifts is chosen by restricted maximum likelihood. Rows that are far off lose their weight.
class Regression {
public:
    /// There must be two rows at least. A column that adds nothing to those before it gets a slope of 0, as does one
    /// for which there are too few rows.
    Regression(Response response, const std::vector<Column>& columns);

    [[nodiscard]] bool uses(std::size_t column) const;
    /// The sum of slope x change, with one change for each column.
    [[nodiscard]] Estimate effectOf(const Column& changes) const;
    [[nodiscard]] Estimate slopeOf(std::size_t column) const;
    /// The slope that one more column would get. Nothing where the others already hold all that it does.
    [[nodiscard]] std::optional<Estimate> slopeIfAdded(const Column& column) const;

    /// The drifting level at each row.
    [[nodiscard]] const Column& levels() const { return m_level.values; }
    /// What neither columns nor level explain, for each row.
    [[nodiscard]] const Column& residuals() const { return m_residuals; }
    [[nodiscard]] bool isFarOff(std::size_t row) const;
    [[nodiscard]] std::vector<std::size_t> farOffRows() const;
    /// The standard deviation of a new row about what the columns and the latest level lead one to expect.
    [[nodiscard]] double scatterOn(double day, int group) const;

private:
    struct Solution {
        std::vector<Column> whitened; ///< The columns in use.
        Column leftOver;              ///< Whitened too.
        Column slopes;
        Column inverse; ///< Of the normal matrix, which is symmetric.
        double squares = 0;
        double deviance = 0;
    };

    void keepIndependent(const std::vector<Column>& columns);
    [[nodiscard]] Column noiseVariances() const;
    [[nodiscard]] DriftFilter filter(DriftShape shape) const;
    [[nodiscard]] Solution solve(DriftShape shape) const;
    void chooseShape();
    void settle();
    void reweigh();
    void ignoreSuspects();
    [[nodiscard]] double degreesOfFreedom() const;
    [[nodiscard]] double noiseDeviation() const;
    [[nodiscard]] double quadraticForm(const Column& vector) const;

    Response m_response;
    std::vector<Column> m_columns;                     ///< The constant, then those in use, centred.
    std::vector<std::optional<std::size_t>> m_placeOf; ///< Where each given column stands among them.
    Column m_weights;
    std::map<int, double> m_groupVariances;
    DriftShape m_shape;
    Solution m_solution;
    DriftFilter::Level m_level;
    Column m_residuals;
};

} // namespace debrief::why
