#include "analysis/statistics/Regression.h"

#include <gmock/gmock.h>

namespace debrief::why {
namespace {

TEST(Pearson, AgreesWithPublishedValues)
{
    // Anscombe 1973, the first set.
    const auto anscombe = correlate(Column{10, 8, 13, 9, 11, 14, 6, 4, 12, 7, 5},
                                    Column{8.04, 6.95, 7.58, 8.81, 8.33, 9.96, 7.24, 4.26, 10.84, 4.82, 5.68});
    EXPECT_NEAR(anscombe->r, 0.816, 0.0005);
    EXPECT_NEAR(anscombe->p, 0.00217, 0.000005);

    // Hollander and Wolfe's canned tuna, as in R's cor.test.
    const auto tuna = correlate(Column{44.4, 45.9, 41.9, 53.3, 44.7, 44.1, 50.7, 45.2, 60.1},
                                Column{2.6, 3.1, 2.5, 5.0, 3.6, 4.0, 5.2, 2.8, 3.8});
    EXPECT_NEAR(tuna->r, 0.5711816, 1e-7);
    EXPECT_NEAR(tuna->p, 0.1082, 0.00005);

    // The example of SciPy's pearsonr.
    const auto falling = correlate(Column{1, 2, 3, 4, 5, 6, 7}, Column{10, 9, 2.5, 6, 4, 3, 2});
    EXPECT_NEAR(falling->r, -0.8285038836, 1e-9);
    EXPECT_NEAR(falling->p, 0.02128026, 1e-8);
}

TEST(Pearson, IsUnknownForConstantOrTooFewValues)
{
    EXPECT_FALSE(correlate(Column{0.1, 0.1, 0.1}, Column{1, 2, 4}));
    EXPECT_FALSE(correlate(Column{1, 2, 4}, Column{0.1, 0.1, 0.1}));
    EXPECT_FALSE(correlate(Column{1, 2}, Column{3, 5}));
    EXPECT_FALSE(correlate({}, {}));

    const auto perfect = correlate(Column{1, 2, 3}, Column{2, 4, 6});
    EXPECT_DOUBLE_EQ(perfect->r, 1);
    EXPECT_EQ(perfect->p, 0);
}

TEST(Estimate, IntervalFollowsStudentsTable)
{
    EXPECT_NEAR((Estimate{5, 2, 10}.interval().high), 5 + 2 * 2.228, 0.001);
}

TEST(DriftFilter, EqualsTheFullCovarianceMatrix)
{
    const double shared = 2 * std::exp(-0.3);
    const double determinant = 3 * 6 - shared * shared;
    const DriftFilter filter({0, 30}, {1, 4}, {.variance = 2, .memoryDays = 100});
    const Column whitened = filter.whiten({1, -2});

    EXPECT_NEAR(filter.logDeterminant(), std::log(determinant), 1e-12);
    EXPECT_NEAR(whitened[0] * whitened[0] + whitened[1] * whitened[1], (6 + 4 * shared + 12) / determinant, 1e-12);
    EXPECT_NEAR(filter.smooth({1, -2}).values[0], (2 * (6 + 2 * shared) - shared * (shared + 6)) / determinant, 1e-12);
}

class SlopeOfThree : public testing::Test {
protected:
    SlopeOfThree()
    {
        for (int day = 0; day < 60; ++day) {
            x.push_back(std::sin(day * 2.1));
            response.days.push_back(day);
            response.values.push_back(3 * x.back() + 0.1 * day + std::sin(day * day));
            response.groups.push_back(0);
        }
    }

    Column x;
    Response response;
};

TEST_F(SlopeOfThree, IsFoundThroughDriftAndOddRows)
{
    response.values[10] += 40;
    response.values[59] += 25;
    const Regression regression(response, {x});
    EXPECT_NEAR(regression.slopeOf(0).value, 3, 0.3);
    EXPECT_THAT(regression.farOffRows(), testing::ElementsAre(10, 59));
    EXPECT_NEAR(regression.levels().back() - regression.levels().front(), 5.9, 1.5);
}

TEST_F(SlopeOfThree, IsNotSharedWithACopyOrAConstant)
{
    const Regression regression(response, {Column(x.size(), 0.1), x, x});
    EXPECT_FALSE(regression.uses(0));
    EXPECT_FALSE(regression.uses(2));
    EXPECT_NEAR(regression.slopeOf(1).value, 3, 0.3);
    EXPECT_FALSE(regression.slopeIfAdded(x));
}

} // namespace
} // namespace debrief::why
