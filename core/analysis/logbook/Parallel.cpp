#include "analysis/logbook/Parallel.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace debrief {

void forEachInParallel(std::size_t count, const std::function<void(std::size_t)>& work)
{
    constexpr std::size_t fewestForAThread = 300;
    constexpr std::size_t batchSize = 32;
    std::atomic<std::size_t> next = 0;
    const auto takeBatches = [&] {
        for (std::size_t first = next.fetch_add(batchSize); first < count; first = next.fetch_add(batchSize)) {
            for (std::size_t i = first; i < std::min(first + batchSize, count); ++i) {
                work(i);
            }
        }
    };
    const std::size_t threadCount =
        std::min<std::size_t>(count / fewestForAThread, std::thread::hardware_concurrency());
    std::vector<std::future<void>> others;
    for (std::size_t i = 1; i < threadCount; ++i) {
        others.push_back(std::async(std::launch::async, takeBatches));
    }
    takeBatches();
    std::ranges::for_each(others, &std::future<void>::get);
}

} // namespace debrief
