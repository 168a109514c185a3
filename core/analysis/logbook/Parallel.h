#pragma once

#include <cstddef>
#include <functional>

namespace debrief {

/// Calls `work` once with each index below `count`, on as many cores as so many calls are worth.
void forEachInParallel(std::size_t count, const std::function<void(std::size_t)>& work);

} // namespace debrief
