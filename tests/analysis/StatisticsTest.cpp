#include "analysis/statistics/Statistics.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

namespace debrief::test {

RC_GTEST_PROP(Statistics, AQuantileIsReadOffTheSortedValues, ())
{
    // Few distinct values make many ties.
    const int distinct = *rc::gen::element(1, 2, 7, 100'000);
    std::vector<double> values(*rc::gen::inRange<std::size_t>(1, 400));
    std::ranges::generate(values, [&] { return *rc::gen::resize(100, rc::gen::inRange(0, distinct)); });
    std::vector<double> sorted = values;
    std::ranges::sort(sorted);
    for (const double share : {0.0, 0.3, 0.5, 0.95, 1.0}) {
        const double position = share * static_cast<double>(sorted.size() - 1);
        const double expected =
            std::lerp(sorted[static_cast<std::size_t>(std::floor(position))],
                      sorted[static_cast<std::size_t>(std::ceil(position))], position - std::floor(position));
        RC_ASSERT(quantile(values, share) == expected);
        RC_ASSERT(quantile(sorted, share) == expected);
    }
}

} // namespace debrief::test
