#include "analysis/statistics/Statistics.h"

#include "analysis/statistics/SlidingSample.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

namespace debrief::test {

RC_GTEST_PROP(Statistics, ASlidingSampleHasTheQuantilesOfItsWindow, ())
{
    constexpr int windowDays = 9;
    const QDate firstDay(2026, 1, 1);
    SlidingSample sample;
    std::vector<double> values;
    for (const int value : *rc::gen::container<std::vector<int>>(rc::gen::inRange(0, 12))) {
        const QDate day = firstDay.addDays(std::ssize(values));
        values.push_back(value);
        sample.add(day, value);
        sample.add(day, std::nan(""));
        sample.dropBefore(day.addDays(1 - windowDays));
        const std::vector window(values.end() - std::min<std::ptrdiff_t>(windowDays, std::ssize(values)), values.end());
        for (const double share : {0.0, 0.4, 1.0}) {
            RC_ASSERT(sample.quantile(share) == quantile(window, share));
        }
    }
    sample.dropBefore(firstDay.addYears(10));
    RC_ASSERT(!sample.quantile(0.5));
}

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
